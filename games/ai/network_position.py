"""The part of an engine that Tricouleur and TriHex share: running the search, and reading it."""

from collections.abc import Hashable, Iterator
from functools import partial, reduce
from pathlib import Path
from random import Random
from typing import ClassVar, Self

from games.ai import best_first
from games.ai.best_first import MID_TURN, MOST_PLAYS, RANKS, TURN, Style, Tree
from games.ai.bits import Layout
from games.ai.budget import Budget
from games.ai.jit import PROBLEM, Floats, Ints, clone, floats, ints
from games.ai.network import FEATURES, INPUTS, SEATS
from games.ai.position import Candidate, Play, Position

_BATCH = 20 if PROBLEM else 1000  # positions between two looks at the clock


class NetworkPosition(Position):
    SEATS: ClassVar[int]
    WEIGHTS_FILE: ClassVar[Path]
    weights: ClassVar[Floats]
    style: ClassVar[Style]

    # The game's compiled functions.
    make: ClassVar["staticmethod[[Ints, int], None]"]
    list_plays: ClassVar["staticmethod[[Ints, Ints], int]"]
    describe: ClassVar["staticmethod[[Ints, Floats], int]"]
    grow: ClassVar["staticmethod[..., int]"]

    def __init__(self, board: Ints, layout: Layout) -> None:
        self.board, self.layout = board, layout

    @property
    def turn(self) -> int:
        return self.board[TURN]

    @property
    def mid_turn(self) -> bool:
        return bool(self.board[MID_TURN])

    @property
    def ranks(self) -> tuple[int, ...] | None:
        return tuple(self.board[RANKS : RANKS + self.SEATS]) if self.board[RANKS] else None

    def key(self) -> Hashable:
        return self.board.tobytes()

    def plays(self) -> list[Play]:
        plays = ints(MOST_PLAYS, "q")
        return plays[: self.list_plays(self.board, plays)].tolist()

    def after(self, play: Play) -> Self:
        self.make(board := clone(self.board), play)
        return type(self)(board, self.layout)

    def features(self) -> tuple[Floats, int]:
        """The network's inputs, and which seats are playing."""
        playing = self.describe(self.board, features := floats(FEATURES))
        features[INPUTS - 1] = 1
        return features[:INPUTS], playing

    @staticmethod
    def symmetries() -> Iterator[list[int]]:
        """The orders of the inputs in which they describe an equivalent position."""
        yield list(range(INPUTS))

    def search(
        self, budget: Budget, random: Random, noise: float = 0, width: int = 0
    ) -> Iterator[Candidate]:
        tree = best_first.new_tree()
        style = self.style._replace(root_width=width, width=width) if width else self.style
        scratch = best_first.new_scratch(style, self.board)
        grow = partial(self.grow, tree, self.board, self.weights, scratch)
        grow(0)
        while not (budget.is_spent() or tree.chances[self.turn] == 1):
            if not (done := grow(budget.batch(_BATCH))):
                break
            budget.used += done

        listed = best_first.list_turns(
            tree, scratch, self.turn, float(noise), random.getrandbits(60)
        )
        seen = set()
        for n in range(listed):
            first, last = divmod(best_first.take_best(scratch, n, listed), 1 << 32)
            turn = [tree.play[node] for node in dict.fromkeys((first, last))]
            if (reached := reduce(type(self).after, turn, self)) not in seen:
                seen.add(reached)
                line = [*turn, *_main_line(tree, last)]
                yield Candidate(line, tuple(tree.chances[SEATS * last :][: self.SEATS]))


def _children(tree: Tree, node: int) -> range:
    return range(tree.first[node], tree.first[node] + tree.children[node])


def _main_line(tree: Tree, node: int) -> Iterator[Play]:
    while tree.children[node] > 0:
        node = max(_children(tree, node), key=tree.visits.__getitem__)
        if tree.visits[node]:
            yield tree.play[node]
