"""Tritium: tiles that melt into regions, each outlined in the colour of whoever controls it."""

from collections.abc import Iterator, Sequence
from functools import cache, partial, reduce

from games.hexgrid import DIRECTIONS, Cell, Grid
from games.protocol import State
from games.tritium import COLOURS, FLAG, GAME, Region, Tritium
from render.ink.cache import cached
from render.ink.shapes import (
    RIGHT,
    Figure,
    Point,
    Shape,
    arc,
    between,
    box,
    disc,
    edged,
    hexagon,
    line,
    moved,
    polar,
    regular,
    scaled,
)
from render.ink.sprites import WIDTH, Sprite, Stamp, sprite
from render.ink.theme import (
    BLACK,
    GREEN,
    GREY,
    MINT,
    ORANGE,
    PURPLE,
    WHITE,
    Colour,
    Theme,
    mix,
    shade,
)
from render.layout import Face, Style, gap, slab
from render.marks import Mark, Trace, each
from render.panels import count, icon, note
from render.scene import MARGIN, Example, Scene

_HUES = dict(zip(COLOURS, (ORANGE, PURPLE, GREEN), strict=True))
_SIDES = (WHITE, BLACK)
_CONTESTED, _FREE = 2, 3  # who holds a region, when it is not a seat
_PENNANTS = (
    [(-0.3, -0.46), (0.46, -0.17), (-0.3, 0.12)],
    [(-0.3, -0.44), (0.44, -0.44), (0.24, -0.18), (0.44, 0.08), (-0.3, 0.08)],
)

Joins = tuple[bool, ...]  # for each direction, whether the region goes on


def _symbol(colour: str, size: float, ink: Colour) -> Shape:
    """A disc, a diamond or a triangle, so that tiles differ by more than colour."""
    if colour == "orange":
        return disc(0, 0, size * 0.42, ink)
    if colour == "purple":
        return Shape(regular(4, size * 0.44), ink, size * 0.07)
    return Shape(scaled(regular(3, size * 0.44), 1, 0, size * 0.1), ink, size * 0.07)


def _flag(seat: int, size: float) -> Figure:
    pole = line(scaled([(-0.3, -0.46), (-0.3, 0.48)], size), size * 0.09, _SIDES[seat])
    cloth = Shape(scaled(_PENNANTS[seat], size), _SIDES[seat], size * 0.03)
    edges = [edged(part, max(1.6, size * 0.04), _SIDES[1 - seat])[0] for part in (pole, cloth)]
    return [*edges, pole, cloth]


def _standard(seat: int, size: float) -> Figure:
    """A flag on grey, where white and black both show in every theme."""
    return [slab(size, GREY), *_flag(seat, size * 0.62)]


def _swatch(colour: str, size: float) -> Figure:
    return [*edged(slab(size, _HUES[colour]), 1.5, BLACK), _symbol(colour, size * 0.5, BLACK)]


def _flag_token(size: float) -> Figure:
    """A square flag, which is neither side's."""
    pole = line(scaled([(-0.2, -0.28), (-0.2, 0.32)], size), size * 0.07, BLACK)
    cloth = box(-0.2 * size, -0.28 * size, 0.48 * size, 0.34 * size, 1, BLACK)
    return [*edged(disc(0, 0, size / 2, MINT), 1.5, BLACK), pole, cloth]


def _sides(width: float, wanted: Sequence[bool]) -> list[tuple[Point, Point]]:
    """Some sides of a hexagon, chosen by direction."""
    corners = regular(6, width / 3**0.5, 30)
    return [(corners[-side], corners[-side - 1]) for side in range(6) if wanted[side]]


