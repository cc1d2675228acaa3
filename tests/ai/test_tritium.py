"""Tritium's solver against the plain rules."""

import pytest

from games.ai.analysis import assess
from games.ai.budget import Budget
from games.tritium import GAME
from tests.ai.endgames import endgame, winner


@pytest.mark.parametrize(("form", "empty"), [("long", 0), ("long", 3), ("short", 4)])
def test_its_proofs_hold_by_the_plain_rules(form, empty):
    winners = set()
    for seed in range(8):
        state, known = endgame(seed, empty, form).replay(), {}
        line = assess(GAME, state, Budget(positions=100))
        assert line.proved and line.chances[winner(state, known)] == 1
        assert winner(state.play(line.turns[0]), known) == winner(state, known)
        winners.add(winner(state, known) == state.turn)
    assert winners == {False, True}


@pytest.mark.parametrize("seed", [44, 46, 91, 103])
def test_it_foresees_who_loses_a_tie(seed):
    state = start = endgame(seed, empty=0, form="long").replay()
    while not state.outcome:
        state = state.play(assess(GAME, state, Budget()).turns[0])
    assert state.outcome.reason == "tritium-tie"
    assert assess(GAME, start, Budget()).chances[state.outcome.ranks.index(1)] == 1
