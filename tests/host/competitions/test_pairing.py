"""Whole events of 2 to 64 entrants, with random results and withdrawals, in every format."""

from collections import Counter
from itertools import combinations, pairwise
from math import ceil, log2
from random import Random

import networkx
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.host.competitions.tournaments.formats import FORMATS
from bot.host.competitions.tournaments.pairing.history import History
from bot.host.competitions.tournaments.standings import standings, winner
from bot.store.rows.tournaments import Pairing
from games.protocol import Outcome

fields = given(st.integers(2, 64), st.integers(0, 2**32))
some = settings(max_examples=15)
both_sizes = pytest.mark.parametrize("seats", [2, 3])


def run(system, seats, entrants, seed, rounds=None):
    """Yield (the players still in, the earlier tables, the new round) as an event goes on."""
    random, active, tables, done = Random(seed), list(range(1, entrants + 1)), [], 0
    while done != rounds and (planned := FORMATS[system].pair(seats, active, tables, done)):
        done += 1
        tables += [table for table in planned if table not in tables]
        current = [table for table in tables if table.round == done]
        yield list(active), [table for table in tables if table.round < done], current
        for table in current:
            ranks = Outcome.by([random.randrange(4) for _ in table.players], "").ranks
            table.ranks = [
                r if p in active else None for p, r in zip(table.players, ranks, strict=True)
            ]
        if random.random() < 0.3:
            active.remove(random.choice(active))


def seated(tables):
    return sorted(player for table in tables for player in table.players)


def fewest_repeats(players, history):
    """By brute force, for tables of three."""
    if not players:
        return 0
    return min(
        history.repeats([players[0], *others])
        + fewest_repeats([p for p in players[1:] if p not in others], history)
        for others in combinations(players[1:], 2)
    )


@both_sizes
@some
@fields
@example(2, 0)
@example(5, 1)
@example(9, 2)
@example(64, 3)
def test_swiss(seats, entrants, seed):
    rounds = list(run("swiss", seats, entrants, seed, ceil(log2(entrants)) + 1))
    assert rounds or entrants < seats
    for active, earlier, current in rounds:
        history = History(earlier)
        byes = [table.players[0] for table in current if table.is_bye]
        games = [table for table in current if not table.is_bye]
        assert seated(current) == active and len(byes) == len(active) % seats
        assert all(len(table.players) == seats for table in games)
        claims = {p: (history.byes[p], history.points[p]) for p in active}
        if len(active) > 20:  # in a small field, the bye may have to move to avoid a fault
            assert all(claims[bye] <= claims[player] for bye in byes for player in seated(games))
        repeats = sum(history.repeats(table.players) for table in games)
        if repeats and seats == 2:
            new = [pair for pair in combinations(seated(games), 2) if not history.repeats(pair)]
            assert len(networkx.max_weight_matching(networkx.Graph(new), True)) < len(games)
        elif repeats and len(active) < 15:
            assert repeats == fewest_repeats(seated(games), history)
        else:
            assert repeats == 0 or len(active) < 21
    history = History([table for _, _, current in rounds for table in current])
    for sat in history.sat.values():
        counts = [sat.count(seat) for seat in range(seats)]
        assert max(counts) - min(counts) <= 3


@pytest.mark.parametrize("entrants", [16, 64, 128])
def test_swiss_keeps_score_groups_together_and_first_moves_balanced(entrants):
    tables = []
    for done in range(4):
        history, current = (
            History(tables),
            FORMATS["swiss"].pair(2, range(1, entrants + 1), tables, done),
        )
        for table in current:
            assert len({history.points[player] for player in table.players}) == 1
            table.ranks = [1 + (player != min(table.players)) for player in table.players]
        tables += current
    assert all(abs(sat.count(0) - sat.count(1)) <= 2 for sat in History(tables).sat.values())


