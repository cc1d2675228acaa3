"""Tritium's goal: the only move that wins an endgame."""

from collections.abc import Collection, Mapping
from math import inf
from random import Random

from games.ai.tritium.position import TritiumPosition
from games.puzzles.goals.goal import Finding, Goal
from games.puzzles.puzzle import Verdict
from games.puzzles.search import Search, TooHard
from games.tritium import Tritium

FEWEST_EMPTY, MOST_EMPTY = 2, 9
FEWEST_CHOICES = 6
MOST_TO_READ = 130  # moves times empty cells
PROOF_BUDGET = 3_000  # positions, to tell which moves win
BUDGET = 20_000  # and to find the exact score of each


class Endgame(Search[TritiumPosition]):
    """The score is the solver's final lead, plus one if a tie is theirs. So 1 or more wins."""

    def __init__(self, state: Tritium, budget: float = inf) -> None:
        super().__init__(budget)
        self.solver = state.turn
        self.tie = int(next(iter(state.flags.values()), self.solver) != self.solver)

    def lead(self, node: TritiumPosition) -> int:
        return -node.margin if self.solver else node.margin

    def result(self, node: TritiumPosition) -> int | None:
        return self.lead(node) + self.tie if not node.empty and node.ranks else None

    def solver_moves(self, node: TritiumPosition) -> bool:
        return node.turn == self.solver

    def children(self, node: TritiumPosition) -> list[tuple[str, TritiumPosition]]:
        steps = [(node.notation([play]), node.after(play)) for play in node.plays()]
        return sorted(steps, key=lambda step: step[1].margin, reverse=not node.turn)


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
        search = Endgame(state)

        def appeal(step: tuple[str, TritiumPosition]) -> float:
            after, lead = step[1], search.lead(step[1])
            eased = min(lead, 1) - max(lead - 1, 0) / 2
            uneven = max(after.supply) - min(after.supply)
            return eased - after.free_regions / 2 - uneven / 2 + 2 * random.random()

        return max(search.children(TritiumPosition.of(state)), key=appeal)[0]

    def suits(self, state: Tritium) -> bool:
        empty = len(state.grid.cells) - len(state.tiles)
        return FEWEST_EMPTY <= empty <= MOST_EMPTY and bool(state.flags)

    def examine(self, state: Tritium, grades: Collection[int]) -> Finding | None:
        search, root = Endgame(state, PROOF_BUDGET), TritiumPosition.of(state)
        empty, steps = root.empty, search.children(root)
        if len(steps) < FEWEST_CHOICES or len(steps) * empty > MOST_TO_READ:
            return None
        if _grade(empty, True) not in grades and _grade(empty, False) not in grades:
            return None
        try:
            wins = (step for step in steps if search.reaches(step[1], 1))
            if not (win := next(wins, None)) or next(wins, None):
                return None
            grade = _grade(empty, obvious=search.lead(win[1]) > search.lead(steps[2][1]))
            # The board does not show who planted the first flag, so the win must be on points.
            if grade not in grades or not search.reaches(win[1], 1 + search.tie):
                return None
            search.budget = BUDGET
            for _, after in steps:  # so that no try is slow to judge
                search.line(after)
        except TooHard:
            return None
        won = state.play(win[0])
        answers = (m for m in state.legal_moves() if {*state.play(m).regions} == {*won.regions})
        return Finding(grade, _theme(state, won), {"empty": empty}, tuple(answers))

    def judge(self, state: Tritium, after: Tritium, facts: Mapping[str, int]) -> Verdict:
        search, node = Endgame(state), TritiumPosition.of(after)
        line = [move for move, _ in search.line(node)]
        for move in line:
            after = after.play(move)
        scores = {"own": after.scores[state.turn], "other": after.scores[1 - state.turn]}
        return Verdict(search.reaches(node, 1), tuple(line), scores)


def _theme(before: Tritium, after: Tritium) -> str:
    if after.tiles == before.tiles:
        return "flag"
    joined = len(before.regions) + 1 - len(after.regions)
    return ("start", "grow", "merge")[min(joined, 2)]


def _grade(empty: int, obvious: bool) -> int:
    """By how far there is to read. One of the two moves that score the most at once is easy to
    guess, so with more than four empty cells it makes no puzzle, and gets grade 0."""
    if obvious:
        return {2: 1, 3: 1, 4: 2}.get(empty, 0)
    return {2: 1, 3: 2, 4: 3, 5: 4}.get(empty, 5)
