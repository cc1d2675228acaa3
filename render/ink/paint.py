"""Shapes and text as anti-aliased pixels."""

from collections.abc import Iterable
from math import ceil, floor
from typing import NamedTuple

from PIL import Image, ImageDraw

from render.ink.shapes import Shape, Text
from render.ink.text import font
from render.ink.theme import Colour

_CAPITAL_HEIGHT = 0.73  # of the font's size
_LARGE = 200_000  # pixels; a shape this big is sampled more coarsely, to save memory


class Stencil(NamedTuple):
    """A colour, and how much of each pixel it covers."""

    colour: Colour
    mask: Image.Image
    left: int
    top: int


def stencil(part: Shape | Text) -> Stencil:
    return _text(part) if isinstance(part, Text) else _shape(part)


def paint(size: tuple[int, int], page: Colour, figure: Iterable[Shape | Text]) -> Image.Image:
    image = Image.new("RGB", size, page)
    for colour, mask, left, top in map(stencil, figure):
        image.paste(colour, (left, top), mask)
    return image


def _text(text: Text) -> Stencil:
    face = font(text.size, text.bold)
    left, top, right, bottom = map(int, face.getbbox(text.text, anchor="ls"))
    mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), text.text, 255, face, anchor="ls")
    x, y = text.x - right * text.align, text.y + text.size * _CAPITAL_HEIGHT / 2
    return Stencil(text.colour, mask, round(x) + left, round(y) + top)


def _shape(shape: Shape) -> Stencil:
    """Pillow draws hard edges only, so draw large and then shrink."""
    xs, ys = zip(*shape.points, strict=True)
    margin = max(shape.grow, 0) + 1
    left, top = floor(min(xs) - margin), floor(min(ys) - margin)
    width, height = ceil(max(xs) + margin) - left, ceil(max(ys) + margin) - top
    zoom = 2 if width * height > _LARGE else 4
    points = [((x - left) * zoom, (y - top) * zoom) for x, y in shape.points]

    mask = Image.new("L", (width * zoom, height * zoom))
    draw = ImageDraw.Draw(mask)
    if shape.filled:
        draw.polygon(points, 255)
        points.append(points[0])
    if radius := round(abs(shape.grow) * zoom):
        level = 255 if shape.grow > 0 else 0
        draw.line(points, level, 2 * radius + 1)
        for x, y in points:
            draw.circle((int(x), int(y)), radius, level)
    return Stencil(shape.colour, mask.reduce(zoom), left, top)
