"""What is pointed out on a board: rings, arrows and badges, the same in every game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from math import dist
from typing import NamedTuple

from games import notation
from games.hexgrid import Cell
from render.ink.cache import cached
from render.ink.shapes import (
    Figure,
    Point,
    Shape,
    arc,
    arrowhead,
    between,
    box,
    disc,
    edged,
    hexagon,
    line,
    loop,
    moved,
    polar,
    regular,
    scaled,
    star,
)
from render.ink.sprites import Sprite, Stamp, sprite
from render.ink.theme import BLACK, LEMON, MINT, PINK, WHITE, Colour, Theme
from render.layout import Layout


@dataclass(frozen=True)
class Marks:
    """What a picker, a hint or a review adds to a board."""

    options: tuple[Cell, ...] = ()
    chosen: tuple[Cell, ...] = ()
    suggestion: str | None = None
    played: str | None = None


class Mark(StrEnum):
    """In the order they are drawn."""

    LAST = "last"
    SHAKEN = "shaken"
    CHANGED = "changed"
    REMOVED = "removed"
    LOCKED = "locked"
    SPENT = "spent"
    FORCED = "forced"
    OPTION = "option"
    CHOSEN = "chosen"
    PLAYED = "played"
    SUGGESTED = "suggested"


class Trace(NamedTuple):
    """A mark on the last of some cells, with arrows from each to the next."""

    mark: Mark
    path: tuple[Cell, ...]


class _Manner(NamedTuple):
    colour: Colour
    ring: str = ""  # solid, dashed or dotted
    badge: float | None = None  # its direction from the cell's centre


_MANNERS = {
    Mark.LAST: _Manner(LEMON, "solid"),
    Mark.SHAKEN: _Manner(PINK, badge=-50),
    Mark.CHANGED: _Manner(LEMON, badge=-50),
    Mark.REMOVED: _Manner(LEMON, badge=-50),
    Mark.LOCKED: _Manner(WHITE, badge=-130),
    Mark.SPENT: _Manner(WHITE, badge=-130),
    Mark.FORCED: _Manner(PINK, "solid", -130),
    Mark.OPTION: _Manner(MINT, "dotted"),
    Mark.CHOSEN: _Manner(MINT, "solid", -130),
    Mark.PLAYED: _Manner(PINK, "solid", -50),
    Mark.SUGGESTED: _Manner(MINT, "dashed", -130),
}
_KEYLINE = 1.8  # a dark edge keeps a mark clear on any colour


def each(mark: Mark, cells: Sequence[Cell]) -> list[Trace]:
    return [Trace(mark, (cell,)) for cell in cells]


def plays(mark: Mark, move: str) -> list[Trace]:
    paths = (tuple(filter(notation.is_cell, notation.steps(play))) for play in move.split(","))
    return [Trace(mark, path) for path in paths if path]


def stamps(theme: Theme, layout: Layout, traces: Sequence[Trace]) -> Iterator[Stamp]:
    """Rings first and badges last, so that no mark hides a smaller one."""
    pitch, centres = layout.pitch, layout.centres
    for mark, path in traces:
        if _MANNERS[mark].ring:
            yield _ring_sprite(theme, mark, pitch * layout.style.ring), *centres[path[-1]]
    for mark, path in traces:
        for (x, y), (to_x, to_y) in pairwise(centres[cell] for cell in path):
            yield _arrow(theme, mark, pitch, to_x - x, to_y - y), x, y
    for mark, path in traces:
        if _MANNERS[mark].badge is not None:
            yield _badge_sprite(theme, mark, pitch), *centres[path[-1]]


def sample(mark: Mark, size: float) -> Figure:
    """The mark by itself, for a key."""
    manner = _MANNERS[mark]
    if not manner.ring:
        return _badge(mark, size * 0.4)
    return _ring(mark, size * 0.9) + ([] if manner.badge is None else _badge(mark, size * 0.27))


def _lined(shapes: Sequence[Shape]) -> Figure:
    return [*(edged(shape, _KEYLINE, BLACK)[0] for shape in shapes), *shapes]


def _ring(mark: Mark, size: float) -> Figure:
    colour, manner, _ = _MANNERS[mark]
    width = max(3.5, size * 0.065)
    corners = hexagon(size - width)
    if manner == "solid":
        return _lined([loop(corners, width, colour)])
    sides = list(pairwise([*corners, corners[0]]))
    if manner == "dotted":
        dots = [between(*side, share) for side in sides for share in (0, 0.5)]
        return _lined([disc(*dot, width * 0.75, colour) for dot in dots])
    brackets = [
        [between(*before, 0.76), after[0], between(*after, 0.24)]
        for before, after in pairwise([*sides, sides[0]])
    ]
    return _lined([line(bracket, width * 1.15, colour) for bracket in brackets])


def _badge(mark: Mark, radius: float) -> Figure:
    def stroke(*points: Point) -> Shape:
        return line(scaled(points, radius), radius * 0.3, BLACK)

    symbol: list[Shape]
    match mark:
        case Mark.CHANGED:
            symbol = [Shape(star(4, radius * 0.85, radius * 0.32), BLACK)]
        case Mark.SHAKEN:
            symbol = [stroke((-0.6, 0.2), (-0.22, -0.3), (0.22, 0.3), (0.6, -0.2))]
        case Mark.REMOVED:
            symbol = [stroke((-0.5, 0), (0.5, 0))]
        case Mark.FORCED:
            symbol = [stroke((0, -0.52), (0, 0.08)), disc(0, radius * 0.54, radius * 0.18, BLACK)]
        case Mark.CHOSEN:
            symbol = [stroke((-0.48, 0.04), (-0.14, 0.38), (0.48, -0.34))]
        case Mark.PLAYED:
            symbol = [Shape(regular(3, radius * 0.68, 0), BLACK)]
        case Mark.SUGGESTED:
            symbol = [Shape(star(5, radius * 0.85, radius * 0.38), BLACK)]
        case _:
            shackle = line(arc(radius * 0.3, 160, 380, (0, -radius * 0.28)), radius * 0.18, BLACK)
            symbol = [shackle, box(-radius / 2, -radius * 0.14, radius, radius * 0.74, 1, BLACK)]
    return [*_lined([disc(0, 0, radius, _MANNERS[mark].colour)]), *symbol]


@cached
def _ring_sprite(theme: Theme, mark: Mark, size: float) -> Sprite:
    return sprite(theme, _ring(mark, size))


@cached
def _badge_sprite(theme: Theme, mark: Mark, pitch: int) -> Sprite:
    place = polar(pitch * 0.45, _MANNERS[mark].badge or 0)
    return sprite(theme, moved(_badge(mark, min(15, pitch * 0.165)), *place))


@cached
def _arrow(theme: Theme, mark: Mark, pitch: int, x: int, y: int) -> Sprite:
    """From one cell's edge to another's. It bows around a cell that lies straight between."""
    colour, manner, _ = _MANNERS[mark]
    length = dist((0, 0), (x, y))
    bow = (0.36 if x >= 0 else -0.36) if length > 1.9 * pitch else 0
    bend = x / 2 + y * bow, y / 2 - x * bow
    margin = 0.29 * pitch / length

    def at(share: float) -> Point:
        return between(between((0, 0), bend, share), between(bend, (x, y), share), share)

    head = pitch * 0.24
    end, neck = 1 - margin, 1 - margin - head * 0.9 / length
    path = [at(margin + (neck - margin) * n / 14) for n in range(15)]
    broken = manner == "dashed" and length > 1.1 * pitch
    parts = [path[n : n + 2] for n in range(0, 14, 4)] if broken else [path]
    shaft = [line(part, pitch * 0.085, colour) for part in parts]
    return sprite(theme, _lined([*shaft, arrowhead(at(neck), at(end), head, colour)]))
