"""Figures drawn once and then copied, row by row, onto a canvas of palette indices.

The copying is plain slicing rather than Pillow's `paste`, which gives up the GIL at every call:
a few hundred of those a board would each wait their turn behind any busy thread.
"""

import re
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from sys import getsizeof

from PIL import Image, ImageChops

from render.ink.cache import cached
from render.ink.paint import stencil
from render.ink.palette import glaze, indexed, palette
from render.ink.shapes import Figure, Point, Shape, Text
from render.ink.theme import Colour, Theme

WIDTH = 1000

_OPACITIES = 4  # between clear and opaque
_FIRST_TO_LAST = re.compile(rb"[^\0](?:.*[^\0])?", re.DOTALL)
_OPAQUE = re.compile(rb"[\xe0-\xff]+")
_TRANSLUCENT = re.compile(rb"[\x20-\xdf]")


@dataclass(frozen=True, slots=True, eq=False)
class Sprite:
    """Opaque runs, and a fringe of pixels to glaze. Offsets count from the figure's origin."""

    starts: Sequence[int]
    stops: Sequence[int]
    runs: Sequence[bytearray]  # a bytearray takes another's bytes faster than it takes `bytes`
    fringe: Sequence[int]
    glazes: Sequence[bytes]

    def __sizeof__(self) -> int:
        distinct = {id(run): run for run in self.runs}.values()
        parts = self.starts, self.stops, self.runs, self.fringe, self.glazes, *distinct
        return sum(map(getsizeof, parts))


Stamp = tuple[Sprite, int, int]


def sprite(
    theme: Theme, figure: Figure, on: Colour | None = None, clip: Sequence[Point] = ()
) -> Sprite:
    """Prepare a figure for stamping, cut off sharply at `clip` if that is given.

    With `on`, the colour it will lie on, its edges are blended now and each row is one run.
    Without, it can lie on anything, and its first part must be its outermost.
    """
    stencils = [stencil(part) for part in figure]
    left, top = min(s.left for s in stencils), min(s.top for s in stencils)
    width = max(s.left + s.mask.width for s in stencils) - left
    height = max(s.top + s.mask.height for s in stencils) - top
    image = Image.new("RGB", (width, height), on or stencils[0].colour)
    cover = Image.new("L", image.size)
    for colour, mask, x, y in stencils:
        image.paste(colour, (x - left, y - top), mask)
        cover.paste(255, (x - left, y - top), mask)
    if clip:
        _, mask, x, y = stencil(Shape(clip, theme.page))
        window = mask.crop((left - x, top - y, left - x + width, top - y + height))
        cover = ImageChops.darker(cover, window.point([0] + [255] * 255))

    pixels, opacities = indexed(theme, image).tobytes(), cover.tobytes()
    starts, stops, fringe = array("i"), array("i"), array("i")
    runs, glazes = [], []
    shared: dict[bytes, bytearray] = {}
    for y in range(height):
        row = y * width, (y + 1) * width
        shift = (top + y) * WIDTH + left - row[0]
        for found in (_FIRST_TO_LAST if on else _OPAQUE).finditer(opacities, *row):
            run = pixels[found.start() : found.end()]
            runs.append(shared.setdefault(run, bytearray(run)))
            starts.append(shift + found.start())
            stops.append(shift + found.end())
        for found in () if on else _TRANSLUCENT.finditer(opacities, *row):
            opacity = round(found[0][0] / 255 * _OPACITIES) / _OPACITIES
            fringe.append(shift + found.start())
            glazes.append(glaze(theme, stencils[0].colour, opacity))
    return Sprite(starts, stops, runs, fringe, glazes)


def write(theme: Theme, text: Text, on: Colour) -> Stamp:
    return lettering(theme, text._replace(x=0, y=0), on), round(text.x), round(text.y)


@cached
def lettering(theme: Theme, text: Text, on: Colour) -> Sprite:
    return sprite(theme, [text], on)


class Canvas:
    def __init__(self, theme: Theme, height: int, start: bytes = b"") -> None:
        """A blank page, whose first rows may be copied from another canvas's `pixels`."""
        self.theme, self.height = theme, height
        self.pixels = bytearray(glaze(theme, theme.page, 1)[:1]) * (WIDTH * height)
        # While this view exists, a stamp off the page is an error and cannot resize the canvas.
        self._view = memoryview(self.pixels)
        self._view[: len(start)] = start

    def stamp(self, stamps: Iterable[Stamp]) -> None:
        pixels = self.pixels
        for stamp, x, y in stamps:
            origin = y * WIDTH + x
            for start, stop, run in zip(stamp.starts, stamp.stops, stamp.runs, strict=True):
                pixels[origin + start : origin + stop] = run
            for offset, film in zip(stamp.fringe, stamp.glazes, strict=True):
                pixels[origin + offset] = film[pixels[origin + offset]]

    def image(self) -> Image.Image:
        image = Image.frombuffer("P", (WIDTH, self.height), self.pixels, "raw", "P", 0, 1)
        image.putpalette(palette(self.theme))
        return image
