"""Where cells lie on the canvas, and how an empty one looks."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from games.hexgrid import Cell, Vector
from render.ink.cache import cached
from render.ink.shapes import MIDDLE, Figure, Shape, Text, box, hexagon
from render.ink.sprites import Sprite, Stamp, sprite
from render.ink.text import width
from render.ink.theme import Colour, Theme

LEGIBLE = 30  # pixels of type, which are 12 on a phone


class Style(NamedTuple):
    """How a game arranges the inside of a cell, in shares of the cell's width."""

    name_size: float
    name_drop: float  # below the centre, in a cell that holds something
    # How far an arrow bends upwards around a cell in its way: along a row, and across rows.
    bows: tuple[float, float] = (0, 0)


class Face(NamedTuple):
    """A cell as drawn, and the colours for its name."""

    layers: tuple[Sprite, ...]
    ink: Colour
    paper: Colour
    bare: bool = False  # whether the name has the cell to itself


@dataclass(frozen=True, eq=False)
class Layout:
    """Cells on whole pixels, so that one sprite is right for all of them."""

    pitch: int  # from one centre to the next; even
    style: Style
    centres: Mapping[Cell, tuple[int, int]]
    bottom: int

    @classmethod
    def of(
        cls, places: Mapping[Cell, Vector], pitch: int, style: Style, middle: int, top: int
    ) -> "Layout":
        xs, ys = zip(*places.values(), strict=True)
        left, highest = middle - (min(xs) + max(xs)) * pitch // 4, max(ys)
        tip, rise = round(pitch / 3**0.5), round(pitch * 3**0.5 / 2)
        centres = {
            cell: (left + x * pitch // 2, top + tip + (highest - y) * rise)
            for cell, (x, y) in places.items()
        }
        return cls(pitch, style, centres, top + 2 * tip + (highest - min(ys)) * rise)

    def faces(self, faces: Mapping[Cell, Face]) -> list[Stamp]:
        return [(layer, *self.centres[cell]) for cell in faces for layer in faces[cell].layers]

    @property
    def name_size(self) -> int:
        return round(self.pitch * self.style.name_size)

    def names(self, theme: Theme, faces: Mapping[Cell, Face]) -> list[Stamp]:
        size, drop = self.name_size, round(self.pitch * self.style.name_drop)
        return [
            (_name(theme, cell, size, 0 if bare else drop, ink, paper), *self.centres[cell])
            for cell, (_, ink, paper, bare) in faces.items()
        ]

    def large_names(self, theme: Theme, faces: Mapping[Cell, Face]) -> list[Stamp]:
        """Each is on a plate of its cell's colour, which it may overhang."""
        drop = round(self.pitch * self.style.name_drop * 1.25)
        return [
            (_plate(theme, cell, self.pitch, 0 if bare else drop, ink, paper), *self.centres[cell])
            for cell, (_, ink, paper, bare) in faces.items()
        ]


def gap(pitch: float) -> float:
    """The space between two cells."""
    return max(3, pitch * 0.05)


def slab(pitch: float, colour: Colour, inset: float = 0) -> Shape:
    """A cell's rounded hexagon."""
    corner = pitch * 0.1
    return Shape(hexagon(pitch - gap(pitch) - 2 * corner), colour, corner - inset)


def floor(theme: Theme, pitch: float, colour: Colour) -> Figure:
    rim = colour if theme.rim == theme.cell else theme.rim
    return [slab(pitch, rim), slab(pitch, colour, 1.5)]


def empty(theme: Theme, pitch: int, wash: Colour | None = None) -> Face:
    paper, ink = (theme.tint(wash), theme.text) if wash else (theme.cell, theme.muted)
    return Face((_empty(theme, pitch, paper),), ink, paper, bare=True)


@cached
def _empty(theme: Theme, pitch: int, paper: Colour) -> Sprite:
    return sprite(theme, floor(theme, pitch, paper), theme.page)


@cached
def _name(theme: Theme, cell: Cell, size: int, drop: int, ink: Colour, paper: Colour) -> Sprite:
    return sprite(theme, [Text(cell, 0, drop, size, ink, MIDDLE, ink != theme.muted)], paper)


@cached
def _plate(theme: Theme, cell: Cell, pitch: int, drop: int, ink: Colour, paper: Colour) -> Sprite:
    size = min(LEGIBLE, LEGIBLE * (pitch - 4) // width(cell, LEGIBLE, True))
    across, height = width(cell, size, True) + 2, size - 4
    ink = theme.text if ink == theme.muted else ink
    plate = box(-across / 2, drop - height / 2, across, height, 7, paper)
    return sprite(theme, [plate, Text(cell, 0, drop, size, ink, MIDDLE, bold=True)])
