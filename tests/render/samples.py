"""Positions to draw, and ways to look at the result."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageChops

from bot.locales import words
from games.catalog import GAMES
from render import Look, board
from render.scenes import SCENE_VERSIONS
from tests.support import reference

ENGLISH, FRENCH = Look(words("en")), Look(words("fr"))


@cache
def records(name):
    games = reference.games(name)
    return [reference.record(g) for g in games]


def default_record(name):
    grid = GAMES[name].start().grid
    return next(r for r in records(name) if r.game.start(r.options).grid is grid)


@cache
def middle_game(name):
    states = [state for _, state in default_record(name).steps()]
    return states[len(states) // 2]


def first(name, wanted):
    """The first position of the reference games that passes a test."""
    return next(s for record in records(name) for _, s in record.steps() if wanted(s))


def after(name, moves):
    state = GAMES[name].start()
    for move in moves.split():
        state = state.play(move)
    return state


def opened(picture):
    return Image.open(BytesIO(picture.data))


def pixels(picture):
    return opened(picture).convert("RGB")


def drawn(name, state, look=ENGLISH, **options):
    return board(GAMES[name], state, look, **options)


def patch(name, state, cell, picture):
    """The inside of one cell."""
    layout = SCENE_VERSIONS[GAMES[name].key](state, (), ENGLISH).layout
    (x, y), reach = layout.centres[cell], int(layout.pitch * 0.36)
    return pixels(picture).crop((x - reach, y - reach, x + reach, y + reach))


def differ_in_grey(one, other):
    """Whether two images differ plainly, in more than a few pixels, once colour is gone."""
    difference = ImageChops.difference(one.convert("L"), other.convert("L"))
    return sum(difference.histogram()[64:]) > 20
