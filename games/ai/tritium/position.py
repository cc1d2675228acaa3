"""Tritium's engine, as Python sees it. It shares a budget between the tree and the solver."""

from collections.abc import Hashable, Iterator
from functools import cache
from random import Random
from typing import Self

from games.ai.budget import Budget
from games.ai.jit import PROBLEM, Ints, clone, ints
from games.ai.position import NO_PLAY, Candidate, Play, Position
from games.ai.tritium import board as rules
from games.ai.tritium import policy, solver
from games.ai.tritium import tree as mcts
from games.hexgrid import Cell, Grid
from games.tritium import COLOURS, FLAG, SHORT_FORM_FLAGS, Tritium

# By the cells that are empty: from where a proof is tried, and from where one is expected.
_WORTH_SOLVING, _ENDGAME = 15, 12
_BATCH = 2 if PROBLEM else 50  # playouts between two looks at the clock
_SOLVED_PER_PLAYOUT = 16  # positions, which take about as long
_SUREST = 0.99  # without a proof
# By the part of the board that is full. Up to the first, the search's chances did not foretell who
# won in self-play. From the second they did.
_BLIND, _SIGHTED = 0.1, 0.3
_WORDS = (*COLOURS, FLAG)


class TritiumPosition(Position):
    def __init__(self, board: Ints, grid: Grid) -> None:
        self.board, self.grid = board, grid

    @classmethod
    def of(cls, state: Tritium) -> Self:
        return cls(_laid_out(state), state.grid)

    @property
    def turn(self) -> int:
        return self.board[rules.TURN]

    @property
    def empty(self) -> int:
        return self.board[rules.VACANT]

    @property
    def margin(self) -> int:
        """The first seat's score less the second's."""
        return self.board[rules.MARGIN]

    @property
    def free_regions(self) -> int:
        return rules.CELLS - self.board[rules.FREE : rules.FREE + rules.CELLS].tolist().count(0)

    @property
    def supply(self) -> list[int]:
        return self.board[rules.SUPPLY : rules.SUPPLY + len(COLOURS)].tolist()

    @property
    def ranks(self) -> tuple[int, ...] | None:
        return ((1, 2), (2, 1))[rules.leader(self.board)] if self.board[rules.PASSES] > 1 else None

    @property
    def is_endgame(self) -> bool:
        return self.empty <= _ENDGAME

    def key(self) -> Hashable:
        return solver.position_key(self.board, solver.new_edges()), self.board[rules.PASSES]

    def plays(self) -> list[Play]:
        return list(self._priors())

    def _priors(self) -> dict[Play, int]:
        board = self.board
        listed = range(policy.list_moves(board))
        return {board[policy.LISTED + n]: board[policy.PRIORS + n] for n in listed} or {NO_PLAY: 0}

    def after(self, play: Play) -> Self:
        rules.play(board := clone(self.board), play)
        return type(self)(board, self.grid)

    def spell(self, play: Play) -> str:
        return f"{_WORDS[play & 3]}-{self.grid.cells[(play >> 2) - 1]}"

    def warm_up(self, budget: Budget, random: Random) -> None:
        super().warm_up(budget, random)
        rules.leader(self.board)
        rules.largest_free(self.board)
        rules.tally(0, 0, 0, 0)
        solver.solve(clone(self.board), solver.new_memory(), NO_PLAY, 0)

    def search(
        self, budget: Budget, random: Random, noise: float = 0, width: int = 0
    ) -> Iterator[Candidate]:
        """With `noise`, in tiles, it goes by the priors alone."""
        if not self.empty:
            return self._last_flags()
        if not noise:
            return self._by_playouts(budget, random)
        priors = self._priors()
        natural = sorted(priors, key=lambda play: (-priors[play], random.random()))[: width or None]
        natural.sort(key=lambda play: random.gauss(-priors[play] / 100, noise))
        return (self._candidate([play], 0.5) for play in natural)

    def _last_flags(self) -> Iterator[Candidate]:
        """On a full board the largest region is the best, and the result is known."""
        memory = solver.new_memory()
        for play in sorted(self.plays(), key=lambda flag: -self.board[rules.FREE + (flag >> 2)]):
            winner = solver.solve(clone(self.board), memory, play, 0)
            yield self._candidate([play], float(winner == self.turn), proved=True)

    def _by_playouts(self, budget: Budget, random: Random) -> Iterator[Candidate]:
        board, tree = clone(self.board), mcts.new_tree()
        board[rules.DICE], board[rules.DICE + 1] = (
            random.getrandbits(31),
            random.randrange(1, 1 << 30),
        )
        winning = self._grow(board, tree, budget)
        first = mcts.favourite(tree)
        for node in sorted(_children(tree, 0), key=lambda n: (n != first, -tree.visits[n])):
            line = list(_main_line(tree, node))
            if tree.refuted[node] or (winning and node == first):
                yield self._candidate(line, 1.0 - tree.refuted[node], proved=True)
            else:
                yield self._candidate(
                    line, self._trusted((tree.wins[node] + 1) / (tree.visits[node] + 2))
                )

    def _grow(self, board: Ints, tree: mcts.Tree, budget: Budget) -> bool:
        """The tree names its favourite, and the solver, in turns with it, proves or refutes that.

        Returns whether the favourite is proved to win. Once all is lost the tree goes on alone, to
        find the hardest move to answer.
        """
        memory = solver.new_memory() if self.empty <= _WORTH_SOLVING else None
        while True:
            mcts.grow(board, tree, playouts := budget.batch(_BATCH))
            budget.used += playouts
            while memory and not tree.refuted[node := mcts.favourite(tree)]:
                winner = solver.solve(
                    board, memory, tree.move[node], playouts * _SOLVED_PER_PLAYOUT
                )
                if winner == self.turn:
                    return True
                if winner == solver.UNKNOWN:
                    break
                tree.refuted[node] = 1
            if budget.is_spent():
                return False

    def _trusted(self, chance: float) -> float:
        full = 1 - self.empty / len(self.grid.cells)
        trust = max(0.0, min((full - _BLIND) / (_SIGHTED - _BLIND), 1.0))
        return 0.5 + (max(1 - _SUREST, min(chance, _SUREST)) - 0.5) * trust

    def _candidate(self, line: list[Play], chance: float, proved: bool = False) -> Candidate:
        return Candidate(line, (1 - chance, chance) if self.turn else (chance, 1 - chance), proved)


