"""Pieces of a board, for a front end that lays controls over its picture."""

from math import cos, sin, tau
from random import Random

from PIL import Image, ImageDraw

from games import referee
from games.hexgrid import Cell
from games.protocol import Game, State
from render import panels
from render.ink.encoding import encode
from render.ink.paint import stencil
from render.ink.shapes import Figure
from render.ink.sprites import WIDTH, Canvas
from render.layout import empty
from render.picture import Look, Picture
from render.scenes import SCENE_VERSIONS

_ICON = 96  # pixels
_COVER_TURNS = 30


def cell_labels(game: Game, state: State, look: Look) -> dict[Cell, str]:
    """What is on every cell, in words."""
    labels = SCENE_VERSIONS[game.key](state, (), look).labels()
    return {cell: labels.get(cell) or look.say("alt-empty") for cell in state.grid.cells}


def standings(state: State, look: Look, aborted: bool) -> list[str]:
    """Each seat's result or elimination, as its card would say it. Nothing while it plays."""
    return [
        panels.standing(state, seat, look, referee.ABORTED if aborted else None)
        if aborted or state.outcome or seat not in state.playing
        else ""
        for seat in range(len(state.scores))
    ]


def app_icon(game: Game, look: Look, size: int) -> bytes:
    """Three tiles that meet, within the part of a square that any home screen leaves whole."""
    large = Image.new("RGB", (4 * size, 4 * size), look.colours.page)
    radius, pen = 0.7 * size, ImageDraw.Draw(large)
    for turn, hue in enumerate(SCENE_VERSIONS[game.key].hues):
        angle = tau * (turn / 3 - 1 / 4)
        centre = 2 * size + radius * cos(angle), 2.15 * size + radius * sin(angle)
        pen.regular_polygon((centre, 0.93 * radius), 6, 30, hue)
    return encode(large.reduce(4).quantize(64))


def word_icons(game: Game) -> dict[str, bytes]:
    """A small PNG for each word that a move can start with."""
    return {word: _icon(draw(_ICON * 0.8)) for word, draw in SCENE_VERSIONS[game.key].words.items()}


def seat_icons(game: Game) -> list[bytes]:
    return [_icon(SCENE_VERSIONS[game.key].token(seat, _ICON * 0.8)) for seat in range(game.seats)]


def cover(game: Game, look: Look) -> bytes:
    """A small wordless board, some way into a game."""
    state, random = game.start(), Random(2)
    for _ in range(_COVER_TURNS):
        state = state.spared().play(random.choice(state.legal_moves()))
    return _wordless(game, state, look, 2)


def thumbnail(game: Game, state: State, look: Look) -> Picture:
    """A position, at the size of an entry in a list."""
    return Picture(_wordless(game, state, look, 5), "")


def _wordless(game: Game, state: State, look: Look, shrink: int) -> bytes:
    scene = SCENE_VERSIONS[game.key](state, (), look)
    layout = scene.layout
    canvas = Canvas(look.colours, layout.bottom + 4)
    canvas.stamp(layout.faces(dict.fromkeys(layout.centres, empty(look.colours, layout.pitch))))
    canvas.stamp(layout.faces(scene.faces(layout.pitch)))
    image = canvas.image().convert("RGB").crop((0, scene.top - 4, WIDTH, canvas.height))
    return encode(image.reduce(shrink).quantize(64))


def _icon(figure: Figure) -> bytes:
    icon = Image.new("RGBA", (_ICON, _ICON))
    for colour, mask, left, top in map(stencil, figure):
        layer = Image.new("RGBA", icon.size, (*colour, 0))
        layer.paste((*colour, 255), (left + _ICON // 2, top + _ICON // 2), mask)
        icon.alpha_composite(layer)
    return encode(icon)