def test_swiss_pairs_the_whole_round_where_greed_would_force_a_rematch():
    met = [[3, 4], [1, 4], [2, 3]]  # taking 1-2 first would leave 3-4
    earlier = [Pairing(round=1, number=1, players=pair, ranks=[None, None]) for pair in met]
    paired = [sorted(table.players) for table in FORMATS["swiss"].pair(2, [1, 2, 3, 4], earlier, 1)]
    assert paired == [[1, 3], [2, 4]]


@both_sizes
@pytest.mark.parametrize("system", ["round-robin", "double-round-robin"])
@settings(max_examples=6)
@fields
@example(3, 0)
@example(16, 0)
def test_round_robin(system, seats, entrants, seed):
    entrants = min(entrants, FORMATS[system].most_entrants)
    entrants, cycles = max(entrants, seats), 1 + system.startswith("double")
    players = list(range(1, entrants + 1))
    schedule = FORMATS[system].pair(seats, players, [], 0)
    history = History(schedule)
    meetings = {history.met[a][b] for a, b in combinations(players, 2)}
    assert meetings == {cycles} if seats == 2 else min(meetings) >= cycles
    games = [len(history.sat[player]) for player in players]
    assert max(games) - min(games) <= 1
    for sat in history.sat.values():
        counts = [sat.count(seat) for seat in range(seats)]
        assert max(counts) - min(counts) <= (cycles % 2 if seats == 2 else 4)
    for number, (_, _, current) in enumerate(run(system, seats, entrants, seed, rounds=4), 1):
        assert len(set(seated(current))) == len(seated(current)) >= entrants - 1
        assert [t.players for t in current] == [t.players for t in schedule if t.round == number]


@both_sizes
@settings(max_examples=60)
@fields
def test_knockout(seats, entrants, seed):
    rounds = list(run("knockout", seats, entrants, seed))
    assert 0 < len(rounds) <= ceil(log2(entrants))
    first = rounds[0][2]
    byes = sorted(table.players[0] for table in first if table.is_bye)
    assert seated(first) == list(range(1, entrants + 1)) and byes == list(range(1, len(byes) + 1))
    for (_, _, before), (active, _, after) in pairwise(rounds):
        winners = {winner(table) for table in before} - {None}
        seconds = {
            p for t in before for p, r in zip(t.players, t.ranks, strict=True) if r and r <= 2
        }
        assert winners & set(active) <= set(seated(after)) <= (winners if seats == 2 else seconds)
        assert len(set(seated(after)) - winners) <= 2
        assert max(Counter(seated(after)).values()) == 1
        assert len(after) == 1 or all(len(table.players) in (1, seats) for table in after)
    tables = [table for _, _, current in rounds for table in current]
    champion = winner(tables[-1]) if len(rounds[-1][2]) == 1 else None
    ranked = standings(range(1, entrants + 1), tables, seats, knockout=True)
    assert champion is None or (ranked[0].seed, ranked[1].place) == (champion, 2)


def test_the_top_two_seeds_can_meet_only_in_the_final():
    tables = []
    while current := FORMATS["knockout"].pair(
        2, range(1, 12), tables, tables[-1].round if tables else 0
    ):
        for table in current:
            table.ranks = [1 + (player != min(table.players)) for player in table.players]
        tables += current
    assert [sorted(table.players) for table in tables[-3:]] == [[1, 4], [2, 3], [1, 2]]


def test_swiss_leaders_meet_when_someone_must_float_either_way():
    won = [(1, 4), (2, 5), (3, 6), (1, 2), (3, 4), (5, 6)]
    earlier = [Pairing(round=1, number=1, players=list(pair), ranks=[1, 2]) for pair in won[:3]]
    # The winners sit second this time, or the leaders could not meet without a third first move.
    earlier += [Pairing(round=1, number=1, players=[b, a], ranks=[2, 1]) for a, b in won[3:]]
    assert sorted(FORMATS["swiss"].pair(2, range(1, 7), earlier, 1)[0].players) == [1, 3]
