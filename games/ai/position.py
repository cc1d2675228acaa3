"""What an engine offers to the levels, the analysis and the puzzles."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, Self

from games.ai.budget import Budget
from games.protocol import PASS

Play = int  # each game has its own encoding
NO_PLAY = 0  # a pass
Turn = tuple[Play, ...]
Chances = tuple[float, ...]  # of coming first, by seat


class Candidate(NamedTuple):
    """A turn that a search has looked at."""

    line: Sequence[Play]  # the turn's plays, and those that it expects to follow
    chances: Chances
    proved: bool = False  # whatever is played next


class Position(ABC):
    """A position that is never changed once it is made. It knows no chance events."""

    @classmethod
    @abstractmethod
    def of(cls, state: Any, /) -> Self: ...

    @property
    @abstractmethod
    def turn(self) -> int: ...

    @property
    @abstractmethod
    def ranks(self) -> tuple[int, ...] | None:
        """As in `Outcome`, once the game is over."""

    @property
    def mid_turn(self) -> bool:
        """Whether the seat on turn has made a play and may make another."""
        return False

    @property
    def is_endgame(self) -> bool:
        """Whether the end is so near that only a proof should be believed."""
        return False

    @abstractmethod
    def key(self) -> Hashable:
        """Equal for positions that have the same future."""

    @cached_property
    def _key(self) -> Hashable:
        return self.key()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    @abstractmethod
    def plays(self) -> list[Play]:
        """Every legal play, the pass included. Two that differ only in name count as one."""

    @abstractmethod
    def after(self, play: Play) -> Self: ...

    @abstractmethod
    def spell(self, play: Play) -> str:
        """The notation of a play that is not a pass."""

    @abstractmethod
    def search(
        self, budget: Budget, random: Random, noise: float = 0, width: int = 0
    ) -> Iterator[Candidate]:
        """The most promising turns, best first.

        With `noise`, each is misjudged by about so much. With a `width`, it considers so many of
        the most natural plays.
        """

    def warm_up(self, budget: Budget, random: Random) -> None:
        """Call each compiled function once."""
        self.after(self.plays()[0]).key()
        next(self.search(budget, random))

    def notation(self, turn: Iterable[Play]) -> str:
        return ",".join(self.spell(play) if play else PASS for play in turn)

    def turns(self, line: Iterable[Play]) -> Iterator[tuple[str, Self]]:
        """The whole turns in a line of plays, each with where it leads."""
        start = position = self
        turn: list[Play] = []
        for play in line:
            turn.append(play)
            if not (position := position.after(play)).mid_turn:
                yield start.notation(turn), position
                start, turn = position, []


def shares(ranks: Sequence[int]) -> Chances:
    """Each seat's part of the win. Those who come first together split it."""
    return tuple((rank == 1) / ranks.count(1) for rank in ranks)
