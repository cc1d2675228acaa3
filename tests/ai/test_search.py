"""Pruning and the table of known positions must not change what the search concludes."""

from math import inf
from random import Random

import pytest

from games.ai import search
from games.ai.budget import Budget
from games.ai.evaluators import position_of
from games.catalog import GAMES


def minimax(position, seat, depth):
    if position.ranks or (depth <= 0 and position.is_quiet()):
        return search._face_value(position, seat)
    children = map(position.after, position.candidates()[: position.WIDTH])
    values = [minimax(child, seat, depth - (not child.mid_turn)) for child in children]
    return max(values) if position.turn == seat else min(values)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("name", "depth"), [("tritium", 3), ("tricouleur", 2), ("trihex", 3)])
def test_alpha_beta_agrees_with_minimax(name, depth, seed):
    game, random = GAMES[name], Random(seed)
    position = position_of(game, game.start())
    for _ in range(31):
        position = position.after(position.random_play(random))
    seat = seed % game.seats
    deepening = search._Search(seat, Budget())
    values = [deepening.value(position, turns, -inf, inf) for turns in range(depth + 1)]
    assert values[-1] == pytest.approx(minimax(position, seat, depth))
