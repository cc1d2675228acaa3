"""One position: each seat's chances, and the best turns with their lines."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from random import Random

from games import lookahead
from games.ai.budget import Budget
from games.ai.engines import position_of
from games.ai.position import Chances, shares
from games.protocol import Game, State

BEST_TURNS, LONGEST_LINE = 3, 6
_CHOOSING = 0.4  # the part of the time that picks the turns. The rest weighs each of them alike
_SUREST = 0.99  # without a proof

Allowance = Callable[[float], Budget]  # makes a budget of so many seconds


@dataclass(frozen=True)
class Line:
    """The turns that best play is expected to bring, without forced passes."""

    turns: Sequence[str]
    chances: Chances
    proved: bool  # that the chances are the result of best play


def best_lines(game: Game, state: State, seconds: float, budget: Allowance = Budget) -> list[Line]:
    """The best first. The seat on turn must have a choice."""
    position = position_of(game, state)
    found = list(islice(position.search(budget(seconds * _CHOOSING), Random(0)), BEST_TURNS))
    lines = []
    for candidate in found:
        move, after = state.apply(next(position.turns(candidate.line))[0])
        rest = assess(game, after, budget(seconds * (1 - _CHOOSING) / len(found)))
        known = candidate if candidate.proved else rest
        turns = _playable(state, [move, *rest.turns])
        lines.append(Line(turns, known.chances, known.proved))
    return sorted(lines, key=lambda line: -line.chances[state.turn])


def assess(game: Game, state: State, budget: Budget) -> Line:
    if state.outcome:
        return Line([], shares(state.outcome.ranks), proved=True)
    position = position_of(game, state)
    if position.ranks:  # after a cataclysm that is due, and whose fragments may change that
        return Line([], _hedged(shares(position.ranks), state), proved=False)
    best = next(position.search(budget, Random(0)))
    turns = [move for move, _ in position.turns(best.line)]
    return Line(turns, best.chances if best.proved else _hedged(best.chances, state), best.proved)


def _hedged(chances: Chances, state: State) -> Chances:
    """A search that skips plays and plagues is never sure."""
    least, playing = 1 - _SUREST, state.playing
    part = 1 - least * len(playing)
    return tuple(least * (seat in playing) + part * own for seat, own in enumerate(chances))


def _playable(state: State, turns: Sequence[str]) -> list[str]:
    """As far as the plain rules follow: they stop at a cataclysm, and at a repetition."""
    moves = []
    with suppress(lookahead.VariationError):
        for step in islice(lookahead.follow(state, turns), LONGEST_LINE):
            moves.append(step.move)
    return moves
