"""Each game's fast position and any engine of its own, by the game's name and rules version."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib.util import find_spec
from pkgutil import resolve_name
from typing import Any

from games.ai.engine import Engine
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
# By name, so that only a process that thinks about the game loads its machine code.
_ENGINES = {("tritium", 1): "games.ai.tritium_engine.engine:judge"}


def position_of(game: Game, state: State) -> FastPosition:
    """The fast form of an unfinished game."""
    state.require_unfinished()
    return POSITIONS[game.key](state)


def engine_of(game: Game) -> Engine | None:
    """None too where Wasmtime is not to be had. The common search then stands in."""
    return resolve_name(_ENGINES[game.key]) if game.key in _ENGINES and _has_wasmtime() else None


@cache
def _has_wasmtime() -> bool:
    return find_spec("wasmtime") is not None
