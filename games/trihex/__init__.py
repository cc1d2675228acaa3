"""TriHex: three-player draughts on hexagons, with plagues."""

from games.protocol import Game
from games.trihex.board import SETUP
from games.trihex.state import TriHex


def setup() -> TriHex:
    return TriHex(pieces=SETUP)


GAME = Game(name="trihex", seats=3, setup=setup)

__all__ = ["GAME", "TriHex"]
