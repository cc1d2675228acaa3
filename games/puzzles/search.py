"""Exhaustive search: the solver wants the highest score, and everyone else the lowest."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from math import inf
from typing import Generic, TypeVar

Node = TypeVar("Node", bound=Hashable)


class TooHard(Exception):
    """The proof needs more positions than it was allowed."""


class Search(ABC, Generic[Node]):
    """Asks only whether a score can be forced, and remembers the bounds that it proves."""

    def __init__(self, budget: float = inf) -> None:
        self.budget, self.visited = budget, 0
        self._bounds: dict[Node, tuple[float, float]] = {}

    @abstractmethod
    def result(self, node: Node) -> int | None:
        """The score, if play stops here."""

    @abstractmethod
    def solver_moves(self, node: Node) -> bool: ...

    @abstractmethod
    def children(self, node: Node) -> Iterable[tuple[str, Node]]:
        """Every different move, or the forced pass, with where it leads. Likely ones first."""

    def reaches(self, node: Node, score: int) -> bool:
        """Whether the solver can force at least this score."""
        self.visited += 1
        if self.visited > self.budget:
            raise TooHard
        if (result := self.result(node)) is not None:
            return result >= score
        low, high = self._bounds.get(node, (-inf, inf))
        if not low < score <= high:
            return score <= low
        outcomes = (self.reaches(child, score) for _, child in self.children(node))
        reached = any(outcomes) if self.solver_moves(node) else all(outcomes)
        self._bounds[node] = (score, high) if reached else (low, score - 1)
        return reached

    def value(self, node: Node) -> int:
        """The score with best play by everyone."""
        score = 0
        while self.reaches(node, score + 1):
            score += 1
        while not self.reaches(node, score):
            score -= 1
        return score

    def line(self, node: Node) -> list[tuple[str, Node]]:
        """Best play by everyone, until play stops."""
        score, line = self.value(node), []
        while self.result(node) is None:
            if self.solver_moves(node):
                best = (step for step in self.children(node) if self.reaches(step[1], score))
            else:
                best = (s for s in self.children(node) if not self.reaches(s[1], score + 1))
            line.append(next(best))
            node = line[-1][1]
        return line
