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
    edged,
    hexagon,
    line,
    loop,
    polar,
    regular,
    scaled,
    star,
)
from render.ink.theme import BLACK, BLUE, GOLD, ORANGE, PURPLE, RED, WHITE, Colour, Theme, mix
from render.layout import floor, gap, slab

HUES = (RED, BLUE, GOLD)
INKS = (WHITE, WHITE, BLACK)
HEADINGS = (90, 210, 330)

# A cell's ground is one of these, or the seat that promotes there.
PLAIN, CENTRE, CROWNING, DEADLY, FRAGMENT = range(3, 8)

_CROWN = [
    *((-0.34, 0.3), (-0.44, -0.33), (-0.2, -0.17), (0, -0.47)),
    *((0.2, -0.17), (0.44, -0.33), (0.34, 0.3)),
]
_BURST = (0.47, 0.33, 0.52, 0.31, 0.44, 0.34, 0.5, 0.3, 0.46, 0.35, 0.53, 0.32, 0.45, 0.33)


def outline(seat: int, kind: str, size: float, colour: Colour) -> Shape:
    heading = HEADINGS[seat]
    points = {
        SCOUT: [polar(0.49, heading), *arc(0.32, heading + 49, heading + 311)],
        SENTINEL: regular(4, 0.44, 45),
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
    if ground < PLAIN:
        return theme.tint(HUES[ground])
    washes = {CENTRE: theme.tint(PURPLE), CROWNING: PURPLE, DEADLY: BLACK, FRAGMENT: ORANGE}
    return washes.get(ground, theme.cell)


def ink(theme: Theme, ground: int) -> Colour:
    inks = {PLAIN: theme.muted, CROWNING: BLACK, DEADLY: WHITE, FRAGMENT: BLACK}
    return inks.get(ground, theme.text)


def terrain(theme: Theme, ground: int, size: float) -> Figure:
    colour = paper(theme, ground)
    if ground < PLAIN:
        stripes = _stripes(size, HEADINGS[ground], mix(colour, HUES[ground], 0.55))
        return [
            *floor(theme, size, colour),
            *stripes,
            Shape(hexagon(size * 0.5), colour, size * 0.06),
        ]
    if ground == CENTRE:
        return [
            *floor(theme, size, colour),
            loop(outline(0, TITAN, size * 0.94, PURPLE).points, 3, PURPLE),
        ]
    if ground == CROWNING:
        return [*floor(theme, size, theme.tint(PURPLE)), outline(0, EMPRESS, size * 0.94, PURPLE)]
    if ground == DEADLY:
        teeth = star(12, size * 0.45, size * 0.34, 15)
        return [slab(size, RED), Shape(teeth, BLACK, 1)]
    if ground == FRAGMENT:
        burst = [polar(size * reach, 360 * n / len(_BURST) - 140) for n, reach in enumerate(_BURST)]
        return [*floor(theme, size, BLACK), Shape(scaled(burst, 0.92), ORANGE, 0.5)]
    return floor(theme, size, colour)


def advance(seat: int, pitch: float) -> Figure:
    """Two arrows from a colour's corner cell, along the edges: the ways its Scouts go."""
    figure: Figure = []
    for turn in (-1, 1):
        along = HEADINGS[seat] + 30 * turn
        beside = polar(pitch * 0.76, along + 90 * turn)
        tail, neck, tip = (polar(pitch * reach, along, beside) for reach in (0.1, 1.2, 1.4))
        figure += [line([tail, neck], 6, HUES[seat]), arrowhead(tail, tip, 19, HUES[seat])]
    return figure


def _stripes(size: float, heading: float, colour: Colour) -> Figure:
    """Lines across a cell, parallel to the diagonal that points at `heading`."""
    radius = (size - gap(size)) / 3**0.5 - size * 0.075
    figure: Figure = []
    for step in range(-2, 3):
        offset = step * size * 0.185
        middle, half = polar(offset, heading + 90), radius - abs(offset) / 3**0.5
        ends = [polar(half, heading, middle), polar(-half, heading, middle)]
        figure.append(line(ends, size * 0.06, colour))
    return figure
