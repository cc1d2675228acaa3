"""Building a move one choice at a time, for any game."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.notation import steps
from games.protocol import PASS, Event, IllegalMove, Outcome, State

Path = tuple[str, ...]


@dataclass(frozen=True)
class Stage:
    """Where some choices lead: to further `options`, or to a whole `move`."""

    path: Path  # the choices so far, with those that had no alternative filled in
    back: Path | None  # the choices before the last real one
    options: tuple[str, ...] = ()
    draft: str | None = None  # the plays that are complete, in a turn that can go on
    move: str | None = None

    @property
    def open_play(self) -> Path:
        """The choices made since the last complete play."""
        return self.path[len(steps(self.draft)) :] if self.draft else self.path


def stage(state: State, choices: Sequence[str]) -> Stage:
    moves = {steps(move): move for move in state.legal_moves()}
    if state.may_pass:
        moves[(PASS,)] = PASS
    path: Path = ()
    back, draft = None, None
    while True:
        if path in moves:
            if not (longer := state.follow_ups(moves[path])):
                return Stage(path, back, move=moves[path])
            draft, moves = moves[path], {steps(move): move for move in longer}
        options = tuple(dict.fromkeys(each[len(path)] for each in moves))
        if len(path) >= len(choices) and len(options) != 1:
            return Stage(path, back, options, draft)
        choice = choices[len(path)] if len(path) < len(choices) else options[0]
        if choice not in options:
            raise IllegalMove("not-offered")
        back = path if len(options) > 1 else back
        path = (*path, choice)
        moves = {each: move for each, move in moves.items() if each[: len(path)] == path}


@dataclass(frozen=True)
class Play:
    """A way from a stage to the end of a play, and what that play alone would do."""

    path: Path
    move: str  # with any play that came before it
    events: tuple[Event, ...]
    gains: tuple[int, ...]  # to each seat's score
    outcome: Outcome | None


def plays(state: State, reached: Stage) -> list[Play]:
    """Every play that goes on from a stage. Passing is none."""
    if not reached.options:
        return []
    draft, found = reached.draft, []
    before = state.preview(draft) if draft else state
    told, scores = len(before.events) if draft else 0, before.scores
    for move in state.follow_ups(draft) if draft else state.legal_moves():
        path = steps(move)
        if path[: len(reached.path)] == reached.path and path[-1] != PASS:
            after = state.preview(move)
            gains = tuple(new - old for new, old in zip(after.scores, scores, strict=True))
            found.append(Play(path, move, after.events[told:], gains, after.outcome))
    return found
