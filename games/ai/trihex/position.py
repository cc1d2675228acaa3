"""TriHex's engine, as Python sees it."""

from pathlib import Path
from random import Random
from typing import Self

from games.ai import best_first, network
from games.ai.best_first import TURN, Scratch, Style, Tree
from games.ai.bits import WORDS, store
from games.ai.budget import Budget
from games.ai.jit import Floats, Ints, entry, ints
from games.ai.network_position import NetworkPosition
from games.ai.position import NO_PLAY, Play
from games.ai.trihex import board as rules
from games.ai.trihex import features
from games.ai.trihex.board import CELLS, LAYOUT
from games.hexgrid import Cell
from games.trihex import TriHex
from games.trihex.board import ALL_PROMOTION, GRID, KINDS, PROMOTION, SEATS

_grow = best_first.grower(rules.LENGTH, rules.make, features.list_candidates, features.evaluate)


@entry
def grow(tree: Tree, root: Ints, weights: Floats, scratch: Scratch, wanted: int) -> int:
    return _grow(tree, root, weights, scratch, wanted)


class TriHexPosition(NetworkPosition):
    SEATS = 3
    WEIGHTS_FILE = Path(__file__).with_name("weights.json")
    weights = network.read(WEIGHTS_FILE)
    style = Style(root_width=100, width=100, exploration=0.15, blend=0.3, trust=0.03)

    make, list_plays = staticmethod(rules.make), staticmethod(rules.list_plays)
    describe, grow = staticmethod(features.describe), staticmethod(grow)

    @classmethod
    def of(cls, state: TriHex) -> Self:
        board, pieces = ints(rules.SIZE, "q"), state.pieces
        fell = {
            seat: sum(map(len, state.fallen[:n]))
            for n, out in enumerate(state.fallen)
            for seat in out
        }
        board[TURN], board[rules.CALM] = state.turn, state.calm
        board[rules.RUINED], board[rules.GOAL] = state.ruined, state.goal or 0
        for seat in SEATS:
            board[rules.BLOCKED + seat] = state.blocked[seat]
            board[rules.CAPTURED + seat] = state.captured[seat]
            board[rules.FELL + seat] = fell.get(seat, rules.PLAYING)
        sets = (  # in the table's order
            *([cell for cell in pieces if pieces[cell].seat == seat] for seat in SEATS),
            *([cell for cell in pieces if pieces[cell].kind == kind] for kind in KINDS),
            [cell for cell in pieces if pieces[cell].exempt],
            [cell for cells in state.waiting for cell in cells],
            filter(state.is_open, GRID.cells),
            *(GRID.cells, ALL_PROMOTION, *PROMOTION),
        )
        for n, cells in enumerate(sets):
            store(board, rules.ARMIES + WORDS * n, LAYOUT.mask(cells))
        rules.strike_if_due(board)
        return cls(board, LAYOUT)

    def warm_up(self, budget: Budget, random: Random) -> None:
        super().warm_up(budget, random)
        self.can_capture(0)
        self.losses(NO_PLAY, 0)

    def is_playing(self, seat: int) -> bool:
        return self.board[rules.FELL + seat] == rules.PLAYING

    def can_capture(self, seat: int) -> bool:
        """If it were that seat's turn."""
        return rules.can_capture(self.board, seat)

    def losses(self, play: Play, seat: int) -> int:
        return rules.losses(self.board, play, seat)

    def path(self, play: Play) -> list[Cell]:
        route, source = divmod(play, 2 * CELLS)
        if source < CELLS:
            return [LAYOUT.cell[source], LAYOUT.cell[route]]
        path = [source - CELLS]
        while route:
            route, way = divmod(route, 7)
            path.append(path[-1] + 2 * rules.AROUND[way - 1])
        return [LAYOUT.cell[index] for index in path]

    def spell(self, play: Play) -> str:
        return ("x" if play & CELLS else "-").join(self.path(play))
