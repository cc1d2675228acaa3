"""Figures drawn once and then copied, row by row, onto a canvas of palette indices.

The copying is plain slicing rather than Pillow's `paste`, which gives up the GIL at every call:
a few hundred of those a board would each wait their turn behind any busy thread.
"""

import re
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import repeat
from operator import setitem
from sys import getsizeof

from PIL import Image, ImageChops

from render.ink.cache import cached
from render.ink.paint import stencil
from render.ink.palette import glaze, indexed, palette
from render.ink.shapes import Figure, Point, Shape, Text
from render.ink.theme import Colour, Theme

WIDTH = 1000

_SPAN_BYTES = 128  # a slice and its two numbers
_OPACITIES = 4  # between clear and opaque
_FIRST_TO_LAST = re.compile(rb"[^\0](?:.*[^\0])?", re.DOTALL)
_OPAQUE = re.compile(rb"[\xe0-\xff]+")
_TRANSLUCENT = re.compile(rb"[\x20-\xdf]")


@dataclass(frozen=True, slots=True, eq=False)
class Sprite:
    """Opaque runs, and a fringe of pixels to glaze, placed from its top left corner."""

    corner: int  # from the figure's origin, in canvas pixels read row by row
    spans: Sequence[slice]
    runs: Sequence[bytes]
    fringe: Sequence[int]
    glazes: Sequence[bytes]

    def __sizeof__(self) -> int:
        parts = self.spans, self.runs, self.fringe, self.glazes, *set(self.runs)
        return sum(map(getsizeof, parts)) + _SPAN_BYTES * len(self.spans)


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

    edge = None if on else stencils[0].colour
    return _cut(theme, indexed(theme, image), cover, edge, top * WIDTH + left)


def _cut(
    theme: Theme, image: Image.Image, cover: Image.Image, edge: Colour | None, corner: int
) -> Sprite:
    pixels, opacities = image.tobytes(), cover.tobytes()
    spans, runs, fringe, glazes = [], [], array("i"), []
    shared: dict[bytes, bytes] = {}
    for y in range(image.height):
        row, shift = (y * image.width, (y + 1) * image.width), y * (WIDTH - image.width)
        for found in (_OPAQUE if edge else _FIRST_TO_LAST).finditer(opacities, *row):
            start, stop = found.span()
            run = pixels[start:stop]
            runs.append(shared.setdefault(run, run))
            spans.append(slice(start + shift, stop + shift))
        if edge:
            for found in _TRANSLUCENT.finditer(opacities, *row):
                opacity = round(found[0][0] / 255 * _OPACITIES) / _OPACITIES
                fringe.append(found.start() + shift)
                glazes.append(glaze(theme, edge, opacity))
    return Sprite(corner, spans, runs, fringe, glazes)


def write(theme: Theme, text: Text, on: Colour) -> Stamp:
    return _lettering(theme, text._replace(x=0, y=0), on), round(text.x), round(text.y)


@cached
def _lettering(theme: Theme, text: Text, on: Colour) -> Sprite:
    return sprite(theme, [text], on)


class Canvas:
    def __init__(self, theme: Theme, height: int, start: bytes = b"") -> None:
        """A blank page, whose first rows may be copied from another canvas's `pixels`."""
        self.theme, self.height = theme, height
        self.pixels = bytearray(glaze(theme, theme.page, 1)[:1]) * (WIDTH * height)
        memoryview(self.pixels)[: len(start)] = start

    def stamp(self, stamps: Iterable[Stamp]) -> None:
        whole = memoryview(self.pixels)
        for stamp, x, y in stamps:
            pixels = whole[y * WIDTH + x + stamp.corner :]
            # `pixels[span] = run` for each run, looping in C: this is most of a board's work.
            any(map(setitem, repeat(pixels), stamp.spans, stamp.runs))  # type: ignore[arg-type]
            for offset, film in zip(stamp.fringe, stamp.glazes, strict=True):
                pixels[offset] = film[pixels[offset]]

    def image(self) -> Image.Image:
        image = Image.frombuffer("P", (WIDTH, self.height), self.pixels, "raw", "P", 0, 1)
        image.putpalette(palette(self.theme))
        return image
