"""Every guard, met by calling the host directly, as any front end would."""

from dataclasses import replace

import pytest

import render
from bot.host.competitions.tournaments import entries, organising, rulings
from bot.host.core import Place, Refusal
from bot.host.matches import challenges, placement, play
from bot.host.people import settings
from bot.host.study import computer, records
from bot.store.rows.people import THEMES
from tests.support.hosting import ADA, BEN, BOSS, CLEO, GUILD, HERE, member, plan

TERMS = challenges.Terms("tritium", {}, "1h")
FOREIGN_BOSS = member(BOSS.user_id, guild_id=2, manager=True)


async def refusal(call):
    with pytest.raises(Refusal) as raised:
        await call
    return raised.value.code


async def test_a_member_of_another_server_can_take_no_seat(venue, host):
    outsider = member(BEN.user_id, guild_id=2)
    opened = await challenges.challenge(host, HERE, ADA, TERMS)
    assert await refusal(challenges.accept(host, opened.id, outsider, None)) == "no-such-game"
    invite = challenges.challenge(host, HERE, ADA, TERMS, invited=[outsider])
    assert await refusal(invite) == "not-in-server"
    await challenges.accept(host, opened.id, BEN, None)
    over = (await play.resign(host, opened.id, ADA.user_id)).match
    assert await refusal(challenges.rematch(host, HERE, over, outsider)) == "no-such-game"
    await organising.create(host, BOSS, plan())
    assert await refusal(entries.join(host, 1, outsider, None)) == "no-such-tournament"


async def test_only_a_finished_game_has_a_rematch(venue, host):
    live = await venue.start()
    assert await refusal(challenges.rematch(host, None, live, ADA)) == "rematch-unfinished"
    pretended = replace(live, status="over")
    assert await refusal(challenges.rematch(host, None, pretended, ADA)) == "rematch-unfinished"
    await play.resign(host, live.id, ADA.user_id)
    assert await refusal(challenges.rematch(host, None, live, CLEO)) == "not-playing"
    assert (await challenges.rematch(host, None, live, ADA)).rematch_of == live.id


async def test_a_live_game_is_not_reviewed(venue, host):
    await venue.start()
    record = await records.of_match(host, (await venue.move("o a1")).match)
    assert await refusal(computer.review(host, record, None)) == "review-unfinished"


async def test_games_start_and_resume_only_where_the_server_allows(venue, host):
    await venue.start(place=HERE)
    await placement.channel_deleted(host, GUILD, HERE.channel_id)
    await settings.set_server(host, BOSS, allow=77)
    for call in (
        challenges.challenge(host, HERE, ADA, TERMS),
        placement.resume(host, 1, ADA.user_id, HERE),
        organising.create(host, BOSS, plan()),
    ):
        assert await refusal(call) == "channel-not-allowed"
    abroad = Place(77, None, guild_id=2)
    assert await refusal(placement.resume(host, 1, ADA.user_id, abroad)) == "no-such-game"
    in_category = Place(11, None, within=frozenset({77}))
    assert (await placement.resume(host, 1, ADA.user_id, in_category)).match.channel_id == 11


@pytest.mark.parametrize(
    ("stranger", "code"),
    [
        (ADA, "organisers-only"),
        (member(4, roles=frozenset({6})), "organisers-only"),
        (replace(ADA, rights=None), "organisers-only"),
        (FOREIGN_BOSS, "no-such-tournament"),
    ],
)
async def test_only_organisers_run_a_tournament(venue, host, stranger, code):
    await settings.set_server(host, BOSS, organiser_role=5)
    assert await refusal(organising.create(host, stranger, plan())) == code
    await organising.create(host, BOSS, plan())
    for entrant in (BEN, CLEO):
        await entries.join(host, 1, entrant, None)
    assert await refusal(organising.start(host, 1, stranger, HERE.channel_id)) == code
    await organising.start(host, 1, member(4, roles=frozenset({5})), HERE.channel_id)
    (table,) = await venue.until(lambda: host.read.tournaments.pairings(1))
    for call in (
        organising.remove(host, 1, stranger, BEN.user_id),
        rulings.override(host, 1, stranger, rulings.Ruling(table, [1, 2]), "none"),
        organising.cancel(host, 1, stranger),
    ):
        assert await refusal(call) == code


async def test_a_script_runs_the_tournament_that_it_made(host):
    script = replace(BOSS, rights=None)
    await organising.create(host, script, plan())
    await organising.cancel(host, 1, script)
    assert (await host.read.tournaments.get(1)).status == "cancelled"


async def test_only_a_servers_managers_change_it_or_abort_its_games(venue, host):
    await venue.start()
    assert await refusal(settings.set_server(host, ADA, threads=True)) == "managers-only"
    assert await refusal(play.abort(host, 1, ADA)) == "managers-only"
    assert await refusal(play.abort(host, 1, FOREIGN_BOSS)) == "no-such-game"
    assert (await play.abort(host, 1, BOSS)).status == "aborted"


async def test_a_value_that_does_not_exist_is_refused_and_not_stored(host):
    for call in (
        settings.set_server(host, BOSS, theme="sepia"),
        settings.set_personal(host, ADA.user_id, language="tlh"),
        settings.set_personal(host, ADA.user_id, pings="pigeon"),
        challenges.challenge(host, None, ADA, TERMS, computer="perfect"),
        organising.create(host, BOSS, plan(format="pyramid")),
    ):
        assert await refusal(call) == "bad-choice"
    assert await refusal(settings.set_server(host, BOSS, clock="soon")) == "bad-clock"
    assert await refusal(settings.set_server(host, BOSS, disallow=5)) == "last-channel"
    assert (await host.read.people.server(GUILD)).theme == "dark"
    assert set(THEMES) == set(render.THEMES)
