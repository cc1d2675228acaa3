"""Tricouleur on a board smaller than any game's. The learner is Red."""

from dataclasses import replace
from functools import reduce

from games.lessons.steps import RIGHT, Case, Lesson, Step
from games.protocol import PASS
from games.tricouleur import GAME, KINDS, Piece, Tricouleur

_Army = tuple[str, str, str]  # the cells of rock, paper and scissors


def _board(red: _Army, blue: _Army, one_play: bool = False) -> Tricouleur:
    pieces = {
        cell: Piece(seat, kind)
        for seat, army in enumerate((red, blue))
        for kind, cells in zip(KINDS, army, strict=True)
        for cell in cells.split()
    }
    return Tricouleur(size=4, pieces=pieces, opening=one_play)


def _after(state: Tricouleur, turns: str) -> Tricouleur:
    """Blue moves first."""
    state = replace(state, turn=1)
    return reduce(Tricouleur.play, turns.split(), replace(state, seen=state.seen.adding(state.key)))


_PASSED = Case("pass", PASS)

_STEPS = (
    Step(
        "spawn",
        _board(("c3", "", ""), ("", "f4", ""), one_play=True),
        "c3-d4",
        [Case(RIGHT, "*-*"), _PASSED],
    ),
    Step(
        "leap",
        _board(("b2", "", ""), ("", "c3", ""), one_play=True),
        "b2^d4",
        [Case(RIGHT, "b2^d4"), Case("spawn", "*-*"), _PASSED],
    ),
    Step(
        "convert",
        _board(("b2", "b4", ""), ("", "g4", "d3 d4"), one_play=True),
        "b2-c3",
        [
            Case(RIGHT, takes=2),
            Case("one", takes=1),
            Case("paper", "b4?c[234] b4?d5"),
            _PASSED,
        ],
    ),
    Step(
        "remove",
        _board(("b5", "b3", ""), ("", "d4 d5", "g1"), one_play=True),
        "b3-c4",
        [
            Case(RIGHT, takes=2),
            Case("one", takes=1),
            Case("rock", "b5?c[45] b5?d6"),
            _PASSED,
        ],
    ),
    Step(
        "two",
        _board(("c5", "", "c2"), ("g2", "e1", "e6")),
        "c2-d2,c5-d6",
        [Case(RIGHT, takes=2), Case("short", "*,pass"), Case("one", takes=1), _PASSED],
    ),
    Step(
        "destroy",
        _board(("b3", "c2", "c5"), ("e2", "e5 e6", "")),
        "c2-d3,c5-d6",
        [Case(RIGHT, wins=True), _PASSED],
    ),
    Step(
        "full",
        _board(
            ("b3 b4 c3 c4 c5 d3", "a1 a2 b1 b2 c1 c2 d1 d2", "a3 a4 b5 c6"),
            ("f1 g1 g2 e1", "d5 e2 e3 e4 f2 f3", "d6 d7 e5 e6 f4 f5 g3 g4"),
        ),
        "c3-d4",
        [Case(RIGHT, wins=True), _PASSED],
    ),
    Step(
        "repeat",
        _after(
            _board(("b2", "a4 b5", ""), ("", "", "g1 g4")),
            "g4^e6 b2^d2 e6^g4 d2^b2 g4^e6 b2^d2 e6^g4",
        ),
        "d2^b2,pass",
        [Case(RIGHT, wins=True), Case("second", "d2^b2,*"), _PASSED],
    ),
    Step(
        "passes",
        _after(_board(("b2 c2", "b4", "c5"), ("f2", "f4", "g3")), PASS),
        PASS,
        [Case(RIGHT, PASS), Case("short", "*,pass")],
    ),
)

LESSON = Lesson(GAME, _STEPS)