def _border(pitch: float, joins: Joins, inset: float) -> list[Point]:
    """A region's edge as it passes through one cell, running on a little into its neighbours."""
    inset += gap(pitch) / 2
    radius, corner = pitch / 3**0.5, pitch * 0.125
    bend = corner / 3**0.5 * 2  # from a cell's corner to the centre of its rounding
    points = []
    for side, joined in enumerate(joins):
        angle, next_joined = -60 * side, joins[(side + 1) % 6]
        vertex = polar(radius, angle - 30)
        if joined and next_joined:
            points.append(polar(radius + 6, angle - 30))
        elif joined:
            points += arc(corner + inset, angle + 60, angle + 120, polar(bend, angle - 90, vertex))
        elif next_joined:
            points += arc(corner + inset, angle - 180, angle - 120, polar(bend, angle + 30, vertex))
        else:
            centre = polar(radius - bend - max(0, inset - corner) / 3**0.5 * 2, angle - 30)
            points += arc(max(0, corner - inset), angle, angle - 60, centre)
    return points


def _territory(pitch: float, joins: Joins, fill: Colour, holder: int) -> Figure:
    def layer(inset: float, colour: Colour) -> Shape:
        return Shape(_border(pitch, joins, inset), colour)

    band = max(6.5, pitch * 0.08)
    if holder == _FREE:
        return [layer(0, fill)]
    if holder != _CONTESTED:
        return [layer(-0.8, GREY), layer(1.5, _SIDES[holder]), layer(band, fill)]
    sides = _sides(pitch - gap(pitch) - band, [not joined for joined in joins])
    dots = [between(*side, share) for side in sides for share in (0.17, 0.5, 0.83)]
    beads = [disc(*dot, band * 0.4, WHITE) for dot in dots]
    return [layer(-0.5, BLACK), layer(band + 0.5, fill), *beads]


def _seams(pitch: float, joins: Joins, colour: Colour) -> Figure:
    """Faint lines between the tiles of a region, so that they can still be counted."""
    sides = _sides(pitch, joins)
    return [line([between(*side, 0.24), between(*side, 0.76)], 2, colour) for side in sides]


@cached
def _tile(theme: Theme, pitch: int, colour: str, holder: int, joins: Joins) -> Sprite:
    hue = _HUES[colour]
    figure = _territory(pitch, joins, hue, holder) + _seams(pitch, joins, mix(hue, BLACK, 0.18))
    return sprite(theme, figure, theme.page, clip=hexagon(pitch))


@cached
def _emblem(theme: Theme, pitch: int, colour: str, holder: int, flagged: bool) -> Sprite:
    """A tile's symbol, in its holder's colour. It makes way for a flag."""
    hue = _HUES[colour]
    ink = _SIDES[holder] if holder < _CONTESTED else shade(hue)
    size, x, y = (0.15, -0.27, -0.06) if flagged else (0.25, 0, -0.15)
    return sprite(theme, moved([_symbol(colour, pitch * size, ink)], pitch * x, pitch * y), hue)


@cached
def _planted(theme: Theme, pitch: int, seat: int) -> Sprite:
    return sprite(theme, moved(_flag(seat, pitch * 0.4), pitch * 0.03, -pitch * 0.165))


def _outline_sample(holder: int, size: float) -> Figure:
    return _territory(size, (False,) * 6, PURPLE, holder)


@cache
def _around(grid: Grid) -> dict[Cell, list[Cell | None]]:
    return {cell: [grid.step(cell, vector) for vector in DIRECTIONS] for cell in grid.cells}


def _holder(region: Region) -> int:
    if region.owner is not None:
        return region.owner
    return _FREE if region.free else _CONTESTED


