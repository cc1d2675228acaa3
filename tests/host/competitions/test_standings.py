"""Tie-breaks against examples worked out in the comments."""

from dataclasses import astuple

from bot.host.competitions.tournaments.standings import points, standings
from bot.store.rows.tournaments import Pairing


def table(players, ranks):
    return Pairing(round=1, number=1, players=players, ranks=ranks)


def won(winner, loser):
    return table([winner, loser], [1, 2])


def drew(a, b):
    return table([a, b], [1, 1])


def rows(count, tables, seats=2):
    return [astuple(row) for row in standings(range(1, count + 1), tables, seats)]


def test_three_seats_score_by_rank_and_shared_ranks_split():
    scored = [
        [*points([table([1, 2, 3], ranks)]).values()]
        for ranks in ([1, 2, 3], [1, 1, 3], [1, 2, 2], [1, 1, 1], [1, None, None])
    ]
    assert scored == [[2, 1, 0], [1.5, 1.5, 0], [2, 0.5, 0.5], [1, 1, 1], [2, 0, 0]]


def test_buchholz_with_byes():
    # Points: 1 has 2; 2, 3 and 5 have 1; 4 has 1, from its bye.
    tables = [won(1, 3), won(2, 4), table([5], [1]), won(1, 2), won(3, 5), table([4], [1])]
    assert rows(5, tables) == [
        # seed, place, points, Buchholz, Sonneborn-Berger, head-to-head
        (1, 1, 2, 2, 2, 0),  # met and beat 3 and 2
        (2, 2, 1, 3, 1, 0),  # met 4 (1) and 1 (2); beat 4
        (3, 2, 1, 3, 1, 0),  # met 1 (2) and 5 (1); beat 5; level with 2, whom it never met
        (4, 4, 1, 2, 1, 0),  # met 2 (1), and its bye is a win against its own score (1)
        (5, 4, 1, 2, 1, 0),
    ]


def test_sonneborn_berger_in_a_round_robin():
    # 1 and 2 have 2 points; 3 and 4 have 1. 1 beat 2 and 3 (2 + 1), and 2 beat 3 and 4 (1 + 1).
    tables = [won(1, 2), won(1, 3), won(4, 1), won(2, 3), won(2, 4), won(3, 4)]
    assert [(row[0], row[4]) for row in rows(4, tables)] == [(1, 3), (2, 2), (4, 2), (3, 1)]


def test_head_to_head_decides_when_all_else_is_level():
    # Everyone has 1 point, Buchholz 2 and Sonneborn-Berger 1, in a ring where no one is ahead.
    ring = [won(1, 2), won(2, 3), won(3, 4), won(4, 1)]
    assert [row[1] for row in rows(4, ring)] == [1, 1, 1, 1]
    # 1 and 2 have 1 point, Buchholz 2 and Sonneborn-Berger 1; so does nobody else. 2 beat 1.
    chain = [won(2, 1), won(1, 3), won(4, 2), won(3, 5), drew(5, 6)]
    level = [row for row in rows(6, chain) if row[0] in (1, 2)]
    assert level == [(2, 1, 1, 2, 1, 1), (1, 2, 1, 2, 1, 0)]


def test_an_absence_is_never_a_scoring_bye():
    tables = [table([1], [None]), table([2, 3], [None, None])]
    assert [row[2:] for row in rows(3, tables)] == [(0, 0, 0, 0)] * 3


def test_three_seat_tie_breaks():
    # 1 has 2 points and met 2 (1) and 3 (0). The bye is a tie with two players on 4's own score.
    tables = [table([1, 2, 3], [1, 2, 3]), table([4], [1])]
    assert rows(4, tables, seats=3) == [
        (1, 1, 2, 1, 1, 0),
        (4, 2, 1, 2, 1, 0),
        (2, 3, 1, 2, 0, 0),
        (3, 4, 0, 3, 0, 0),
    ]
