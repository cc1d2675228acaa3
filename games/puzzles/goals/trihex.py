"""TriHex's goal: a quiet move that wins material through compulsory captures."""

from bisect import bisect
from collections.abc import Collection, Iterator, Mapping
from math import inf
from random import Random
from typing import NamedTuple

from games import notation
from games.ai.trihex.position import TriHexPosition
from games.puzzles.goals.goal import Finding, Goal
from games.puzzles.puzzle import Verdict
from games.puzzles.search import Search, TooHard
from games.trihex import TriHex
from games.trihex.board import (
    CENTRE,
    GRID,
    SEATS,
)
from games.trihex.position import WARNING_AT

FEWEST_CHOICES = 6
LONGEST_LINE = 11
BUDGET = 15_000  # positions, to find the exact score of every move
GRADE_STARTS = (7, 9, 11, 15)  # the points at which grades 2 to 5 begin


class Node(NamedTuple):
    position: TriHexPosition
    taken: int = 0
    lost: int = 0
    struck: bool = False  # whether the solver has just captured


class Exchange(Search[Node]):
    """The score is what the solver takes less what they lose, until the count stops."""

    def __init__(self, solver: int, budget: float = inf) -> None:
        super().__init__(budget)
        self.solver = solver

    def result(self, node: Node) -> int | None:
        position = node.position
        if position.turn == self.solver:
            goes_on = position.can_capture(self.solver)
        else:
            goes_on = position.is_playing(self.solver) and (not node.struck or self.tense(position))
        return None if goes_on and not position.ranks else node.taken - node.lost

    def tense(self, position: TriHexPosition) -> bool:
        """Whether either opponent would have a capture, if it were their turn."""
        return any(position.can_capture(seat) for seat in SEATS if seat != self.solver)

    def solver_moves(self, node: Node) -> bool:
        return node.position.turn == self.solver

    def children(self, node: Node) -> Iterator[tuple[str, Node]]:
        position, own = node.position, self.solver_moves(node)
        moves = [(position.notation([play]), play) for play in position.plays()]
        for move, play in sorted(moves, key=lambda each: _order(each[0])):
            taken = sum(position.losses(play, seat) for seat in SEATS) if own else 0
            lost = 0 if own else position.losses(play, self.solver)
            after = Node(position.after(play), node.taken + taken, node.lost + lost, taken > 0)
            yield move, after


def _order(move: str) -> tuple[int, str]:
    """Long chains first, then by the piece's cell. Of equal moves, the main line has the first."""
    return -move.count("x"), notation.steps(move)[0]


def _theme(solver: int, jumps: list[tuple[int, int]], gain: int) -> str:
    """`jumps` has the seat and the length of each capture in the main line."""
    if len({seat for seat, _ in jumps}) == len(SEATS):
        return "relay"
    if any(seat == solver and length > 1 for seat, length in jumps):
        return "chain"
    return "prize" if gain > 1 else "trade"


class Material(Goal[TriHex]):
    code = "trihex-material"
    boards = ({},)

    def choose(self, state: TriHex, random: Random) -> str:
        """Takes the longest chain. Otherwise drifts to the middle, and seldom leaves a capture."""
        moves, search = state.legal_moves(), Exchange(state.turn)
        if state.ruined or state.captures:
            return max(moves, key=lambda move: move.count("x"))
        steps = dict(search.children(Node(TriHexPosition.of(state))))

        def appeal(move: str) -> float:
            source, target = move.split("-")
            nearer = GRID.distance(source, CENTRE) - GRID.distance(target, CENTRE)
            return nearer - 3 * search.tense(steps[move].position) + 3 * random.random()

        return max(random.sample(moves, min(len(moves), 5)), key=appeal)

    def suits(self, state: TriHex) -> bool:
        counting = state.ruined or state.calm >= WARNING_AT or any(state.blocked)
        return not (counting or state.captures) and len(state.playing) == 3

    def examine(self, state: TriHex, grades: Collection[int]) -> Finding | None:
        search = Exchange(state.turn, BUDGET)
        steps = list(search.children(Node(TriHexPosition.of(state))))
        if len(steps) < FEWEST_CHOICES:
            return None
        try:
            offers = [step for step in steps if search.tense(step[1].position)]
            win = next((step for step in offers if search.reaches(step[1], 1)), None)
            if not win or any(search.reaches(step[1], 1) for step in steps if step is not win):
                return None
            line = search.line(win[1])
            movers = [node.position.turn for _, node in (win, *line)]
            jumps = [
                (seat, m.count("x")) for seat, (m, _) in zip(movers, line, strict=False) if "x" in m
            ]
            # The gain must come of an opponent's compulsory capture, and must not be left hanging.
            if (
                jumps[0][0] == state.turn
                or search.tense(line[-1][1].position)
                or len(line) > LONGEST_LINE
            ):
                return None
            points = len(jumps) + sum(count for _, count in jumps) + len(offers) // 2
            grade = 1 + bisect(GRADE_STARTS, points)
            if grade not in grades:
                return None
            for _, after in steps:  # so that no try is slow to judge
                search.line(after)
            gain = search.value(win[1])
            return Finding(grade, _theme(state.turn, jumps, gain), {"gain": gain}, (win[0],))
        except TooHard:
            return None

    def judge(self, state: TriHex, after: TriHex, facts: Mapping[str, int]) -> Verdict:
        search = Exchange(state.turn)
        line = search.line(Node(TriHexPosition.of(after)))
        end = line[-1][1]
        counts = {"gain": end.taken - end.lost, "taken": end.taken, "lost": end.lost}
        return Verdict(counts["gain"] >= facts["gain"], tuple(move for move, _ in line), counts)
