"""The levels that people meet, and the baselines that they are measured against."""

from math import inf
from random import Random
from time import perf_counter
from typing import NamedTuple

from games.ai import uct
from games.ai.budget import Budget, Clock
from games.ai.engines import position_of
from games.ai.position import Position, Turn
from games.protocol import Game, State

DEFAULT_SECONDS = 2.0
LEVELS = ("beginner", "novice", "easy", "casual", "keen", "steady", "medium", "skilled", "hard")
BASELINES = ("random", "uct")


class Level(NamedTuple):
    positions: float  # how many it may search, beyond a first look at each turn
    noise: float = 0  # its typical error in judging a turn: in log-odds, or in Tritium in tiles
    width: int = (
        0  # how many of the most natural plays it considers, if not the engine's own number
    )


# fmt: off
SETTINGS = {  # in the order of `LEVELS`
    "tritium": (
        Level(0, 3.8, 24), Level(0, 1.7, 24), Level(0, 0.4, 24),
        Level(8), Level(38), Level(105),
        Level(380), Level(1700), Level(inf),
    ),
    # Even the top levels have a little noise, or a won game could be played again move for move.
    "tricouleur": (
        Level(0, 10, 16), Level(0, 1.8, 16), Level(0, 0.86),
        Level(0, 0.27), Level(0, 0.07), Level(450, 0.02),
        Level(2000, 0.02), Level(8000, 0.02), Level(inf, 0.01),
    ),
    "trihex": (
        Level(0, 3), Level(0, 0.6), Level(0, 0.2),
        Level(0, 0.05), Level(100, 0.05), Level(300, 0.03),
        Level(1500, 0.02), Level(8000, 0.01), Level(inf, 0.003),
    ),
}
# fmt: on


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
        move = position.notation(_random_turn(position, random))
    elif level == "uct":
        move = position.notation(uct.best_turn(position, Budget(seconds, clock=clock), random))
    else:
        positions, noise, width = SETTINGS[game.name][LEVELS.index(level)]
        budget = Budget(seconds, min(positions, most_positions), clock)
        line = position.plays()
        if len(line) > 1:
            line = list(next(position.search(budget, random, noise, width)).line)
        move = next(position.turns(line))[0]
    return state.apply(move)[0]


def _random_turn(position: Position, random: Random) -> Turn:
    play = random.choice(position.plays())
    after = position.after(play)
    return (play, *_random_turn(after, random)) if after.mid_turn else (play,)
