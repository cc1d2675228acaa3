"""Whole tournaments, steered: one large one, and many small ones at random."""

from collections import Counter
from contextlib import suppress
from itertools import permutations
from random import Random

import pytest

from bot.host.actor import SYSTEM
from bot.host.competitions.tournaments import (
    attendance,
    entries,
    formats,
    organising,
    pauses,
    planning,
    rulings,
    tables,
)
from bot.host.matches import play
from bot.host.refusal import Refusal
from bot.host.timing.durations import DAY, HOUR
from bot.store.rows.tournaments import Pairing
from tests.support.hall import FIRST, Hall
from tests.support.hosting import ADA, BOSS, member, names, open_venue


async def test_64_players_through_a_pause_an_edit_a_late_entry_and_a_ruling(tmp_path, workers):
    path = tmp_path / "games.db"
    async with open_venue(path, workers) as venue:
        hall = await Hall.open(venue, 64, capacity=64, clock="10m", rounds=5)
        await hall.play_round()
        await hall.settle(60)
        await pauses.pause(hall.host, BOSS, 1)
        stopped = venue.time
    async with open_venue(path, workers) as venue:
        hall = await Hall.open(venue)
        host = hall.host
        await hall.settle(stopped + 2 * HOUR - venue.time)
        await pauses.resume(host, BOSS, 1)
        await hall.settle(pauses.NOTICE)
        assert [match.deadline - venue.time for match in await hall.games()] == [540] * 32

        await planning.edit(host, BOSS, 1, rounds=7, clock="15m", capacity=65)
        assert await entries.join(host, member(FIRST + 64), 1) == "late"
        (top,) = (t for t in (await hall.sheet()).round(2) if 1 in t.players)
        wrong = rulings.Ruling(top, [2 if seed == 1 else 1 for seed in top.players])
        await rulings.override(host, BOSS, 1, wrong, "none")
        await hall.play_round()
        event = await hall.sheet()
        ruled = await tables.table_of(host.read, event.tournament, 2, top.number)
        await rulings.take_back(host, BOSS, 1, ruled, "standings")
        await hall.settle()
        while await hall.games():
            await hall.play_round()
        event = await hall.sheet()

    # The better seed won every game, so the scores can be counted from the pairings alone.
    scores = Counter(min(table.players) for table in event.tables)
    assert (event.tournament.status, event.tournament.round) == ("finished", 7)
    assert {row.seed: row.points for row in event.standings if row.points} == scores
    met = [pair for table in event.tables for pair in permutations(table.players, 2)]
    merit = {
        seed: (
            scores[seed],
            sum(scores[other] for own, other in met if own == seed),
            sum(scores[other] for own, other in met if own == seed < other),
        )
        for seed in scores
    }
    assert scores[1] == 7
    assert list(event.medals)[:3] == sorted(sorted(merit), key=merit.get, reverse=True)[:3]
    assert set(Counter(frozenset(table.players) for table in event.tables).values()) == {1}


async def test_every_control_is_for_organisers(venue):
    hall = await Hall.open(venue, 2, capacity=2)
    (table,), host = (await hall.sheet()).tables, venue.host
    ruled = Pairing(round=1, number=1, players=table.players, overridden=True)
    for attempt in (
        pauses.pause(host, ADA, 1),
        pauses.resume(host, ADA, 1),
        planning.edit(host, ADA, 1, name="Mine"),
        attendance.decide(host, ADA, 1, 1, True),
        organising.add(host, ADA, 1, *names(ADA)),
        organising.set_seed(host, ADA, 1, FIRST, 1),
        tables.give_time(host, ADA, 1, table, 60),
        rulings.reopen(host, ADA, 1, table, "none"),
        rulings.take_back(host, ADA, 1, ruled, "none"),
    ):
        with pytest.raises(Refusal, match="organisers-only"):
            await attempt


