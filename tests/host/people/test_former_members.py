"""What becomes of someone whom the directory finds to have left the server."""

import pytest

from bot.host import guards
from bot.host.actor import Actor
from bot.host.competitions.ladders import organising, players, standings
from bot.host.competitions.tournaments import entries
from bot.host.competitions.tournaments import organising as tournaments
from bot.host.directory import Unavailable
from bot.host.matches import calls, challenges, play, rematches
from bot.host.matches.terms import Terms
from bot.host.people import away
from bot.host.refusal import Refusal
from bot.store.rows.ladders import Ladder
from tests.support.hall import FIRST, Hall
from tests.support.hosting import ADA, BEN, BOSS, CLEO, GUILD, HERE, channel, member, names, plan

TERMS = Terms("tritium", {}, "3d")


async def ladder_of(host, size, game="tritium"):
    where = {"guild_id": GUILD, "channel_id": 0, "organiser_id": None, "language": "en"}
    ladder = Ladder(name="Club", game=game, options={}, clock="3d", **where)
    await organising.create(host, BOSS, ladder, HERE)
    for user_id in range(1, size + 1):
        await players.join(host, member(user_id), ladder.id)
    return ladder


async def order(host, ladder):
    return [rung.user_id for rung in await host.read.ladders.rungs(ladder)]


async def move_from_the_page(venue, who, text):
    return await play.move(venue.host, Actor(who.user_id), await venue.match(), text)


async def test_a_move_goes_by_a_recent_answer_and_then_their_games_there_are_resigned(venue, host):
    await venue.start(clock="3d", place=HERE)
    abroad = member(ADA.user_id, guild_id=2)
    await challenges.challenge(host, abroad, None, TERMS, computer="easy", first="me")
    await calls.choose(host, ADA, "trihex", True)
    venue.roster.gone.add(ADA.user_id)
    await move_from_the_page(venue, ADA, "o a1")
    await venue.move("o a2")
    venue.time += guards.RECENT
    with pytest.raises(Refusal, match="not-a-member"):
        await move_from_the_page(venue, ADA, "o a3")
    assert [seat.rank for seat in (await venue.match()).seats] == [2, 1]
    assert (await venue.match(2)).status == "live" and await calls.of(host, ADA) == []


async def test_while_discord_is_out_games_go_on_and_none_starts(venue, host):
    await venue.start(clock="3d", place=HERE)
    venue.roster.out = True
    venue.time += 10 * guards.RECENT
    await move_from_the_page(venue, ADA, "o a1")
    over = (await play.resign(host, Actor(BEN.user_id), await venue.match())).match
    for start in (
        rematches.ask(host, Actor(ADA.user_id), over),
        challenges.challenge(host, ADA, HERE, TERMS, invited=names(BEN)),
    ):
        with pytest.raises(Refusal, match="directory-unavailable"):
            await start


async def test_nobody_who_has_gone_is_invited_met_or_asked_for_a_rematch(venue, host):
    await venue.start(place=HERE)
    over = (await venue.resign(ADA.user_id)).match
    sought = await challenges.challenge(host, BEN, channel(11), TERMS)
    venue.roster.gone.add(BEN.user_id)
    own = await challenges.challenge(host, CLEO, channel(11), TERMS)
    assert (own.status, (await venue.match(sought.id)).status) == ("open", "dropped")
    with pytest.raises(Refusal, match="not-in-server"):
        await challenges.challenge(host, ADA, HERE, TERMS, invited=names(BEN))
    with pytest.raises(Refusal, match="rematch-gone"):
        await rematches.ask(host, ADA, over)


async def test_a_challenge_from_someone_who_has_gone_cannot_be_accepted(venue, host):
    asked = await challenges.challenge(host, ADA, HERE, TERMS, invited=names(BEN))
    venue.roster.gone.add(ADA.user_id)
    with pytest.raises(Refusal, match="challenge-closed"):
        await challenges.accept(host, BEN, asked)


