"""Tritium's goal: the only move that wins an endgame."""

from collections.abc import Collection, Iterator, Mapping
from math import inf
from random import Random
from typing import NamedTuple

from games.protocol import PASS
from games.puzzles.goals.goal import Finding, Goal
from games.puzzles.puzzle import Verdict
from games.puzzles.search import Search, TooHard
from games.tritium import COLOURS, FLAG, SHORT_FORM_FLAGS, Tritium

FEWEST_EMPTY, MOST_EMPTY = 2, 9
FEWEST_CHOICES = 6
MOST_TO_READ = 130  # moves times empty cells
PROOF_BUDGET = 3_000  # positions, to tell which moves win
BUDGET = 20_000  # and to find the exact score of each


class Group(NamedTuple):
    """A region. Sets of cells are bits, and seat 0 is the solver."""

    cells: int
    colour: int
    majority: int  # the solver's flags less the opponent's
    free: bool


class Node(NamedTuple):
    mine: bool  # whether the solver is on turn
    empty: int
    groups: frozenset[Group]
    supply: tuple[int, ...]
    planted: tuple[int, int]  # by the solver, and by the opponent
    lead: int


def _worth(group: Group) -> int:
    return group.cells.bit_count() * ((group.majority > 0) - (group.majority < 0))


class Endgame(Search[Node]):
    """The score is the solver's final lead, plus one if a tie is theirs. So 1 or more wins."""

    def __init__(self, state: Tritium, solver: int, budget: float = inf) -> None:
        super().__init__(budget)
        self.solver, self.short = solver, state.form == "short"
        self.tie = int(next(iter(state.flags.values()), solver) != solver)
        self.bit = {cell: 1 << n for n, cell in enumerate(state.grid.cells)}
        self.places = [
            (cell, bit, sum(self.bit[c] for c in state.grid.neighbours[cell]))
            for cell, bit in self.bit.items()
            if cell not in state.tiles
        ]
        self.cells = state.grid.cells

    def node(self, state: Tritium) -> Node:
        groups = frozenset(
            Group(
                sum(self.bit[cell] for cell in region.cells),
                COLOURS.index(region.colour),
                region.flags[self.solver] - region.flags[1 - self.solver],
                region.free,
            )
            for region in state.regions
        )
        own = list(state.flags.values()).count(self.solver)
        return Node(
            state.turn == self.solver,
            sum(bit for cell, bit in self.bit.items() if cell not in state.tiles),
            groups,
            tuple(map(state.tiles_left, COLOURS)),
            (own, len(state.flags) - own),
            sum(map(_worth, groups)),
        )

    def result(self, node: Node) -> int | None:
        if node.empty or self.claims(node, True) or self.claims(node, False):
            return None
        return node.lead + self.tie

    def solver_moves(self, node: Node) -> bool:
        return node.mine

    def children(self, node: Node) -> list[tuple[str, Node]]:
        steps = [*self._flags(node), *self._tiles(node)]
        steps.sort(key=lambda step: step[1].lead, reverse=node.mine)
        return steps or [(PASS, node._replace(mine=not node.mine))]

    def claims(self, node: Node, mine: bool) -> list[Group]:
        """The regions in which a player could plant a flag."""
        own, other = node.planted if mine else node.planted[::-1]
        if own >= SHORT_FORM_FLAGS if self.short else own > other:
            return []
        return sorted(group for group in node.groups if group.free)

    def _flags(self, node: Node) -> Iterator[tuple[str, Node]]:
        planted = node.planted[0] + node.mine, node.planted[1] + (not node.mine)
        for group in self.claims(node, node.mine):
            claimed = Group(group.cells, group.colour, 1 if node.mine else -1, False)
            groups, lead = node.groups ^ {group, claimed}, node.lead + _worth(claimed)
            after = Node(not node.mine, node.empty, groups, node.supply, planted, lead)
            yield f"{FLAG}-{self.cells[group.cells.bit_length() - 1]}", after

    def _tiles(self, node: Node) -> Iterator[tuple[str, Node]]:
        places = [place for place in self.places if place[1] & node.empty]
        for colour, left in enumerate(node.supply):
            if not left:
                continue
            supply = (*node.supply[:colour], left - 1, *node.supply[colour + 1 :])
            alike = [group for group in node.groups if group.colour == colour]
            for cell, bit, around in places:
                joined = [group for group in alike if group.cells & around]
                cells, majority, free, lead = bit, 0, True, node.lead
                for group in joined:
                    cells |= group.cells
                    majority += group.majority
                    free &= group.free
                    lead -= _worth(group)
                grown = Group(cells, colour, majority, free)
                groups, lead = node.groups ^ {grown, *joined}, lead + _worth(grown)
                after = Node(not node.mine, node.empty ^ bit, groups, supply, node.planted, lead)
                yield f"{COLOURS[colour]}-{cell}", after


