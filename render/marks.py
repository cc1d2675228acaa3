"""What is pointed out on a board: rings, arrows and badges, the same in every game."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import pairwise
from math import copysign, dist
from typing import Literal, NamedTuple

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
    regular,
    scaled,
    star,
)
from render.ink.sprites import Sprite, Stamp, sprite
from render.ink.theme import BLACK, LEMON, MINT, PINK, WHITE, Colour, Theme
from render.layout import Layout, gap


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
    THIRD = "third"
    SECOND = "second"
    FIRST = "first"


class Trace(NamedTuple):
    """A mark on the last of some cells, with arrows from each to the next."""

    mark: Mark
    path: tuple[Cell, ...]


class _Manner(NamedTuple):
    colour: Colour
    ring: Literal["solid", "thin", "broken"] | None = None
    badge: Point | None = None  # from the cell's centre, in cell widths


_LEFT, _TOP, _RIGHT = (-0.32, -0.28), (0, -0.45), (0.32, -0.28)
_MANNERS = {
    Mark.LAST: _Manner(LEMON, "solid"),
    Mark.SHAKEN: _Manner(PINK, badge=_RIGHT),
    Mark.CHANGED: _Manner(LEMON, badge=_RIGHT),
    Mark.REMOVED: _Manner(LEMON, badge=_RIGHT),
    Mark.LOCKED: _Manner(WHITE, badge=_LEFT),
    Mark.SPENT: _Manner(WHITE, badge=_LEFT),
    Mark.FORCED: _Manner(PINK, "solid", _LEFT),
    Mark.OPTION: _Manner(MINT, "thin", _TOP),
    Mark.CHOSEN: _Manner(MINT, "solid", _LEFT),
    Mark.PLAYED: _Manner(PINK, "solid", _RIGHT),
    Mark.SUGGESTED: _Manner(MINT, "broken", _LEFT),
    Mark.THIRD: _Manner(WHITE, "thin", _TOP),
    Mark.SECOND: _Manner(LEMON, "thin", _RIGHT),
    Mark.FIRST: _Manner(MINT, "solid", _LEFT),
}
RANKS = (Mark.FIRST, Mark.SECOND, Mark.THIRD)
_KEYLINE = 2  # a dark edge keeps a mark clear on any colour


def each(mark: Mark, cells: Sequence[Cell]) -> list[Trace]:
    return [Trace(mark, (cell,)) for cell in cells]


def washes(traces: Sequence[Trace]) -> dict[Cell, Colour]:
    """The colours that cells take on under marks, if they are empty."""
    return {cell: _MANNERS[mark].colour for mark, path in traces for cell in path}


def stamps(theme: Theme, layout: Layout, traces: Sequence[Trace]) -> Iterator[Stamp]:
    """Rings first and badges last, so that no mark hides a smaller one."""
    pitch, centres = layout.pitch, layout.centres
    for mark, path in traces:
        if _MANNERS[mark].ring:
            yield _ring_sprite(theme, mark, pitch), *centres[path[-1]]
        if mark in (Mark.PLAYED, Mark.SUGGESTED, *RANKS) and path[1:]:
            yield _origin(theme, mark, pitch), *centres[path[0]]
    for mark, path in traces:
        for (x, y), (to_x, to_y) in pairwise(centres[cell] for cell in path):
            yield _arrow(theme, mark, pitch, to_x - x, to_y - y, layout.style.bows[y != to_y]), x, y
    for mark, path in traces:
        if place := _MANNERS[mark].badge:
            yield _badge_sprite(theme, mark, pitch, place), *centres[path[-1]]


def sample(mark: Mark, size: float) -> Figure:
    """The mark by itself, for a key."""
    manner = _MANNERS[mark]
    if not manner.ring:
        return _badge(mark, size * 0.4)
    return _ring(mark, size * 0.9) + (_badge(mark, size * 0.27) if manner.badge else [])


def _lined(shapes: Sequence[Shape]) -> Figure:
    return [*(edged(shape, _KEYLINE, BLACK)[0] for shape in shapes), *shapes]


def _thin_ring(size: float, colour: Colour) -> Figure:
    return _lined([loop(hexagon(size - gap(size) - 2), 2.5, colour)])


def _ring(mark: Mark, size: float) -> Figure:
    colour, manner, _ = _MANNERS[mark]
    if manner == "thin":
        return _thin_ring(size, colour)
    width = min(6.5, 1.5 + size * 0.06)
    corners = hexagon(size - 1)
    if manner == "solid":
        return _lined([loop(corners, width, colour)])
    sides = list(pairwise([*corners, corners[0]]))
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
        case Mark.OPTION:
            symbol, radius = [], radius * 0.62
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
        case Mark.FIRST:
            symbol = [stroke((-0.26, -0.26), (0.08, -0.55), (0.08, 0.55))]
        case Mark.SECOND:
            symbol = [stroke(*arc(0.3, 190, 400, (0, -0.26)), (-0.32, 0.54), (0.36, 0.54))]
        case Mark.THIRD:
            symbol = [stroke(*arc(0.27, 205, 450, (0, -0.3)), *arc(0.3, 270, 515, (0, 0.27)))]
        case _:
            shackle = line(arc(radius * 0.3, 160, 380, (0, -radius * 0.28)), radius * 0.18, BLACK)
            symbol = [shackle, box(-radius / 2, -radius * 0.14, radius, radius * 0.74, 1, BLACK)]
    return [*_lined([disc(0, 0, radius, _MANNERS[mark].colour)]), *symbol]


@cached
def _ring_sprite(theme: Theme, mark: Mark, pitch: int) -> Sprite:
    return sprite(theme, _ring(mark, pitch))


@cached
def _origin(theme: Theme, mark: Mark, pitch: int) -> Sprite:
    return sprite(theme, _thin_ring(pitch, _MANNERS[mark].colour))


@cached
def _badge_sprite(theme: Theme, mark: Mark, pitch: int, place: Point) -> Sprite:
    badge = _badge(mark, max(13, min(17, pitch * 0.22)) if mark in RANKS else min(14, pitch * 0.16))
    return sprite(theme, moved(badge, pitch * place[0], pitch * place[1]))


@cached
def _arrow(theme: Theme, mark: Mark, pitch: int, x: int, y: int, bow: float) -> Sprite:
    """From one cell's edge to another's."""
    colour, manner, _ = _MANNERS[mark]
    length = dist((0, 0), (x, y))
    bow = bow * copysign(1, x) if length > 1.9 * pitch else 0
    bend = x / 2 + y * bow, y / 2 - x * bow
    margin = 0.29 * pitch / length

    def at(share: float) -> Point:
        return between(between((0, 0), bend, share), between(bend, (x, y), share), share)

    head = min(19, pitch * 0.28)
    end, neck = 1 - margin, 1 - margin - head * 0.9 / length
    path = [at(margin + (neck - margin) * n / 14) for n in range(15)]
    broken = manner == "broken" and length > 1.1 * pitch
    parts = [path[n : n + 2] for n in range(0, 14, 4)] if broken else [path]
    shaft = [line(part, min(7, pitch * 0.11), colour) for part in parts]
    return sprite(theme, _lined([*shaft, arrowhead(at(neck), at(end), head, colour)]))
