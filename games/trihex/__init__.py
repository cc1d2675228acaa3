"""TriHex: three-player draughts on hexagons, with plagues."""

from games.protocol import Game, Option
from games.trihex import board
from games.trihex.state import TriHex


def setup(form: str = "long") -> TriHex:
    if form == "short":
        return TriHex(pieces=board.SHORT_SETUP, waiting=board.SHORT_FRONT, goal=board.SHORT_GOAL)
    return TriHex(pieces=board.SETUP)


_FORM = Option("form", ("long", "short"), "long", hosted="short", added=True)
GAME = Game(name="trihex", seats=3, setup=setup, options=(_FORM,))

__all__ = ["GAME", "TriHex"]