class Win(Goal[Tritium]):
    code = "tritium-win"
    boards = (
        {"size": 4, "form": "short"},
        {"size": 4, "form": "long"},
        {"size": 5, "form": "short"},
        {"size": 5, "form": "long"},
    )

    def choose(self, state: Tritium, random: Random) -> str:
        """Grows regions rather than starts them, and eases off when ahead, to keep games close."""
        rules = Endgame(state, state.turn)
        root = rules.node(state)

        def appeal(step: tuple[str, Node]) -> float:
            after = step[1]
            lead = min(after.lead, 1) - max(after.lead - 1, 0) / 2
            unclaimed = sum(group.free for group in after.groups)
            uneven = max(after.supply) - min(after.supply)
            return lead - unclaimed / 2 - uneven / 2 + 2 * random.random()

        return max(rules.children(root), key=appeal)[0]

    def suits(self, state: Tritium) -> bool:
        empty = len(state.grid.cells) - len(state.tiles)
        return FEWEST_EMPTY <= empty <= MOST_EMPTY and bool(state.flags)

    def examine(self, state: Tritium, grades: Collection[int]) -> Finding | None:
        search = Endgame(state, state.turn, PROOF_BUDGET)
        root = search.node(state)
        empty, steps = root.empty.bit_count(), search.children(root)
        if len(steps) < FEWEST_CHOICES or len(steps) * empty > MOST_TO_READ:
            return None
        if _grade(empty, True) not in grades and _grade(empty, False) not in grades:
            return None
        try:
            wins = (step for step in steps if search.reaches(step[1], 1))
            if not (win := next(wins, None)) or next(wins, None):
                return None
            grade = _grade(empty, obvious=win[1].lead > steps[2][1].lead)
            # The board does not show who planted the first flag, so the win must be on points.
            if grade not in grades or not search.reaches(win[1], 1 + search.tie):
                return None
            search.budget = BUDGET
            for _, after in steps:  # so that no try is slow to judge
                search.line(after)
        except TooHard:
            return None
        answers = (move for move in state.legal_moves() if search.node(state.play(move)) == win[1])
        return Finding(grade, _theme(root, win[1]), {"empty": empty}, tuple(answers))

    def judge(self, state: Tritium, after: Tritium, facts: Mapping[str, int]) -> Verdict:
        search = Endgame(state, state.turn)
        node = search.node(after)
        line = [move for move, _ in search.line(node)]
        for move in line:
            after = after.play(move)
        while not after.outcome:
            line.append(PASS)
            after = after.play(PASS)
        scores = {"own": after.scores[state.turn], "other": after.scores[1 - state.turn]}
        return Verdict(search.reaches(node, 1), tuple(line), scores)


def _theme(before: Node, after: Node) -> str:
    if after.empty == before.empty:
        return "flag"
    joined = len(before.groups - after.groups)
    return ("start", "grow", "merge")[min(joined, 2)]


def _grade(empty: int, obvious: bool) -> int:
    """By how far there is to read. One of the two moves that score the most at once is easy to
    guess, so with more than four empty cells it makes no puzzle, and gets grade 0."""
    if obvious:
        return {2: 1, 3: 1, 4: 2}.get(empty, 0)
    return {2: 1, 3: 2, 4: 3, 5: 4}.get(empty, 5)
