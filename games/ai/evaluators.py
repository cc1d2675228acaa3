"""Each game's fast position, by the game's name."""

from collections.abc import Callable, Mapping
from typing import Any

from games.ai.position import Position
from games.ai.tricouleur import TricouleurPosition
from games.ai.trihex import TriHexPosition
from games.ai.tritium import TritiumPosition
from games.protocol import Game, State

_POSITIONS: Mapping[str, Callable[[Any], Position]] = {
    "tritium": TritiumPosition.of,
    "tricouleur": TricouleurPosition.of,
    "trihex": TriHexPosition.of,
}


def position_of(game: Game, state: State) -> Position:
    """The fast form of an unfinished game."""
    state.require_unfinished()
    return _POSITIONS[game.name](state)
