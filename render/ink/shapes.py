"""The two things that can be drawn, shapes and text, and the geometry to make them.

Units are pixels. `y` grows downwards, and angles are degrees clockwise from the right.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import cos, dist, radians, sin
from typing import NamedTuple

from render.ink.text import fit
from render.ink.theme import Colour

Point = tuple[float, float]


class Shape(NamedTuple):
    """A polygon, or a path if not `filled`, swollen by `grow` all round or shrunk if negative."""

    points: Sequence[Point]
    colour: Colour
    grow: float = 0
    filled: bool = True


class Text(NamedTuple):
    """One line. `align` is the share of it left of `x`; `y` is the middle of its capitals."""

    text: str
    x: float
    y: float
    size: int
    colour: Colour
    align: float = 0
    bold: bool = False

    def within(self, room: float) -> "Text":
        text, size = fit(self.text, self.size, room, self.bold)
        return self._replace(text=text, size=size)


LEFT, MIDDLE, RIGHT = 0, 0.5, 1

Figure = list[Shape | Text]


def disc(x: float, y: float, radius: float, colour: Colour) -> Shape:
    return Shape([(x, y)], colour, radius, filled=False)


def line(points: Sequence[Point], width: float, colour: Colour) -> Shape:
    return Shape(points, colour, width / 2, filled=False)


def loop(points: Sequence[Point], width: float, colour: Colour) -> Shape:
    return line([*points, points[0]], width, colour)


def box(x: float, y: float, width: float, height: float, radius: float, colour: Colour) -> Shape:
    left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
    return Shape([(left, top), (right, top), (right, bottom), (left, bottom)], colour, radius)


def edged(shape: Shape, width: float, colour: Colour) -> Figure:
    """A shape with a line around it."""
    return [shape._replace(colour=colour, grow=shape.grow + width), shape]


def polar(radius: float, angle: float, centre: Point = (0, 0)) -> Point:
    return centre[0] + radius * cos(radians(angle)), centre[1] + radius * sin(radians(angle))


def arc(radius: float, start: float, end: float, centre: Point = (0, 0)) -> list[Point]:
    steps = max(1, round(abs(end - start) / 12))
    return [polar(radius, start + (end - start) * n / steps, centre) for n in range(steps + 1)]


def regular(sides: int, radius: float, angle: float = -90) -> list[Point]:
    return [polar(radius, angle + 360 * n / sides) for n in range(sides)]


def star(tips: int, outer: float, inner: float, angle: float = -90) -> list[Point]:
    return [polar(inner if n % 2 else outer, angle + 180 * n / tips) for n in range(2 * tips)]


def hexagon(width: float) -> list[Point]:
    """Point up, and `width` from side to side."""
    return regular(6, width / 3**0.5)


def scaled(points: Iterable[Point], factor: float, x: float = 0, y: float = 0) -> list[Point]:
    return [(x + factor * px, y + factor * py) for px, py in points]


def moved(figure: Iterable[Shape | Text], x: float, y: float) -> Figure:
    return [
        part._replace(x=part.x + x, y=part.y + y)
        if isinstance(part, Text)
        else part._replace(points=scaled(part.points, 1, x, y))
        for part in figure
    ]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def dashes(path: Sequence[Point], dash: int, gap: int) -> list[list[Point]]:
    """A path cut into dashes, each as its first, middle and last point."""
    pixels = [
        between(start, end, n / steps)
        for start, end in pairwise(path)
        for steps in [max(1, round(dist(start, end)))]
        for n in range(steps)
    ]
    runs = (pixels[start : start + dash] for start in range(0, len(pixels), dash + gap))
    return [[run[0], run[len(run) // 2], run[-1]] for run in runs]


def arrowhead(tail: Point, tip: Point, length: float, colour: Colour) -> Shape:
    x, y = between(tip, tail, length / dist(tail, tip))
    across, down = (tip[1] - y) * 0.62, (x - tip[0]) * 0.62
    return Shape([tip, (x + across, y + down), (x - across, y - down)], colour, 1)
