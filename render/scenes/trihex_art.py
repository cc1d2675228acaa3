"""TriHex's pieces and special cells.

A piece's kind is its outline. Its colour is also its rim: Red has none, Blue a light one, Gold a
dark one. Scouts point, and promotion cells are striped, the way that their colour advances.
"""

from games.trihex.board import EMPRESS, SCOUT, SENTINEL, TITAN
from render.ink.shapes import (
    Figure,
    Shape,
    arc,
    arrowhead,
    box,
    edged,
    line,
    loop,
    polar,
    regular,
    scaled,
    star,
)
from render.ink.theme import (
    BLACK,
    BLUE,
    GOLD,
    ORANGE,
    PURPLE,
    RED,
    SKY,
    WHITE,
    Colour,
    Theme,
    shade,
)
from render.layout import floor, gap, slab

HUES = (RED, BLUE, GOLD)
_STRIPES = (RED, SKY, GOLD)  # Blue's own hue is lost on a dark cell
INKS = (WHITE, WHITE, BLACK)
HEADINGS = (90, 210, 330)

# A cell's ground is one of these, or the seat that promotes there.
PLAIN, CENTRE, CROWNING, DEADLY, FRAGMENT = range(3, 8)

_SMALL = 50  # a sample in a key, which has no name on it
_CROWN = [
    *((-0.33, 0.29), (-0.42, -0.29), (-0.2, -0.17), (0, -0.47)),
    *((0.2, -0.17), (0.42, -0.29), (0.33, 0.29)),
]
_CRACKS = ((-105, 0.5), (-38, 0.53), (22, 0.5), (78, 0.5), (142, 0.53), (200, 0.5))  # angle, reach


def outline(seat: int, kind: str, size: float, colour: Colour) -> Shape:
    heading = HEADINGS[seat]
    points = {
        SCOUT: [polar(0.49, heading), *arc(0.32, heading + 49, heading + 311)],
        SENTINEL: regular(4, 0.435, 45),
        TITAN: star(6, 0.52, 0.32),
        EMPRESS: _CROWN,
    }[kind]
    return Shape(scaled(points, size), colour, size * 0.025)


def piece(seat: int, kind: str, size: float) -> Figure:
    body = outline(seat, kind, size, HUES[seat])
    inner = body._replace(grow=body.grow - size * 0.04)
    if seat == 0:
        return edged(body, 1.2, BLACK)
    if seat == 1:
        return [*edged(body._replace(colour=WHITE), 1.2, BLACK), inner]
    return [*edged(body._replace(colour=BLACK), 1.2, GOLD), inner]


def ghost(seat: int, kind: str, size: float) -> Figure:
    """The outline of a piece that was just taken."""
    return [loop(outline(seat, kind, size * 0.95, HUES[seat]).points, 2.5, HUES[seat])]


def paper(theme: Theme, ground: int) -> Colour:
    """The colour under a cell's name."""
    if ground in (DEADLY, FRAGMENT):
        return BLACK
    if ground in (CENTRE, CROWNING):
        return theme.tint(PURPLE)
    return theme.cell


def ink(theme: Theme, ground: int) -> Colour:
    """Only pieces and perils have bold names, so that an empty cell never passes for a piece."""
    inks = {CENTRE: theme.text, CROWNING: theme.text, DEADLY: WHITE, FRAGMENT: ORANGE}
    return inks.get(ground, theme.muted)


def terrain(theme: Theme, ground: int, size: float) -> Figure:
    colour = paper(theme, ground)
    if ground == PLAIN:
        return floor(theme, size, colour)
    if ground in (CENTRE, CROWNING):
        prize = outline(0, TITAN if ground == CENTRE else EMPRESS, size * 0.94, PURPLE)
        return [*floor(theme, size, colour), loop(prize.points, 3, PURPLE)]
    if ground == FRAGMENT:
        return _ember(size)
    if ground == DEADLY:
        mesh = [wire for way in (30, 150) for wire in _stripes(size, way, 0.035, shade(RED))]
        figure = [*floor(theme, size, colour), *mesh]
    else:
        stripes = _stripes(size, HEADINGS[ground], 0.035, _STRIPES[ground])
        figure = [*floor(theme, size, colour), *stripes]
    clearing = box(-size * 0.31, -size * 0.17, size * 0.62, size * 0.34, size * 0.12, colour)
    return figure if size < _SMALL else [*figure, clearing]


def advance(seat: int, pitch: float) -> Figure:
    """Two arrows from a colour's corner cell, along the edges: the ways its Scouts go."""
    figure: Figure = []
    for turn in (-1, 1):
        along = HEADINGS[seat] + 30 * turn
        beside = polar(pitch * 0.76, along + 90 * turn)
        tail, neck, tip = (polar(pitch * reach, along, beside) for reach in (0.1, 1.2, 1.4))
        figure += [line([tail, neck], 6, HUES[seat]), arrowhead(tail, tip, 19, HUES[seat])]
    return figure


def _ember(size: float) -> Figure:
    """A black rock that fills its cell and glows through its cracks."""
    figure: Figure = [slab(size, ORANGE), slab(size, BLACK, size * 0.035)]
    for angle, reach in _CRACKS:
        tip, kink = polar(size * 0.27, angle + 8), polar(size * 0.38, angle - 7)
        mouth = [polar(size * reach * 0.94, angle + side) for side in (-5, 9)]
        figure.append(Shape([tip, kink, *mouth], ORANGE, 0.4))
    return figure


def _stripes(size: float, heading: float, width: float, colour: Colour) -> Figure:
    """Lines across a cell, parallel to the diagonal that points at `heading`."""
    radius = (size - gap(size)) / 3**0.5 - size * 0.075
    figure: Figure = []
    for step in range(-2, 3):
        offset = step * size * 0.185
        middle, half = polar(offset, heading + 90), radius - abs(offset) / 3**0.5
        ends = [polar(half, heading, middle), polar(-half, heading, middle)]
        figure.append(line(ends, size * width, colour))
    return figure
