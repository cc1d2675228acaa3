"""Each game's engine, by the game's name and rules version."""

from functools import cache
from pkgutil import resolve_name
from random import Random

from games.ai.budget import Budget
from games.ai.position import Position
from games.protocol import Game, State

# By name, so that only a process that searches loads Numba.
ENGINES = {
    ("tritium", 1): "games.ai.tritium.position:TritiumPosition",
    ("tricouleur", 1): "games.ai.tricouleur.position:TricouleurPosition",
    ("trihex", 1): "games.ai.trihex.position:TriHexPosition",
}


@cache
def engine_of(game: Game) -> type[Position]:
    """Ready to search: its machine code is loaded, or compiled, before anyone's time starts."""
    engine: type[Position] = resolve_name(ENGINES[game.key])
    engine.of(game.start()).warm_up(Budget(positions=1), Random(0))
    return engine


def position_of(game: Game, state: State) -> Position:
    state.require_unfinished()
    return engine_of(game).of(state)
