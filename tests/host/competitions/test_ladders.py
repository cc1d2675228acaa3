"""A ladder's rules and guards, with no front end."""

import sqlite3
from contextlib import closing, suppress
from random import Random

import pytest

from bot.host.actor import SYSTEM
from bot.host.competitions import profiles
from bot.host.competitions.ladders import organising, players, rules, standings
from bot.host.features import Medal
from bot.host.matches import offers, play, rematches, views
from bot.host.people import away, forgetting
from bot.host.people.settings import set_server
from bot.host.refusal import Refusal
from bot.host.timing.durations import DAY
from bot.store.rows.ladders import Ladder
from bot.store.rows.views import View
from tests.support.hosting import BOSS, GUILD, HERE, channel, member


def plan(**changes):
    where = {"guild_id": GUILD, "channel_id": HERE.channel_id, "organiser_id": BOSS.user_id}
    terms = {"name": "Club", "game": "tritium", "options": {}, "clock": "3d", "language": "en"}
    return Ladder(**where | terms | changes)


class Climb:
    """A ladder whose players are known by their ids, which are also their first places."""

    def __init__(self, venue):
        self.venue, self.host, self.store = venue, venue.host, venue.host.read.ladders

    async def open(self, size, organiser=BOSS, **changes):
        self.ladder = plan(**changes)
        await organising.create(self.host, organiser, self.ladder, HERE)
        for user_id in range(1, size + 1):
            await self.join(user_id)
        return self

    async def join(self, user_id):
        return await players.join(self.host, member(user_id), self.ladder.id)

    async def leave(self, user_id):
        await players.leave(self.host, member(user_id), self.ladder.id)

    async def order(self):
        rungs = await self.store.rungs(self.ladder)
        assert [rung.place for rung in rungs] == list(range(1, len(rungs) + 1))
        return [rung.user_id for rung in rungs]

    async def idle(self):
        return [rung.user_id for rung in await self.store.rungs(self.ladder) if rung.idle]

    async def seen_by(self, user_id, season=0):
        return await standings.load(self.host, member(user_id), self.ladder.id, 50, season=season)

    async def targets(self, user_id):
        return [row.user_id for row in (await self.seen_by(user_id)).rows if row.mark == "target"]

    async def challenge(self, user_id, target_id):
        """Returns the game's number, once it has a thread and its clock runs."""
        match = await players.challenge(self.host, member(user_id), self.ladder.id, target_id)
        await self.venue.make_thread(match.id)
        await self.show(match.id)
        return match.id

    async def show(self, game):
        match = await self.venue.match(game)
        view = View(match_id=game, address=match.channel_id, version=match.version)
        await views.shown(self.host, SYSTEM, view)

    async def move(self, game):
        state = (await self.host.position(await self.venue.match(game))).state
        move = state.legal_moves()[0]
        await self.venue.move((state.follow_ups(move) or [move])[0], game)
        await self.show(game)

    async def play(self, game, *losers):
        """Everyone moves, and then these resign."""
        for _ in (await self.venue.match(game)).seats:
            await self.move(game)
        for user_id in losers:
            await self.venue.resign(user_id, game)

    async def beat(self, winner, loser):
        await self.play(await self.challenge(winner, loser), loser)

    async def no_show(self, user_id, absent):
        game = await self.challenge(user_id, absent)
        if (await self.venue.match(game)).on_turn.user_id == user_id:
            await self.move(game)
        await self.venue.wait(3 * DAY)
        assert (await self.venue.match(game)).reason == "timeout"


@pytest.fixture
def climb(venue):
    return Climb(venue)


async def refusal(action):
    with pytest.raises(Refusal) as raised:
        await action
    return raised.value.code


async def test_a_winner_takes_the_losers_place_and_a_loser_stays(climb):
    await climb.open(6)
    await climb.beat(5, 2)
    assert await climb.order() == [1, 5, 2, 3, 4, 6]
    await climb.play(await climb.challenge(6, 3), 6)
    await climb.leave(2)
    await climb.join(2)
    assert await climb.order() == [1, 5, 3, 4, 6, 2]


