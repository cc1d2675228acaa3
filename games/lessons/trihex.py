"""TriHex with a few pieces. The learner is Red, and no plague strikes unless a step says so."""

from dataclasses import replace
from functools import reduce
from typing import Any

from games.lessons.steps import RIGHT, WRONG, Case, Lesson, Step
from games.protocol import State
from games.trihex import GAME, TriHex
from games.trihex.board import SCOUT, Piece
from games.trihex.position import CATACLYSM_AT


def _board(*armies: str, **facts: Any) -> TriHex:
    """Red's cells, Blue's and Gold's. Each holds a Scout, unless it is written as `d5=titan`."""
    pieces = {}
    for seat, army in enumerate(armies):
        for entry in army.split():
            cell, _, kind = entry.partition("=")
            pieces[cell] = Piece(seat, kind or SCOUT)
    return TriHex(pieces=pieces, waiting=((), (), ()), **facts)


_OPENING = "j1-i1 a10-a9 a4-a5 j3-i4 b10-b9 b3-b4 j4-i5 c10-c9 c2-c3"
_CATACLYSM = ["! cataclysm g2 b7 h5"]

_STEPS = (
    Step(
        "scout",
        replace(reduce(State.play, _OPENING.split(), GAME.start()), events=()),
        "j2-i2",
        [Case(RIGHT, "j2-*"), Case("behind", "k?-*")],
    ),
    Step(
        "promote",
        _board("d9 g3", "a7", "b4"),
        "d9-c10",
        [Case(RIGHT, "d9-c10"), Case("plain", "d9-*")],
    ),
    Step(
        "titan",
        _board("d5=sentinel f4", "b9", "a4"),
        "d5-e5",
        [Case(RIGHT, "d5-e5"), Case("scout", "f4-e5")],
    ),
    Step(
        "empress",
        _board("h3=empress g3 g4", "b9", "b4"),
        "h3-f4",
        [Case(RIGHT, "h3-f4"), Case("elsewhere", "h3-*")],
    ),
    Step(
        "capture",
        _board("h2 h6", "g3 b9", "f5 g2 b4"),
        "h2xf4xf6",
        [Case(RIGHT, takes=2)],
    ),
    Step(
        "plague",
        _board("g4 i2", "b9 c8 c9", "b4 c3 c4", chance=14).befall("fragment f4")[1],
        "g4-f5",
        [Case(RIGHT, "g4-*", then=["! reinforcement g2 red"])],
    ),
    Step(
        "severe",
        _board("g3", "c7=titan c8 e8 b11 a8", "f3 b4", plagues=8).befall("betrayal c7 red")[1],
        "c7xc9",
        [Case(RIGHT, "c7x*")],
    ),
    Step(
        "cataclysm",
        _board("d10=sentinel g4", "c2=sentinel d7", "b5 e2", calm=CATACLYSM_AT - 1),
        "d10-e9",
        [
            Case(RIGHT, "d10-e9 d10-c11", then=_CATACLYSM),
            Case("striped", "d10-*", then=_CATACLYSM),
            Case(WRONG, then=_CATACLYSM),
        ],
    ),
    Step(
        "count",
        _board(
            "f4 h3",
            "c8=titan",
            "c4=sentinel",
            calm=CATACLYSM_AT - 1,
            ruined=True,
            captured=(1, 0, 0),
            fragments=frozenset(("g2", "b7", "h5")),
        ),
        "f4-e5",
        [Case(RIGHT, wins=True)],
    ),
    Step(
        "last",
        _board("f3=sentinel g4", "f4", "e6"),
        "f3xf5xd7",
        [Case(RIGHT, wins=True)],
    ),
)

LESSON = Lesson(GAME, _STEPS, first_game={"form": "short"})
