"""What a lesson is made of, and what becomes of a move that is tried in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from games import lookahead, referee
from games.protocol import Event, Game, Options, State

RIGHT, WRONG = "right", "wrong"


@dataclass(frozen=True)
class Case:
    """Some of a step's moves, with one explanation. A move must meet every condition."""

    name: str
    moves: str = "*"  # patterns with `*` and `?`, separated by spaces
    takes: int = 0  # from the others' scores, at least
    wins: bool = False
    then: Sequence[str] = ()  # the lines of a record that follow, without any forced pass

    def covers(self, before: State, move: str, after: State) -> bool:
        lost = [old - new for old, new in zip(before.scores, after.scores, strict=True)]
        won = after.outcome is not None and after.outcome.ranks[before.turn] == 1
        return (
            any(fnmatchcase(move, pattern) for pattern in self.moves.split())
            and (not self.takes or sum(lost) - lost[before.turn] >= self.takes)
            and (won or not self.wins)
        )


@dataclass(frozen=True)
class Step:
    name: str
    position: State
    answer: str  # the one that is shown to whoever asks
    cases: Sequence[Case]  # the first that covers a move explains it


@dataclass(frozen=True)
class Attempt:
    move: str
    case: str
    state: State  # once all that follows has happened
    events: tuple[Event, ...]

    @property
    def right(self) -> bool:
        return self.case == RIGHT


@dataclass(frozen=True)
class Lesson:
    game: Game
    steps: Sequence[Step]
    first_game: Options = field(default_factory=dict)

    def attempt(self, step: Step, text: str) -> Attempt:
        """Raises RulesError for a move that the rules refuse."""
        move, state = step.position.apply(text)
        covering = (case for case in step.cases if case.covers(step.position, move, state))
        case, events = next(covering, Case(WRONG)), state.events
        for line in case.then:
            state, passing, _ = lookahead.settled(state)
            state = referee.apply_line(self.game, state, line)[1]
            events += (*passing, *state.events)
        state, passing, _ = lookahead.settled(state)
        return Attempt(move, case.name, state, (*events, *passing))
