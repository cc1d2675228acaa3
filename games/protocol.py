"""What every game offers to the rest of the program.

Seats count from 0 here, and from 1 wherever people read them. A move is its canonical notation.
A turn of several plays joins them with commas.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, ClassVar, Self

from games.hexgrid import Cell, Grid

PASS = "pass"

Value = str | int
Options = Mapping[str, Value]


class RulesError(ValueError):
    """Input that the rules refuse. `code` and `facts` select and fill a sentence elsewhere."""

    def __init__(self, code: str, *, nearest: str | None = None, **facts: Value) -> None:
        super().__init__(code)
        self.code, self.nearest, self.facts = code, nearest, facts


class MalformedMove(RulesError):
    """Text that is not a move of this game."""


class IllegalMove(RulesError):
    """A move or event that this position does not allow. `nearest` is a legal move like it."""


@dataclass(frozen=True)
class Event:
    """One thing that a move or a chance event did, for messages and pictures to tell."""

    kind: str
    seat: int | None = None
    cells: tuple[Cell, ...] = ()
    facts: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class Outcome:
    """`ranks` has one entry a seat: 1 is best, and equals share."""

    ranks: tuple[int, ...]
    reason: str

    @classmethod
    def by(cls, merits: Sequence[Any], reason: str) -> Self:
        """Rank seats by any comparable merit, the greatest first."""
        return cls(tuple(1 + sum(other > own for other in merits) for own in merits), reason)


@dataclass(frozen=True, kw_only=True)
class State(ABC):
    """An immutable position. `events` tells what the step that led here did."""

    # The words people may type in a move, and the notation's word for each ("" adds nothing).
    spellings: ClassVar[Mapping[str, str]] = {}

    turn: int = 0
    outcome: Outcome | None = None
    events: tuple[Event, ...] = field(default=(), compare=False)

    @property
    @abstractmethod
    def grid(self) -> Grid: ...

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]: ...

    @property
    def counting(self) -> str:
        """A code for what `scores` counts, in a form of the game where that is not the usual."""
        return ""

    @abstractmethod
    def _moves(self) -> list[str]:
        """The legal moves of an unfinished game."""

    @abstractmethod
    def _apply(self, text: str) -> tuple[str, Self]:
        """Read and make a move in an unfinished game."""

    @property
    def to_move(self) -> int | None:
        return None if self.outcome else self.turn

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that have not been eliminated."""
        return tuple(range(len(self.scores)))

    @property
    def may_pass(self) -> bool:
        return self.must_pass

    @property
    def must_pass(self) -> bool:
        return not self.outcome and not self._moves()

    @property
    def cautions(self) -> tuple[Event, ...]:
        """What the player on turn should be told of the position, and not only shown."""
        return ()

    def legal_moves(self) -> list[str]:
        """Every move but `pass`. Where a turn has several plays, the first plays."""
        return [] if self.outcome else self._moves()

    def follow_ups(self, move: str) -> list[str]:
        """The whole turns that begin with this legal move. Empty when it is one already."""
        return []

    def apply(self, text: str) -> tuple[str, Self]:
        """Make a move as a person typed it. Returns its notation and the next position."""
        self.require_unfinished()
        return self._apply(text)

    def play(self, text: str) -> Self:
        return self.apply(text)[1]

    def preview(self, move: str) -> Self:
        """The position after a move, without ending a turn that could go on."""
        return self.play(move)

    def roll(self, random: Random) -> str | None:
        """Draw the chance event that comes before this turn, as its record line, if any does."""
        return None

    @property
    def fated(self) -> bool:
        """Whether an event is due that no luck could avoid."""
        return False

    def spared(self) -> Self:
        """This position, for thinking ahead as if every roll were quiet."""
        return self

    @property
    @abstractmethod
    def arrangement(self) -> Hashable:
        """What stands on the board, in whichever order it came there."""

    def befall(self, text: str) -> tuple[str, Self]:
        """Undergo a chance event. Returns its record line and the next position."""
        raise IllegalMove("no-chance")

    def without(self, seat: int, reason: str) -> Self:
        """The position after a seat resigns or runs out of time."""
        outcome = Outcome.by([other != seat for other in self.playing], reason)
        return replace(self, outcome=outcome, events=(Event(reason, seat),))

    def drawn(self) -> Self:
        """The position after everyone still playing agrees to a draw."""
        outcome = Outcome((1,) * len(self.scores), "agreement")
        return replace(self, outcome=outcome, events=(Event("draw"),))

    def require_unfinished(self) -> None:
        if self.outcome:
            raise IllegalMove("game-over")


@dataclass(frozen=True)
class Option:
    name: str
    values: tuple[Value, ...]
    default: Value
    hosted: Value | None = None  # what a newly hosted game gets, if that is not the default
    added: bool = False  # after the game was released, so a record that lacks it stays as it is


@dataclass(frozen=True)
class Game:
    """A game's fixed facts, and the way to its first position."""

    name: str
    seats: int
    setup: Callable[..., State]
    options: tuple[Option, ...] = ()
    draws: bool = True
    rules_version: int = 1

    @property
    def key(self) -> tuple[str, int]:
        """What its rules, its scene and its evaluator are listed under."""
        return self.name, self.rules_version

    def complete(self, given: Options) -> dict[str, Value]:
        """Check options, which may be given as text, and fill in the defaults."""
        known = {option.name: option for option in self.options}
        chosen = {option.name: option.default for option in self.options if not option.added}
        for name, value in given.items():
            if name not in known:
                raise RulesError("no-such-option", game=self.name, option=name)
            spelled = {str(allowed): allowed for allowed in known[name].values}
            if str(value) not in spelled:
                raise RulesError(
                    "bad-option", game=self.name, option=name, allowed=", ".join(spelled)
                )
            chosen[name] = spelled[str(value)]
        return chosen

    def hosted(self, given: Options) -> dict[str, Value]:
        """Every option of a game that is about to be hosted."""
        usual = {o.name: o.default if o.hosted is None else o.hosted for o in self.options}
        return self.complete({**usual, **given})

    def start(self, options: Options | None = None) -> State:
        return self.setup(**self.complete(options or {}))
