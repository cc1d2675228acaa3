"""TriHex: three-player draughts on hexagons, with plagues."""

from games.protocol import Game
from games.trihex.board import SETUP
from games.trihex.state import TriHex

GAME = Game(name="trihex", seats=3, setup=lambda: TriHex(pieces=SETUP))

__all__ = ["GAME", "TriHex"]