async def test_a_result_goes_by_the_places_as_they_stand_at_its_end(climb):
    await climb.open(4)
    first, second, third = [await climb.challenge(*pair) for pair in ((4, 3), (4, 1), (3, 2))]
    await climb.play(second, 1)
    assert await climb.order() == [4, 1, 2, 3]
    await climb.play(first, 4)  # the defender is now the lower
    assert await climb.order() == [3, 4, 1, 2]
    await climb.play(third, 2)  # and this challenger is already above
    assert await climb.order() == [3, 4, 1, 2]


async def test_a_draw_moves_nobody_and_a_rated_ladder_rates(climb, venue, host):
    await climb.open(2, game="tricouleur", rated=True)
    await climb.play(game := await climb.challenge(2, 1))
    for user_id in (1, 2):
        await offers.propose(host, member(user_id), await venue.match(game), "draw")
    rows = (await climb.seen_by(1)).rows
    assert [(row.user_id, row.won, row.played) for row in rows] == [(1, 0, 1), (2, 0, 1)]
    assert (await host.read.ratings.of(GUILD, 2))["tricouleur"].games == 1


async def test_three_share_out_their_places_and_nobody_else_moves(climb):
    await climb.open(5, game="trihex")
    game = await climb.challenge(5, 2)
    assert {seat.user_id for seat in (await climb.venue.match(game)).seats} == {2, 4, 5}
    await climb.play(game, 2, 4)
    assert await climb.order() == [1, 5, 3, 4, 2]


async def test_a_table_of_three_needs_a_third_who_is_free(climb):
    await climb.open(3, game="trihex")
    await away.go_away(climb.host, member(3), 2)
    assert await refusal(climb.challenge(2, 1)) == "ladder-no-third"
    await away.go_away(climb.host, member(3), 0)
    game = await climb.challenge(2, 1)
    await climb.move(game)
    await climb.leave(1)
    assert (await climb.venue.match(game)).status == "live"
    await climb.play(game, 2)
    assert await climb.order() == [3, 2]


async def test_every_limit_on_a_challenge(climb, venue):
    await climb.open(7)
    await away.go_away(climb.host, member(5), 5)
    assert await climb.targets(7) == [3, 4, 6]
    for who, whom, code in [
        (7, 7, "ladder-yourself"),
        (4, 7, "ladder-below"),
        (7, 2, "ladder-too-far"),
        (7, 5, "ladder-away"),
        (5, 4, "ladder-you-are-away"),
        (7, 8, "ladder-they-are-not-on"),
        (8, 7, "ladder-you-are-not-on"),
    ]:
        assert await refusal(climb.challenge(who, whom)) == code
    game = await climb.challenge(7, 3)
    assert await refusal(climb.challenge(7, 3)) == "ladder-playing"
    await climb.challenge(7, 4)
    assert await refusal(climb.challenge(7, 6)) == "ladder-too-many-out"
    await climb.challenge(6, 3)
    assert await refusal(climb.challenge(4, 3)) == "ladder-too-many-in"
    await climb.play(game, 3)
    assert await refusal(climb.challenge(3, 7)) == "ladder-too-soon"
    rematch = rematches.ask(climb.host, member(3), await venue.match(game))
    assert await refusal(rematch) == "competition-rematch"
    await climb.leave(3)
    await climb.join(3)
    await climb.leave(6)
    assert await refusal(climb.challenge(3, 7)) == "ladder-too-soon"
    await venue.wait(rules.REST)
    assert 7 in await climb.targets(3)


async def test_only_organisers_of_its_own_server_run_a_ladder(climb, host):
    await climb.open(1)
    number, stranger = climb.ladder.id, member(9, guild_id=2, manager=True)
    await set_server(host, BOSS, allow=HERE.channel_id, organiser_role=77)
    for action, code in [
        (organising.create(host, member(1), plan(name="Mine"), HERE), "organisers-only"),
        (organising.close(host, member(1), number), "organisers-only"),
        (organising.move(host, member(1), number, HERE), "organisers-only"),
        (organising.close(host, stranger, number), "no-such-ladder"),
        (players.join(host, stranger, number), "no-such-ladder"),
        (organising.move(host, BOSS, number, channel(11)), "channel-not-allowed"),
        (organising.create(host, BOSS, plan(name="B"), channel(11)), "channel-not-allowed"),
        (organising.create(host, BOSS, plan(name=" CLUB "), HERE), "ladder-name-taken"),
        (organising.create(host, BOSS, plan(name=" "), HERE), "ladder-bad-name"),
        (organising.create(host, BOSS, plan(name="B", clock="none"), HERE), "ladder-needs-clock"),
        (organising.create(host, BOSS, plan(name="B", season_days=0), HERE), "ladder-bad-season"),
        (climb.join(1), "ladder-joined"),
    ]:
        assert await refusal(action) == code
    for count in range(1, rules.MOST_LADDERS):
        await organising.create(host, BOSS, plan(name=f"Club {count}"), HERE)
    assert await refusal(organising.create(host, BOSS, plan(name="B"), HERE)) == "too-many-ladders"
    await organising.close(host, member(4, roles=frozenset({77})), number)
    assert await refusal(climb.join(2)) == "ladder-closed"


