"""Each game's fast position, by the game's name and rules version."""

from collections.abc import Callable, Mapping
from typing import Any

from games.ai.position import FastPosition
from games.ai.tricouleur import TricouleurPosition
from games.ai.trihex import TriHexPosition
from games.ai.tritium import TritiumPosition
from games.protocol import Game, State

POSITIONS: Mapping[tuple[str, int], Callable[[Any], FastPosition]] = {
    ("tritium", 1): TritiumPosition.of,
    ("tricouleur", 1): TricouleurPosition.of,
    ("trihex", 1): TriHexPosition.of,
}


def position_of(game: Game, state: State) -> FastPosition:
    """The fast form of an unfinished game."""
    state.require_unfinished()
    return POSITIONS[game.key](state)
