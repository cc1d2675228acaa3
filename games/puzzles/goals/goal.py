"""What the generator and the judge need of a goal."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from random import Random
from typing import Generic, NamedTuple, TypeVar

from games.protocol import Options, State
from games.puzzles.puzzle import Verdict

Position = TypeVar("Position", bound=State)


class Finding(NamedTuple):
    grade: int
    theme: str  # the kind of idea, so that no one kind fills a grade
    facts: Mapping[str, int]
    answers: tuple[str, ...]


class Goal(ABC, Generic[Position]):
    code: str
    boards: tuple[Options, ...]  # the generator's games take these options in turn

    @abstractmethod
    def choose(self, state: Position, random: Random) -> str:
        """The turn of a simple player, in the games that puzzles are taken from."""

    def suits(self, state: Position) -> bool:
        """Whether a played position is worth examining, and its diagram would lose nothing."""
        return True

    @abstractmethod
    def examine(self, state: Position, grades: Collection[int]) -> Finding | None:
        """The proved puzzle in a position, if it holds a good one of these grades."""

    @abstractmethod
    def judge(self, state: Position, after: Position, facts: Mapping[str, int]) -> Verdict:
        """The verdict on the turn that led from a puzzle's position to `after`."""
