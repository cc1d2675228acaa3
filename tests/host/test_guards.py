"""Every guard, met by calling the host directly, as any front end would."""

from dataclasses import replace

import pytest

import render
from bot.host import channels
from bot.host.actor import SYSTEM
from bot.host.competitions.tournaments import entries, organising, rulings
from bot.host.matches import challenges, placement, play, rematches
from bot.host.matches.terms import Terms
from bot.host.people import settings
from bot.host.refusal import Refusal
from bot.host.study import reviews
from bot.store.rows.people import THEMES
from tests.support.hosting import ADA, BEN, BOSS, CLEO, GUILD, HERE, channel, member, names, plan

TERMS = Terms("tritium", {}, "1h")
FOREIGN_BOSS = member(BOSS.user_id, guild_id=2, manager=True)


async def refusal(call):
    with pytest.raises(Refusal) as raised:
        await call
    return raised.value.code


async def test_a_member_of_another_server_can_take_no_seat(venue, host):
    outsider = member(BEN.user_id, guild_id=2)
    opened = await challenges.challenge(host, ADA, HERE, TERMS)
    assert await refusal(challenges.accept(host, outsider, opened)) == "no-such-game"
    invite = challenges.challenge(host, ADA, HERE, TERMS, invited=names(outsider))
    assert await refusal(invite) == "not-in-server"
    await challenges.accept(host, BEN, opened)
    over = (await venue.resign(ADA.user_id, opened.id)).match
    assert await refusal(rematches.ask(host, outsider, over)) == "no-such-game"
    await organising.create(host, BOSS, plan(), HERE)
    assert await refusal(entries.join(host, outsider, 1)) == "no-such-tournament"


async def test_only_a_finished_game_has_a_rematch(venue, host):
    live = await venue.start(place=HERE)
    assert await refusal(rematches.ask(host, ADA, live)) == "rematch-unfinished"
    pretended = replace(live, status="over")
    assert await refusal(rematches.ask(host, ADA, pretended)) == "rematch-unfinished"
    await venue.resign(ADA.user_id, live.id)
    assert await refusal(rematches.ask(host, CLEO, live)) == "not-playing"
    assert (await rematches.ask(host, ADA, live)).rematch_of == live.id


async def test_a_live_game_is_not_reviewed(venue, host):
    await venue.start()
    match = (await venue.move("o a1")).match
    assert await refusal(reviews.review(host, ADA, match, None, None)) == "review-unfinished"


async def test_games_start_and_resume_only_where_the_server_allows(venue, host):
    await venue.start(place=HERE)
    await channels.deleted(host, SYSTEM, GUILD, HERE.channel_id)
    await settings.set_server(host, BOSS, allow=77)
    for call in (
        challenges.challenge(host, ADA, HERE, TERMS),
        placement.resume(host, ADA, await venue.match(), HERE),
        organising.create(host, BOSS, plan(), HERE),
    ):
        assert await refusal(call) == "channel-not-allowed"
    abroad = channel(77, guild_id=2)
    assert (
        await refusal(placement.resume(host, ADA, await venue.match(), abroad))
        == "channel-not-allowed"
    )
    in_category = channel(11, within=frozenset({77}))
    assert (
        await placement.resume(host, ADA, await venue.match(), in_category)
    ).match.channel_id == 11


@pytest.mark.parametrize(
    ("stranger", "code"),
    [
        (ADA, "organisers-only"),
        (member(4, roles=frozenset({6})), "organisers-only"),
        (FOREIGN_BOSS, "no-such-tournament"),
    ],
)
async def test_only_organisers_run_a_tournament(venue, host, stranger, code):
    await settings.set_server(host, BOSS, organiser_role=5)
    assert await refusal(organising.create(host, stranger, plan(), HERE)) == "organisers-only"
    await organising.create(host, BOSS, plan(), HERE)
    for entrant in (BEN, CLEO):
        await entries.join(host, entrant, 1)
    assert await refusal(organising.start(host, stranger, 1, HERE)) == code
    await organising.start(host, member(4, roles=frozenset({5})), 1, HERE)
    (table,) = await venue.until(lambda: host.read.tournaments.pairings(1))
    for call in (
        organising.remove(host, stranger, 1, BEN.user_id),
        rulings.override(host, stranger, 1, rulings.Ruling(table, [1, 2]), "none"),
        organising.cancel(host, stranger, 1),
    ):
        assert await refusal(call) == code


async def test_only_a_servers_managers_change_it_or_abort_its_games(venue, host):
    await venue.start()
    assert await refusal(settings.set_server(host, ADA, threads=True)) == "managers-only"
    assert await refusal(play.abort(host, ADA, 1)) == "managers-only"
    assert await refusal(play.abort(host, FOREIGN_BOSS, 1)) == "no-such-game"
    assert (await play.abort(host, BOSS, 1)).status == "aborted"


async def test_a_value_that_does_not_exist_is_refused_and_not_stored(host):
    for call in (
        settings.set_server(host, BOSS, theme="sepia"),
        settings.set_personal(host, ADA, language="tlh"),
        settings.set_personal(host, ADA, pings="pigeon"),
        challenges.challenge(host, ADA, None, TERMS, computer="perfect"),
        organising.create(host, BOSS, plan(format="pyramid"), HERE),
    ):
        assert await refusal(call) == "bad-choice"
    assert await refusal(settings.set_server(host, BOSS, clock="soon")) == "bad-clock"
    assert await refusal(settings.set_server(host, BOSS, disallow=5)) == "last-channel"
    assert (await host.read.people.server(GUILD)).theme == "dark"
    assert set(THEMES) == set(render.THEMES)


@pytest.mark.parametrize("nobody", [None, ADA.user_id, *names(BOSS), SYSTEM])
async def test_a_name_or_an_id_is_no_actor_and_the_system_is_no_organiser(host, nobody):
    with pytest.raises(TypeError, match="create is not for"):
        await organising.create(host, nobody, plan(), HERE)
