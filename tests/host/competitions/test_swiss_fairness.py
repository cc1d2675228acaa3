"""Byes, rematches and seats in a Swiss, against brute force where the field is small."""

from itertools import combinations, permutations
from random import Random

import pytest

from bot.host.competitions.tournaments.formats import FORMATS
from bot.store.rows.tournaments import Pairing
from games.protocol import Outcome


def event(seats, entrants, rounds, seed, leaves_after=None):
    """Yield (who is still in, the earlier tables, the new ones), each table in seat order."""
    random, active, tables = Random(seed), list(range(1, entrants + 1)), []
    for done in range(rounds):
        paired = FORMATS["swiss"].pair(seats, active, tables, done)
        yield list(active), [t.players for t in tables], [t.players for t in paired]
        for table in paired:
            table.ranks = list(Outcome.by([random.randrange(4) for _ in table.players], "").ranks)
        tables += paired
        if done == leaves_after:
            active.remove(random.choice(active))


def faults(table, earlier):
    """(repeated meetings, earlier byes, seats kept in a rematch, seats for a third time running)"""
    if len(table) == 1:
        return 0, earlier.count(list(table)), 0, 0
    games = [each for each in earlier if len(each) > 1]
    same = [each for each in games if set(each) == set(table)]
    return (
        sum(set(pair) <= set(each) for pair in combinations(table, 2) for each in games),
        0,
        sum(same[-1][seat] == player for seat, player in enumerate(table)) if same else 0,
        sum(
            [each.index(player) for each in games if player in each][-2:] == [seat, seat]
            for seat, player in enumerate(table)
        ),
    )


def total(each):
    return tuple(map(sum, zip((0, 0, 0, 0), *each, strict=True)))


def fewest_faults(active, earlier, seats):
    """Over every choice of byes, tables and seats."""
    groups = [*combinations(active, 1), *combinations(active, seats)]
    least = {g: min(faults(order, earlier) for order in permutations(g)) for g in groups}

    def best(waiting):
        if not waiting:
            return total([])
        first, *rest = waiting
        choices = [(first,)] if len(waiting) % seats else []
        choices += [(first, *others) for others in combinations(rest, seats - 1)]
        return min(total([least[g], best([p for p in rest if p not in g])]) for g in choices)

    return best(active)


@pytest.mark.parametrize(
    ("seats", "entrants", "rounds", "events"),
    [
        *((2, 4, 7, 12), (2, 5, 6, 12), (2, 6, 6, 12), (2, 8, 7, 6), (2, 11, 10, 1)),
        *((3, 4, 6, 6), (3, 5, 6, 6), (3, 8, 6, 4), (3, 11, 4, 1)),
    ],
)
def test_no_round_has_a_fault_that_any_other_pairing_avoids(seats, entrants, rounds, events):
    for seed in range(events):
        for active, earlier, tables in event(seats, entrants, rounds, seed, seed % 3 - 1):
            assert sorted(player for table in tables for player in table) == active
            found = total(faults(table, earlier) for table in tables)
            assert found == fewest_faults(active, earlier, seats)


def test_four_players_have_no_rematch_when_one_leaves_in_round_one():
    for seed in range(20):
        for _, earlier, tables in event(2, 4, 3, seed, leaves_after=0):
            assert not any(faults(table, earlier)[0] for table in tables)


@pytest.mark.parametrize(
    ("entrants", "rounds", "events"), [(5, 5, 60), (6, 5, 30), (7, 7, 10), (16, 7, 3), (67, 5, 1)]
)
def test_a_field_that_nobody_leaves_meets_no_dead_end(entrants, rounds, events):
    for seed in range(events):
        for _, earlier, tables in event(2, entrants, rounds, seed):
            assert total(faults(table, earlier) for table in tables) == (0, 0, 0, 0)


def after(games, active):
    """The next round's tables, when all these games were drawn."""
    earlier = [Pairing(round=1, number=1, players=game, ranks=[1] * len(game)) for game in games]
    return [table.players for table in FORMATS["swiss"].pair(len(games[0]), active, earlier, 1)]


def test_a_rematch_swaps_seats_even_against_the_count():
    assert after([[1, 2], [3, 1], [4, 1], [1, 5], [6, 1], [2, 7]], [1, 2]) == [[2, 1]]


def test_a_table_of_three_that_meets_again_changes_every_seat():
    (table,) = after([[1, 2, 3], [4, 1, 5], [6, 7, 1], [8, 1, 9], [4, 6, 1]], [1, 2, 3])
    assert table in ([2, 3, 1], [3, 1, 2])


def test_three_who_have_all_started_twice_running_are_not_put_together():
    games = [[p, 10 * p + n, 100 * p + n] for p in (1, 3, 5) for n in (1, 2)]
    games += [[10 * p + n, *[p, 100 * p + n][:: 3 - 2 * n]] for p in (2, 4, 6) for n in (1, 2)]
    assert total(faults(table, games) for table in after(games, range(1, 7))) == (0, 0, 0, 0)


def test_the_bye_goes_to_the_lowest_scorer_when_nothing_else_is_at_stake():
    won = [Pairing(round=1, number=n, players=[8 - n, n], ranks=[1, 2]) for n in (1, 2, 3)]
    won.append(Pairing(round=1, number=4, players=[4], ranks=[1]))
    for seats in (2, 3):
        assert FORMATS["swiss"].pair(seats, range(1, 8), won, 1)[-1].players in ([1], [2], [3])