async def whim(hall, random):
    """One thing that a player or an organiser might do."""
    host, event, games = hall.host, await hall.sheet(), await hall.games()
    tournament, table = event.tournament, random.choice(event.tables)
    person = member(FIRST + random.randrange(len(event.entrants) + 1))
    ranks = random.sample([1, *range(2, len(table.players) + 1)], len(table.players))
    ruling = rulings.Ruling(table, random.choice([ranks, ranks, [None] * len(ranks)]))

    def unsettle(act, ranks):
        return act(host, BOSS, 1, table, rulings.Ruling(table, ranks).consequence(tournament))

    choices = [
        lambda: entries.join(host, person, 1),
        lambda: entries.leave(host, person, 1),
        lambda: organising.add(host, BOSS, 1, *names(person)),
        lambda: organising.remove(host, BOSS, 1, person.user_id),
        lambda: rulings.override(host, BOSS, 1, ruling, ruling.consequence(tournament)),
        lambda: unsettle(rulings.take_back, table.earned),
        lambda: unsettle(rulings.take_back, table.earned),
        lambda: unsettle(rulings.reopen, None),
        lambda: pauses.pause(host, BOSS, 1),
        lambda: pauses.resume(host, BOSS, 1, 0),
        lambda: pauses.resume(host, BOSS, 1),
        lambda: planning.edit(host, BOSS, 1, rounds=random.randint(1, 5)),
        lambda: attendance.decide(host, BOSS, 1, tournament.round, random.random() < 0.5),
        lambda: tables.give_time(host, BOSS, 1, table, 60),
        lambda: hall.settle(HOUR),
    ]
    if games:
        game = random.choice(games)
        order = [seat.user_id for seat in game.seats if seat.active]
        random.shuffle(order)
        choices += [lambda: hall.decide(game, order)] * 6 + [
            lambda: play.abort(host, SYSTEM, game.id)
        ]
    with suppress(Refusal):
        await random.choice(choices)()


async def check(hall):
    event, games = await hall.sheet(), await hall.games()
    seatings = Counter((table.round, seed) for table in event.tables for seed in table.players)
    assert set(seatings.values()) == {1}
    assert sorted(row.seed for row in event.standings) == list(range(1, len(event.by_seed) + 1))
    places = [row.place for row in event.standings]
    assert all(place in (n, *places[: n - 1]) or place == 2 for n, place in enumerate(places, 1))
    everywhere = await hall.host.read.tournaments.pairings(1)
    assert {game.id for game in games} <= {t.match_id for t in everywhere if t.ranks is None}
    playing = {entrant.user_id for entrant in event.entrants if entrant.status == "in"}
    assert {seat.user_id for game in games for seat in game.seats if seat.active} <= playing
    assert not (event.tournament.paused_at and any(game.deadline for game in games))


@pytest.mark.parametrize("game", ["tritium", "trihex"])
@pytest.mark.parametrize("system", formats.FORMATS)
@pytest.mark.parametrize("seed", range(2))
async def test_whatever_happens_an_event_stays_sound_and_can_end(venue, game, system, seed):
    random = Random(f"{game} {system} {seed}")
    waits = random.choice([{}, {"breaks": 600}, {"manual": True}])
    if "robin" in system and random.random() < 0.5:
        waits = {"at_once": True}
    hall = await Hall.open(venue, random.randint(3, 7), game=game, format=system, **waits)
    for _ in range(45):
        await whim(hall, random)
        await hall.settle()
        await check(hall)
    for _ in range(60):
        if (await hall.sheet()).tournament.status == "finished":
            break
        with suppress(Refusal):
            await pauses.resume(hall.host, BOSS, 1, 0)
        await hall.settle()
        await hall.play_round() if await hall.games() else await hall.settle(DAY)
        await check(hall)
    event = await hall.sheet()
    assert event.tournament.status == "finished" and not await hall.games()
    assert all(table.ranks for table in event.tables)
