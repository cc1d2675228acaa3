"""The levels that people meet, and the baselines that they are measured against."""

from math import inf
from random import Random
from time import perf_counter
from typing import NamedTuple

from games.ai import search, uct
from games.ai.budget import Budget, Clock
from games.ai.evaluators import engine_of, position_of
from games.ai.position import FastPosition
from games.protocol import Game, State

DEFAULT_SECONDS = 2.0


class _Level(NamedTuple):
    positions: float  # how many it may search, beyond a first look at each turn
    noise: float  # its typical error in judging a turn, as a part of the game's `SLIP`
    width: int | None = None  # how many of the most natural plays it thinks of, if not all
    by_engine: bool = False  # where the game has one


_LEVELS = {
    "beginner": _Level(positions=0, noise=6.0),
    "novice": _Level(positions=0, noise=2.0),
    "easy": _Level(positions=0, noise=1.0),
    "casual": _Level(positions=0, noise=0.55),
    "keen": _Level(positions=200, noise=0.9),
    "steady": _Level(positions=200, noise=0.55),
    "medium": _Level(positions=200, noise=0.3),
    "skilled": _Level(positions=600, noise=0.15),
    "hard": _Level(positions=inf, noise=0, by_engine=True),
}
# Tritium has a wider range of skill to span. And most of its plays are idle, so that an error in
# judging them all would look like no play that a person makes.
_OWN_LEVELS = {
    ("tritium", "beginner"): _Level(positions=0, noise=2.3, width=24),
    ("tritium", "novice"): _Level(positions=0, noise=1.25, width=24),
    ("tritium", "easy"): _Level(positions=0, noise=0.75, width=24),
    ("tritium", "casual"): _Level(positions=60, noise=0.72, width=24),
    ("tritium", "keen"): _Level(positions=60, noise=0.45, width=24),
    ("tritium", "steady"): _Level(positions=200, noise=0.25, width=24),
    ("tritium", "medium"): _Level(positions=450, noise=0, by_engine=True),
    ("tritium", "skilled"): _Level(positions=2600, noise=0, by_engine=True),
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
    most_positions: float = inf,
) -> str:
    """A whole turn for the seat to move, by a level or a baseline, in about `seconds` at most."""
    seconds = DEFAULT_SECONDS if seconds is None else seconds
    position = position_of(game, state)
    if level == "random":
        turn = _random_turn(position, random)
    elif level == "uct":
        turn = uct.best_turn(position, Budget(seconds, clock=clock), random)
    else:
        positions, noise, width, by_engine = _OWN_LEVELS.get((game.name, level), _LEVELS[level])
        budget = Budget(seconds, min(positions, most_positions), clock)
        if by_engine and (engine := engine_of(game)):
            return engine(state, budget, random).move
        turn = search.best_turn(position, budget, random, noise * position.SLIP, width)
    return state.apply(position.notation(turn))[0]


def _random_turn(position: FastPosition, random: Random) -> search.Turn:
    play = position.random_play(random)
    after = position.after(play)
    return (play, *_random_turn(after, random)) if after.mid_turn else (play,)