async def test_each_climb_by_forfeit_takes_a_played_win(climb):
    await climb.open(5)
    await climb.no_show(5, absent=2)
    assert (await climb.order(), await climb.idle()) == ([1, 2, 3, 4, 5], [2])
    await climb.beat(5, 4)
    await climb.no_show(5, absent=3)
    assert await climb.order() == [1, 2, 5, 3, 4]
    await climb.no_show(5, absent=1)
    assert (await climb.order())[0] == 1


@pytest.mark.parametrize("moves", [0, 1])
async def test_resigning_keeps_no_place_and_earns_no_climb_by_forfeit(climb, venue, moves):
    await climb.open(3)
    game = await climb.challenge(3, 2)
    if moves:
        await climb.move(game)
    await venue.resign(2, game)
    assert await climb.order() == [1, 3, 2]
    await climb.no_show(3, absent=1)
    assert await climb.order() == [1, 3, 2]


async def test_someone_who_only_meets_no_shows_never_rises_and_wins_no_medal(climb, venue):
    await climb.open(4, season_days=30)
    for absent in (3, 2, 1) * 4:
        await climb.no_show(4, absent)
    assert await climb.order() == [1, 2, 3, 4]
    assert [row.medal for row in (await climb.seen_by(4, season=1)).rows] == [None] * 4


async def test_being_challenged_does_not_keep_an_absent_leader_on_top(climb):
    await climb.open(3)
    await climb.play(await climb.challenge(3, 2), 3)
    await climb.no_show(3, absent=1)
    await climb.venue.wait(rules.GRACE - DAY)
    await climb.challenge(3, 1)
    await climb.venue.wait(DAY)
    assert await climb.order() == [2, 1, 3]


async def test_the_idle_are_warned_and_then_give_way_but_not_those_away(climb, venue):
    await climb.open(5)
    await away.go_away(climb.host, member(3), 30)
    await venue.wait(rules.IDLE - DAY)
    await climb.play(await climb.challenge(5, 4), 5)
    await venue.wait(DAY)
    # The leader has nobody to challenge, which is no fault.
    assert (await climb.order(), await climb.idle()) == ([1, 2, 3, 4, 5], [2])
    await venue.wait(rules.GRACE - 1)
    assert await climb.order() == [1, 2, 3, 4, 5]
    await venue.wait(1)
    assert await climb.order() == [1, 4, 3, 2, 5]
    await climb.challenge(2, 1)
    assert await climb.idle() == []
    await venue.wait(22 * DAY)
    assert 3 not in await climb.idle()  # back for 13 days
    await venue.wait(DAY)
    assert 3 in await climb.idle()


async def test_idle_players_wall_nobody_in(climb, venue):
    await climb.open(6)
    await venue.wait(rules.IDLE)
    await climb.join(7)
    assert await climb.targets(7) == [1, 4, 5, 6]


async def test_an_outage_makes_nobody_idle(climb, venue):
    await climb.open(2)
    await venue.wait(rules.IDLE - DAY)
    (gateway := climb.host.outages.health_check("gateway")).fail()
    venue.time += 40 * DAY
    gateway.confirm()
    await venue.wait(0)
    await venue.wait(DAY - 1)
    assert await climb.idle() == []
    await venue.wait(1)
    assert await climb.idle() == [2]


