"""What a game may offer in place of the common search: a search of its own, which can prove."""

from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from games.ai.budget import Budget


@dataclass(frozen=True)
class Verdict:
    move: str
    chance: float  # of the seat to move: 0 or 1 if that is proved, and otherwise neither
    endgame: bool  # so near the end that only a proof should be believed


class Engine(Protocol):
    def __call__(self, state: Any, budget: Budget, random: Random, /) -> Verdict:
        """Judge an unfinished game of two seats."""
