"""What the searches need from a game: fast positions that can judge themselves."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import ClassVar, Self

from games.protocol import PASS

Play = tuple[int, ...]  # each game has its own encoding
NO_PLAY: Play = ()  # a pass


class FastPosition(ABC):
    """A position that is never changed once `after` has returned it. It knows no chance events.

    Leads are counted in the game's own points: tiles, pieces or material.
    """

    __slots__ = ("ranks", "turn")

    turn: int
    ranks: tuple[int, ...] | None  # as in `Outcome`, once the game is over

    ROOT_WIDTH: ClassVar[int]  # how many candidates the search tries for its own turn
    WIDTH: ClassVar[int]  # and how many further down
    SLIP: ClassVar[float]  # by how many points a beginner misjudges a turn

    @property
    def mid_turn(self) -> bool:
        """Whether the seat on turn has made a play and may make another."""
        return False

    @abstractmethod
    def key(self) -> Hashable:
        """Equal for positions that have the same future."""

    @abstractmethod
    def plays(self) -> list[Play]:
        """Every legal play, the pass included."""

    @abstractmethod
    def after(self, play: Play) -> Self: ...

    @abstractmethod
    def spell(self, play: Play) -> str:
        """The notation of a play that is not a pass."""

    @abstractmethod
    def candidates(self) -> list[Play]:
        """The plays worth a look, the most promising first. Never empty."""

    @abstractmethod
    def lead(self, seat: int) -> float:
        """How far ahead the seat is likely to end up."""

    @abstractmethod
    def doubt(self) -> float:
        """The gap between two seats' leads that makes one e times as likely to win.

        Only the review uses it. Fit it to the results of self-play.
        """

    def is_quiet(self) -> bool:
        """Whether `lead` can be trusted here. If not, the search looks one turn further."""
        return True

    def random_play(self, random: Random) -> Play:
        """Any legal play, each as likely as any other."""
        return random.choice(self.plays())

    def notation(self, turn: Iterable[Play]) -> str:
        return ",".join(self.spell(play) if play else PASS for play in turn)


def shares(ranks: Sequence[int]) -> tuple[float, ...]:
    """Each seat's part of the win. Those who come first together split it."""
    return tuple((rank == 1) / ranks.count(1) for rank in ranks)