async def test_leaving_resigns_and_an_abort_changes_nothing(climb):
    await climb.open(4)
    aborted = await climb.challenge(4, 1)
    await play.abort(climb.host, BOSS, aborted)
    assert (await climb.order(), await climb.idle()) == ([1, 2, 3, 4], [])
    await climb.play(await climb.challenge(4, 1))
    await climb.leave(1)
    assert await climb.order() == [4, 2, 3]


async def test_seasons_are_kept_and_closing_ends_the_last(climb, venue, host):
    await climb.open(4, season_days=10)
    await climb.beat(4, 2)
    await venue.wait(9 * DAY)
    across = await climb.challenge(3, 1)
    await venue.wait(DAY)
    await climb.play(across, 1)
    late = await climb.challenge(2, 3)
    await organising.close(host, BOSS, climb.ladder.id)
    await climb.play(late, 3)
    kept = [(await climb.seen_by(1, season)).rows for season in (1, 2)]
    assert [[(row.user_id, row.medal) for row in rows] for rows in kept] == [
        [(1, None), (4, 1), (2, 2), (3, None)],
        [(3, 1), (1, 2), (4, None), (2, None)],
    ]
    assert (await profiles.of(host, BOSS, 4)).medals == [Medal(1, HERE.channel_id, "Club", 1)]
    assert (await profiles.of(host, member(4, GUILD + 1), 4)).medals == []
    assert await refusal(climb.seen_by(1, 3)) == "ladder-no-such-season"


async def test_forgetting_erases_and_buys_no_early_game(climb, venue, tmp_path):
    gone = 987654321987
    await climb.open(2, member(gone, manager=True), season_days=1)
    await climb.join(gone)
    await climb.beat(gone, 2)
    await venue.wait(DAY)
    await climb.play(await climb.challenge(gone, 1))
    await forgetting.forget(climb.host, member(gone))
    assert await climb.order() == [1, 2]
    assert [row.user_id for row in (await climb.seen_by(1, 1)).rows] == [1, None, 2]
    with closing(sqlite3.connect(tmp_path / "games.db")) as database:
        assert str(gone) not in "".join(database.iterdump())
    assert await refusal(climb.join(gone)) == "ladder-forgotten"
    await venue.wait(rules.REST)
    assert (await climb.join(gone)).place == 3


@pytest.mark.parametrize(("game", "seed"), [("tritium", 1), ("tricouleur", 2), ("trihex", 3)])
async def test_whatever_happens_the_places_are_a_permutation(climb, venue, host, game, seed):
    random, joined, games = Random(seed), set(range(1, 8)), 0
    await climb.open(7, game=game, season_days=20)
    for _ in range(120):
        who, step = random.randint(1, 9), random.random()
        live = await host.read.matches.in_guild(GUILD, "live")
        match, before = random.choice(live or [None]), await climb.store.rungs(climb.ladder)
        with suppress(Refusal):
            if step < 0.3:
                await climb.challenge(who, random.choice(await climb.targets(who) or [1]))
                games += 1
            elif step < 0.55 and match:
                await climb.play(match.id, random.choice(match.people).user_id)
            elif step < 0.6 and match:
                await play.abort(host, BOSS, match.id)
            elif step < 0.73:
                joined.add((await climb.join(who)).user_id)
            elif step < 0.8:
                joined.discard(who)
                await (climb.leave(who) if step < 0.77 else forgetting.forget(host, member(who)))
            elif step < 0.83:
                await away.go_away(host, member(who), random.randint(0, 9))
            else:
                await venue.wait(random.uniform(0, 8 * DAY))
        order = await climb.order()
        assert sorted(order) == sorted(joined)
        live = await host.read.matches.in_guild(GUILD, "live")
        sat = [(s.user_id, s.number == m.challenger) for m in live for s in m.seats if s.active]
        assert all(sat.count(each) <= 2 and each[0] in joined for each in sat)
        if len(order) == len(before):
            for rung in before:
                if order.index(rung.user_id) + 1 < rung.place:  # whoever climbs has moved
                    history = await host.read.matches.history(GUILD, rung.user_id, None, 0, 99)
                    assert any(each.seat_of(rung.user_id).moves for each in history)
    assert games > 8
    await organising.close(host, BOSS, climb.ladder.id)
    assert [row.user_id for row in (await climb.seen_by(1)).rows] == order
