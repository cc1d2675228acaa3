"""Divisions stay even, and a place that has been earned is kept, however people come and go."""

from itertools import count
from random import Random

import pytest

from bot.host.competitions.leagues import divisions
from bot.store.rows.leagues import DOWN, UP, LeaguePlayer


@pytest.mark.parametrize(
    ("players", "wanted", "expected"),
    [
        (3, 6, [3]),
        (8, 6, [8]),
        (9, 6, [5, 4]),
        (13, 6, [6, 7]),
        (13, 12, [7, 6]),
        (40, 6, [6] * 5 + [5] * 2),
        (5, 3, [5]),
    ],
)
def test_sizes(players, wanted, expected):
    assert divisions.sizes(players, wanted) == expected


def played(drawn, random):
    """The players after a season in which two of six, or else one, change with each neighbour."""
    for number, division in enumerate(drawn, 1):
        random.shuffle(division)
        above, below = (
            0
            if not 0 < other <= len(drawn)
            else 1 + (min(len(division), len(drawn[other - 1])) >= 6)
            for other in (number - 1, number + 1)
        )
        for position, player in enumerate(division, 1):
            player.division, player.position = number, position
            player.step = UP if position <= above else DOWN * (position > len(division) - below)
            yield player


@pytest.mark.parametrize("wanted", [3, 4, 6, 12])
def test_with_the_same_players_everyone_goes_just_where_they_have_earned(wanted):
    random, players = Random(wanted), [LeaguePlayer(id=n, user_id=n) for n in range(1, 41)]
    for _ in range(20):
        players = [*played(divisions.draw_up(players, wanted), random)]
        for number, division in enumerate(divisions.draw_up(players, wanted), 1):
            assert {player.division + player.step for player in division} == {number}


@pytest.mark.parametrize("wanted", [3, 4, 6, 12])
def test_a_newcomer_sends_nobody_down_two_divisions(wanted):
    for size in range(3, 100):
        players = [LeaguePlayer(id=n, user_id=n) for n in range(size + 1)]
        known = [*played(divisions.draw_up(players[:size], wanted), Random(size))]
        for number, division in enumerate(divisions.draw_up([*known, players[size]], wanted), 1):
            assert all(number <= (player.division or number) + 1 for player in division), size


@pytest.mark.parametrize("wanted", [3, 4, 6, 12])
def test_as_people_come_and_go(wanted):
    random, ids, players = Random(wanted), count(1), []
    for _ in range(200):
        players = [player for player in players if random.random() > 0.15]
        arriving = max(3 - len(players), random.randrange(12))
        players += [LeaguePlayer(id=(n := next(ids)), user_id=n) for _ in range(arriving)]
        drawn = divisions.draw_up(players, wanted)
        now = {player.id: number for number, division in enumerate(drawn, 1) for player in division}
        sizes = [len(division) for division in drawn]
        assert len(now) == len(players) and max(sizes) - min(sizes) <= 1 and min(sizes) >= 3
        known = [player for player in players if player.division]
        lowest = max((now[player.id] for player in known), default=1)
        assert all(now[player.id] >= lowest for player in players if not player.division)
        for player in known:
            assert player.step != UP or now[player.id] < player.division
            beaten = (
                p for p in known if p.division == player.division and p.position > player.position
            )
            assert all(now[other.id] >= now[player.id] for other in beaten)
        players = [*played(drawn, random)]