class TritiumScene(Scene[Tritium]):
    style = Style(name_size=0.29, name_drop=0.19)
    hues = _SIDES
    words = {colour: partial(_swatch, colour) for colour in COLOURS} | {FLAG: _flag_token}

    token = staticmethod(_standard)

    def faces(self, pitch: int) -> dict[Cell, Face]:
        theme, flags, around = self.theme, self.state.flags, _around(self.state.grid)
        faces = {}
        for region in self.state.regions:
            colour, holder = region.colour, _holder(region)
            for cell in sorted(region.cells):
                joins = tuple(map(region.cells.__contains__, around[cell]))
                tile = _tile(theme, pitch, colour, holder, joins)
                emblem = _emblem(theme, pitch, colour, holder, cell in flags)
                flag = [_planted(theme, pitch, flags[cell])] if cell in flags else []
                faces[cell] = Face((tile, emblem, *flag), BLACK, _HUES[colour])
        return faces

    def traces(self) -> Iterator[Trace]:
        for event in self.events:
            if event.kind in ("tritium-tile", "tritium-flag"):
                yield Trace(Mark.LAST, event.cells)
            elif event.kind in ("tritium-control", "tritium-contested"):
                yield from each(Mark.CHANGED, [c for c in event.cells if c in self.state.flags])

    def panel(self) -> Iterator[Stamp]:
        state, theme, phrase = self.state, self.theme, self.look.say
        left, right, top = MARGIN + 4, WIDTH - MARGIN - 4, self.top + 16
        yield note(theme, phrase("picture-tiles-left"), left, top, room=190)
        for row, colour in enumerate(COLOURS):
            y = top + 46 + 50 * row
            yield icon(theme, _swatch, colour, 42, theme.page), left + 20, y
            yield count(theme, str(state.tiles_left(colour)), left + 50, y, size=34)
        yield note(theme, phrase("picture-flags"), right, top, RIGHT, room=190)
        for seat in (0, 1):
            y = top + 46 + 50 * seat
            yield icon(theme, _standard, seat, 42, theme.page), right - 18, y
            yield count(theme, str(state.flags_available(seat)), right - 48, y, RIGHT, 34)
        holders = self.look.side(GAME.name, 0), self.look.side(GAME.name, 1)
        for holder, text in enumerate((*holders, phrase("picture-contested"))):
            y = self.layout.bottom - 116 + 46 * holder
            yield icon(theme, _outline_sample, holder, 40, theme.page), left + 20, y
            yield note(theme, text, left + 48, y)

    def summary(self) -> Iterator[str]:
        state, phrase = self.state, self.look.say
        yield phrase("alt-tritium-tiles", **{c: str(state.tiles_left(c)) for c in COLOURS})
        white, black = map(state.flags_available, (0, 1))
        yield phrase("alt-tritium-flags", white=white, black=black)

    def contents(self) -> Iterator[tuple[str, list[Cell]]]:
        state, look = self.state, self.look
        for seat in (0, 1):
            flags = [cell for cell, owner in state.flags.items() if owner == seat]
            yield look.say("alt-tritium-flags-of", side=look.side(GAME.name, seat)), flags
        tiles: dict[tuple[int, str], list[Cell]] = {}
        for region in state.regions:
            tiles.setdefault((_holder(region), region.colour), []).extend(region.cells)
        for (holder, colour), cells in sorted(tiles.items()):
            held = ("white", "black", "contested", "free")[holder]
            word = look.say(f"word-{colour}")
            yield look.say("alt-tritium-region", colour=word, holder=held), cells

    def labels(self) -> dict[Cell, str]:
        found = super().labels()
        for cell, seat in self.state.flags.items():
            flag = self.look.say("alt-tritium-flag-of", side=self.look.side(GAME.name, seat))
            found[cell] += f", {flag}"
        return found

    @staticmethod
    def examples() -> Sequence[Example]:
        def example(key: str, moves: str) -> Example:
            state: State = reduce(State.play, moves.split(), GAME.start({"size": 6}))
            last = Trace(Mark.LAST, state.events[0].cells)
            return Example(f"picture-tritium-{key}", state, "c3", [last])

        tiles = "oc2 od2 pb4 oc4 pa3 ge3 oc5"
        return [
            example("tile", tiles),
            example("flag", f"{tiles} ge4 fc5"),
            example("merge", f"{tiles} fc2 fc5 oc3"),
            example("majority", f"{tiles} fc2 fc5 oa2 ge4 fa2 gd5 ob3 pe5 oc3"),
        ]
