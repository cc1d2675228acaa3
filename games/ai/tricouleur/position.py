"""Tricouleur's engine, as Python sees it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from random import Random
from typing import Self

from games.ai import best_first, network
from games.ai.best_first import MOST_PLAYS, TURN, Scratch, Style, Tree
from games.ai.bits import STRIDE, WORDS, Layout, layout_of, store
from games.ai.budget import Budget
from games.ai.jit import Floats, Ints, clone, entry, ints
from games.ai.network import INPUTS
from games.ai.network_position import NetworkPosition
from games.ai.position import Play
from games.ai.tricouleur import board as rules
from games.ai.tricouleur import candidates, features
from games.ai.tricouleur.features import PER_KIND
from games.hexgrid import Cell
from games.tricouleur import Tricouleur

_grow = best_first.grower(rules.LENGTH, rules.make, candidates.list_candidates, features.evaluate)


@entry
def grow(tree: Tree, root: Ints, weights: Floats, scratch: Scratch, wanted: int) -> int:
    return _grow(tree, root, weights, scratch, wanted)


class TricouleurPosition(NetworkPosition):
    """Of the repetition rule it knows the boards that the game itself has already seen twice."""

    SEATS = 2
    WEIGHTS_FILE = Path(__file__).with_name("weights.json")
    weights = network.read(WEIGHTS_FILE)
    style = Style(root_width=50, width=7, exploration=0.16, blend=0.3, trust=0.2)

    make, list_plays = staticmethod(rules.make), staticmethod(rules.list_plays)
    describe, grow = staticmethod(features.describe), staticmethod(grow)

    @classmethod
    def of(cls, state: Tricouleur) -> Self:
        layout = layout_of(state.grid)
        seen = Counter(chain.from_iterable(state.seen.buckets))
        twice = [rules.digest(_laid_out(layout, key, ())) for key in seen if seen[key] == 2]
        board = _laid_out(layout, state.key, twice)
        board[rules.OPENING], board[rules.PASSED] = state.opening, state.passes
        board[rules.PATIENCE] = state.patience or 0
        for seat, peak in enumerate(state.peaks):
            board[rules.PEAKS + seat] = peak
        return cls(board, layout)

    def warm_up(self, budget: Budget, random: Random) -> None:
        super().warm_up(budget, random)
        rules.digest(self.board)

    def gains(self, least: int = 0) -> dict[Play, int]:
        """The plays that add at least so much to the lead of the seat on turn."""
        plays, gains = ints(MOST_PLAYS, "q"), ints(MOST_PLAYS)
        listed = rules.list_gains(self.board, clone(self.board), plays, gains)
        return {plays[n]: gain for n, gain in enumerate(gains[:listed]) if gain >= least}

    def ends(self, play: Play) -> tuple[Cell, Cell]:
        return self.layout.cell[play // rules.CELLS], self.layout.cell[play % rules.CELLS]

    def spell(self, play: Play) -> str:
        source, target = divmod(play, rules.CELLS)
        return ("-" if abs(source - target) in (1, STRIDE, STRIDE + 1) else "^").join(
            self.ends(play)
        )

    @staticmethod
    def symmetries() -> Iterator[list[int]]:
        """The game is the same with every kind turned into the one that beats it."""
        for shift in range(3):
            groups = (3 * army + (kind + shift) % 3 for army in (0, 1) for kind in range(3))
            order = [PER_KIND * group + n for group in groups for n in range(PER_KIND)]
            yield [*order, *range(len(order), INPUTS)]


def _laid_out(layout: Layout, key: bytes, seen_twice: Sequence[int]) -> Ints:
    """The board that a `Tricouleur.key` stands for."""
    board, sets = ints(rules.SEEN_TWICE + len(seen_twice), "q"), [0] * 7
    board[TURN] = key[0]
    for index, code in zip(layout.cell, key[1:], strict=True):
        sets[code] |= 1 << index
    for n, cells in enumerate(sets[1:]):
        store(board, rules.ARMIES + WORDS * n, cells)
    store(board, rules.EMPTY, sets[0])
    store(board, rules.BOARD, layout.board)
    for n, digest in enumerate(seen_twice, rules.SEEN_TWICE):
        board[n] = digest
    return board