def _children(tree: mcts.Tree, node: int) -> range:
    return range(tree.first[node], tree.first[node] + tree.children[node])


def _main_line(tree: mcts.Tree, node: int) -> Iterator[Play]:
    yield tree.move[node]
    while tree.children[node]:
        node = max(_children(tree, node), key=tree.visits.__getitem__)
        yield tree.move[node]


@cache
def _empty_table(grid: Grid) -> tuple[Ints, dict[Cell, int]]:
    """A table with each cell's neighbours, and each cell's number."""
    table, number = ints(policy.BOARD_SIZE), {cell: n for n, cell in enumerate(grid.cells, 1)}
    for cell, n in number.items():
        for side, other in enumerate(grid.neighbours[cell]):
            table[rules.NEIGHBOURS + 6 * n + side] = number[other]
    return table, number


def _laid_out(state: Tritium) -> Ints:
    empty, number = _empty_table(state.grid)
    table, seats = clone(empty), list(state.flags.values())
    table[rules.PASSES] = state.passes
    table[rules.TURN], table[rules.FIRST] = state.turn, seats[0] + 1 if seats else 0
    table[rules.PLACED], table[rules.VACANT] = len(state.tiles), len(number) - len(state.tiles)
    table[rules.MARGIN] = state.scores[0] - state.scores[1]
    table[rules.MOST_FLAGS] = SHORT_FORM_FLAGS if state.form == "short" else 0
    table[rules.FLAGS], table[rules.FLAGS + 1] = seats.count(0), seats.count(1)
    for n, name in enumerate(COLOURS):
        table[rules.SUPPLY + n] = state.tiles_left(name)
    table[rules.COLOUR] = len(COLOURS)  # an empty cell's head has a colour that no tile has
    for place, cell in enumerate(sorted(number, key=state.tiles.__contains__)):
        table[rules.ORDER + place], table[rules.PLACE + number[cell]] = number[cell], place
    for region in state.regions:
        head, *rest = cells = sorted(number[cell] for cell in region.cells)
        for own, following in zip(cells, [*rest, head], strict=True):
            table[rules.HEAD + own], table[rules.RING + own] = head, following
        colour = table[rules.COLOUR + head] = COLOURS.index(region.colour)
        size = table[rules.SIZE + head] = len(cells)
        majority = table[rules.MAJORITY + head] = region.flags[0] - region.flags[1]
        free = table[rules.FREE + head] = size if region.free else 0
        score = size * max(-1, min(majority, 1))
        table[rules.HELD + colour] += score
        table[rules.TALLY + head] = rules.tally(score, majority, free, size)
    return table
