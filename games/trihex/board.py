"""The fixed facts of TriHex: the triangle, the pieces, where they start and how they step."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.hexgrid import (
    DIAGONALS,
    DIRECTIONS,
    EAST,
    NORTH_EAST,
    NORTH_WEST,
    SOUTH_EAST,
    SOUTH_WEST,
    WEST,
    Cell,
    Vector,
    triangle,
)

SCOUT, SENTINEL, TITAN, EMPRESS = KINDS = ("scout", "sentinel", "titan", "empress")
MATERIAL = {SCOUT: 1, SENTINEL: 2, TITAN: 3, EMPRESS: 4}
COLOURS = ("red", "blue", "gold")
SEATS = (0, 1, 2)


class Piece(NamedTuple):
    seat: int
    kind: str
    exempt: bool = False  # brought by a plague, so free of the development lock


Pieces = Mapping[Cell, Piece]

GRID = triangle(13)
CENTRE = "e5"

FORWARD = ((SOUTH_WEST, SOUTH_EAST), (WEST, NORTH_WEST), (EAST, NORTH_EAST))
FRONT = (("j1", "j2", "j3", "j4"), ("a10", "b10", "c10", "d10"), ("a4", "b3", "c2", "d1"))
PROMOTION = (
    frozenset((*FRONT[1], "a1", "a2", "b1", "b2")),
    frozenset((*FRONT[2], "k2", "l1", "l2", "m1")),
    frozenset((*FRONT[0], "a12", "a13", "b11", "b12")),
)
ALL_PROMOTION = PROMOTION[0] | PROMOTION[1] | PROMOTION[2]

_BEHIND_THE_FRONT = (
    {EMPRESS: ("m1",), SENTINEL: ("l1", "l2"), SCOUT: ("k1", "k2", "k3")},
    {EMPRESS: ("a13",), SENTINEL: ("a12", "b12"), SCOUT: ("a11", "b11", "c11")},
    {EMPRESS: ("a1",), SENTINEL: ("a2", "b1"), SCOUT: ("a3", "b2", "c1")},
)


def _armies(
    front: Sequence[Sequence[Cell]], behind: Sequence[Mapping[str, Sequence[Cell]]]
) -> Pieces:
    return {
        cell: Piece(seat, kind)
        for seat in SEATS
        for kind, cells in (*behind[seat].items(), (SCOUT, front[seat]))
        for cell in cells
    }


SETUP = _armies(FRONT, _BEHIND_THE_FRONT)

# The short form: the same armies, two rows nearer to each other, in a race to capture.
SHORT_GOAL = 7
SHORT_FRONT = (("h2", "h3", "h4", "h5"), ("b8", "c8", "d8", "e8"), ("b5", "c4", "d3", "e2"))
_SHORT_BEHIND = (
    {EMPRESS: ("k2",), SENTINEL: ("j2", "j3"), SCOUT: ("i2", "i3", "i4")},
    {EMPRESS: ("b11",), SENTINEL: ("b10", "c10"), SCOUT: ("b9", "c9", "d9")},
    {EMPRESS: ("b2",), SENTINEL: ("b3", "c2"), SCOUT: ("b4", "c3", "d2")},
)
SHORT_SETUP = _armies(SHORT_FRONT, _SHORT_BEHIND)


def _vectors(seat: int, kind: str) -> tuple[Vector, ...]:
    forward = FORWARD[seat]
    return {
        SCOUT: forward,
        SENTINEL: forward + tuple((-x, -y) for x, y in forward),
        TITAN: DIRECTIONS,
        EMPRESS: DIRECTIONS + DIAGONALS,
    }[kind]


# (seat, kind) -> cell -> where a move that captures nothing may go.
REACH = {
    (seat, kind): {cell: GRID.reach(cell, _vectors(seat, kind)) for cell in GRID.cells}
    for seat in SEATS
    for kind in KINDS
}

# cell -> (the cell jumped, the cell landed on), in every direction that has both.
JUMPS = {
    cell: tuple(
        (over, landing)
        for vector in DIRECTIONS
        if (over := GRID.step(cell, vector)) and (landing := GRID.step(over, vector))
    )
    for cell in GRID.cells
}