async def test_a_ladder_offers_and_challenges_nobody_who_has_gone(venue, host):
    ladder = await ladder_of(host, 7)
    venue.roster.gone |= {5, 6}
    shown = await standings.load(host, member(7), ladder.id, 10)
    assert [row.user_id for row in shown.rows if row.mark == "target"] == [2, 3, 4]
    venue.roster.gone.add(4)  # just after the standings were shown
    with pytest.raises(Refusal, match="ladder-they-are-not-on"):
        await players.challenge(host, member(7), ladder.id, 4)
    assert await order(host, ladder) == [1, 2, 3, 7]


async def test_a_third_seat_goes_to_someone_who_is_still_there(venue, host):
    ladder = await ladder_of(host, 5, "trihex")
    venue.roster.gone.add(4)
    match = await players.challenge(host, member(5), ladder.id, 2)
    assert {seat.user_id for seat in match.seats} == {2, 3, 5}
    assert await order(host, ladder) == [1, 2, 3, 5]


async def test_a_round_is_paired_without_those_who_have_gone(venue):
    hall = await Hall.open(venue, 5, rounds=3)
    venue.roster.gone.add(FIRST)
    await hall.play_round()
    seated = {seat.user_id for match in await hall.games() for seat in match.seats}
    assert seated == set(range(FIRST + 1, FIRST + 5))


async def test_someone_who_has_gone_gives_their_place_to_the_waiting_list(venue, host):
    hall = await Hall.open(venue)
    await tournaments.create(host, BOSS, plan(capacity=2), HERE)
    for number in range(3):
        await entries.join(host, member(FIRST + number), 1)
    venue.roster.gone.add(FIRST)
    await tournaments.start(host, BOSS, 1, HERE)
    await hall.settle()
    (match,) = await hall.games()
    assert {seat.user_id for seat in match.seats} == {FIRST + 1, FIRST + 2}


async def test_someone_who_has_gone_cannot_pause_their_games_there(venue, host):
    await venue.start(clock="3d", place=HERE)
    for move in ("o a1", "o a2"):
        await venue.move(move)
    venue.roster.gone.add(ADA.user_id)
    venue.time += guards.RECENT
    await away.go_away(host, member(ADA.user_id, guild_id=0), 14)
    assert [seat.rank for seat in (await venue.match()).seats] == [2, 1]


async def test_after_a_look_up_has_failed_the_next_moves_do_not_wait_for_another(venue, host):
    await venue.start(clock="3d", place=HERE)
    asked = []

    async def fail(guild_id, user_id):
        asked.append(user_id)
        raise Unavailable

    venue.roster.look_up = fail
    venue.time += guards.RECENT
    for who, text in ((ADA, "o a1"), (BEN, "o a2"), (ADA, "o a3")):
        await move_from_the_page(venue, who, text)
    assert asked == [ADA.user_id]


async def test_a_timeout_lets_someone_move_and_start_nothing(venue, host):
    await venue.start(clock="3d", place=HERE)

    async def timed_out(guild_id, user_id):
        return member(user_id, timed_out=True).membership

    venue.roster.look_up = timed_out
    venue.time += guards.RECENT
    await move_from_the_page(venue, ADA, "o a1")
    over = (await venue.resign(BEN.user_id)).match
    with pytest.raises(Refusal, match="timed-out"):
        await rematches.ask(host, Actor(ADA.user_id), over)


async def test_no_ladder_game_starts_in_a_channel_that_its_defender_cannot_see(venue, host):
    ladder = await ladder_of(host, 3)

    async def can_see(membership, channel_id):
        return membership.member.user_id != 1

    venue.roster.can_see = can_see
    with pytest.raises(Refusal, match="ladder-hidden-from-them"):
        await players.challenge(host, member(3), ladder.id, 1)
    assert await players.challenge(host, member(3), ladder.id, 2)
