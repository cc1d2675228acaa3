"""The levels that people meet, and the baselines that they are measured against."""

from math import inf
from random import Random
from time import perf_counter
from typing import NamedTuple

from games.ai import search, uct
from games.ai.budget import Budget, Clock
from games.ai.evaluators import position_of
from games.ai.position import FastPosition
from games.protocol import Game, State

DEFAULT_SECONDS = 2.0


class _Level(NamedTuple):
    positions: float  # how many it may search, beyond a first look at each turn
    noise: float  # its typical error in judging a turn, as a part of the game's `SLIP`


_LEVELS = {
    "beginner": _Level(positions=0, noise=2.0),
    "easy": _Level(positions=0, noise=1.0),
    "medium": _Level(positions=200, noise=0.3),
    "hard": _Level(positions=inf, noise=0),
}
LEVELS = tuple(_LEVELS)
BASELINES = ("random", "uct")


def choose(
    game: Game,
    state: State,
    level: str,
    random: Random,
    seconds: float | None = None,
    clock: Clock = perf_counter,
) -> str:
    """A whole turn for the seat to move, by a level or a baseline, in about `seconds` at most."""
    seconds = DEFAULT_SECONDS if seconds is None else seconds
    position = position_of(game, state)
    if level == "random":
        turn = _random_turn(position, random)
    elif level == "uct":
        turn = uct.best_turn(position, Budget(seconds, clock=clock), random)
    else:
        positions, noise = _LEVELS[level]
        turn = search.best_turn(
            position, Budget(seconds, positions, clock), random, noise * position.SLIP
        )
    return state.apply(position.notation(turn))[0]


def _random_turn(position: FastPosition, random: Random) -> search.Turn:
    play = position.random_play(random)
    after = position.after(play)
    return (play, *_random_turn(after, random)) if after.mid_turn else (play,)
