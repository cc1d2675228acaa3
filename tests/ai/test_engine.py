"""Tritium's engine against the plain rules, and its machine code against Python."""

from random import Random

import pytest

from games.ai.budget import Budget
from games.ai.native.machine import Machine
from games.ai.native.tables import Floats, Ints
from games.ai.native.translator import Program
from games.ai.tritium_engine import board, engine, policy, solver, tree
from games.tritium import COLOURS, FLAG, GAME
from tests.ai.endgames import endgame, winner

MODULES = board, policy, solver, tree


class Interpreter:
    """A machine that leaves the functions as Python."""

    def __init__(self, *functions):
        for module in MODULES:
            for table in vars(module).values():
                if hasattr(table, "CODE") and isinstance(table, dict):
                    table.clear()

    def call(self, function, *arguments):
        return function(*arguments)

    def write(self, table, values):
        table.update(enumerate(values))


@pytest.mark.parametrize("form", ["long", "short"])
@pytest.mark.parametrize("size", [4, 5, 6, 7])
def test_its_board_keeps_to_the_rules(size, form, monkeypatch):
    monkeypatch.setattr(engine, "Machine", Interpreter)
    record = endgame(size, empty=0, form=form, size=size)
    state = GAME.start(record.options)
    for index, (line, after) in enumerate(record.steps()):
        if index in (0, 30):
            engine._set_up(state, Random(0))
        word, cell = line.split("-")
        number = state.grid.cells.index(cell) + 1
        number = board.board[board.HEAD + number] if word == FLAG else number
        board.play(4 * number + (*COLOURS, FLAG).index(word))
        state = after
        assert board.board[board.MARGIN] == state.scores[0] - state.scores[1]
        assert board.may_flag(state.turn) == bool(state.flags_available(state.turn))
        largest = max([0, *(len(region.cells) for region in state.regions if region.free)])
        assert board.board[board.FREE + board.largest_free()] == largest


@pytest.mark.parametrize(("form", "empty"), [("long", 0), ("long", 3), ("short", 4)])
def test_its_proofs_hold_by_the_plain_rules(form, empty):
    chances = set()
    for seed in range(8):
        state, known = endgame(seed, empty, form).replay(), {}
        verdict = engine.judge(state, Budget(positions=100), Random(seed))
        assert verdict.chance == (winner(state, known) == state.turn)
        assert winner(state.play(verdict.move), known) == winner(state, known)
        chances.add(verdict.chance)
    assert chances == {0, 1}


@pytest.mark.parametrize("seed", [44, 46, 91, 103])
def test_it_foresees_who_loses_a_tie(seed):
    state = start = endgame(seed, empty=0, form="long").replay()
    while not state.outcome:
        state = state.play(engine.judge(state, Budget(), Random(0)).move)
    assert state.outcome.reason == "tritium-tie"
    assert engine.judge(start, Budget(), Random(0)).chance == (state.outcome.ranks[start.turn] == 1)


@pytest.mark.parametrize("empty", [4, 18])
def test_machine_code_and_python_reach_the_same_verdict(empty, monkeypatch):
    state = endgame(1, empty, "long").replay()
    compiled = engine.judge(state, Budget(positions=50), Random(0))
    monkeypatch.setattr(engine, "Machine", Interpreter)
    assert engine.judge(state, Budget(positions=50), Random(0)) == compiled


whole, real = Ints(4), Floats(1)


def mixed(a: int, b: int) -> float:
    for n in range(1, 9):
        if n == 2:
            continue
        if n > 3 or not b:
            break
        whole[n] = min(a, max(b, -n)) >> 1
    real[0] = a / 4 if a < b and b else -a
    return real[0] + whole[1] + whole[2] + whole[3] * (a != b)


@pytest.mark.parametrize(("a", "b"), [(-7, 3), (5, -9), (2, 2), (6, 0)])
def test_translated_arithmetic_is_pythons(a, b):
    whole.clear()
    assert Machine(mixed).call(mixed, a, b) == mixed(a, b)


def remainder(a: int) -> int:
    return a % 3


def narrowed(a: int) -> int:
    return a / 2


@pytest.mark.parametrize(("function", "why"), [(remainder, "`a % 3`"), (narrowed, "a float")])
def test_what_would_not_mean_the_same_is_not_translated(function, why):
    with pytest.raises(TypeError, match=why):
        Program(function)
