"""After a game: each seat's chances as it went, and the turns that changed them most.

FastPosition `i` is the one after `i` lines of the record. Each function is a short job of its own.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from math import exp
from random import Random
from statistics import fmean

from games import referee
from games.ai import search
from games.ai.budget import Budget
from games.ai.evaluators import position_of
from games.ai.position import shares
from games.protocol import Game, State
from games.record import Record

Chances = tuple[float, ...]

MAX_SUSPECTS = 8
_NOTICEABLE = 0.01  # a smaller loss of chances says nothing about a move
_SUREST = 2.5  # caps a lead, in doubts: a search that skips plays and plagues proves nothing


@dataclass(frozen=True)
class TurningPoint:
    """Line `index` left its seat with the chances `after`; `better` would have left `before`."""

    index: int
    seat: int
    played: str
    better: str
    before: float
    after: float


def survey(record: Record, positions: range, seconds: float) -> list[Chances]:
    """Each seat's chances at these positions, spending about `seconds` on each.

    Short searches zigzag with whose turn it is, so half of each estimate comes from its two
    neighbours. Chance events, departures and the end of the game stay sharp steps.
    """
    if not positions:
        return []
    states = _states(record, max(positions) + 1)

    def neighbour(index: int, other: int) -> int:
        if not 0 <= other < len(states) or not _is_move(record.lines[min(index, other)]):
            return index
        here, there = states[index], states[other]
        return index if here.outcome or there.outcome or here.playing != there.playing else other

    blends = [(neighbour(i, i - 1), i, i, neighbour(i, i + 1)) for i in positions]
    needed = set(chain(*blends))
    each = seconds * len(positions) / len(needed)
    raw = {index: _chances(record.game, states[index], each) for index in needed}
    return [tuple(map(fmean, zip(*(raw[i] for i in blend), strict=True))) for blend in blends]


def suspects(record: Record, chances: Sequence[Sequence[float]]) -> list[int]:
    """The lines where a player had a choice and lost the most by it, worst first."""
    states = _states(record, len(record.lines))
    losses = {
        index: chances[index][state.turn] - chances[index + 1][state.turn]
        for index, (line, state) in enumerate(zip(record.lines, states, strict=False))
        if _was_chosen(record.game, state, line)
    }
    worst = sorted(losses, key=lambda index: -losses[index])
    return [index for index in worst[:MAX_SUSPECTS] if losses[index] > 0]


def examine(record: Record, index: int, seconds: float) -> TurningPoint | None:
    """Look for a better turn than line `index`, and weigh the two alike."""
    game, played = record.game, record.lines[index]
    state = _states(record, index)[index]
    if not _was_chosen(game, state, played):
        return None
    position = position_of(game, state)
    turn = search.best_turn(position, Budget(seconds / 2), Random(index))
    better, improved = state.apply(position.notation(turn))
    actual = state.play(played)
    if _essence(game, improved) == _essence(game, actual):
        return None
    before, after = (_chances(game, s, seconds / 4)[state.turn] for s in (improved, actual))
    if before - after < _NOTICEABLE:
        return None
    return TurningPoint(index, state.turn, played, better, before, after)


def _states(record: Record, last: int) -> list[State]:
    steps = islice(record.steps(), last)
    return [record.game.start(record.options), *(state for _, state in steps)]


def _is_move(line: str) -> bool:
    return not line.startswith(("!", referee.RESIGN, referee.TIMEOUT, referee.DRAW))


def _was_chosen(game: Game, state: State, line: str) -> bool:
    """Whether the line is a move, and there was another."""
    return _is_move(line) and len(position_of(game, state).plays()) > 1


def _essence(game: Game, state: State) -> Hashable:
    """Equal after moves that differ only in name, such as two flags on one region."""
    return state.outcome or position_of(game, state).key()


def _chances(game: Game, state: State, seconds: float) -> Chances:
    if state.outcome:
        return shares(state.outcome.ranks)
    position, playing = position_of(game, state), state.playing
    if game.seats == 2:
        lead = search.appraise(position, 0, Budget(seconds))
        leads = {0: lead, 1: -lead}
    else:
        each = seconds / len(playing)
        leads = {seat: search.appraise(position, seat, Budget(each)) for seat in playing}
    odds = [0.0] * game.seats
    for seat, lead in leads.items():
        odds[seat] = exp(max(-_SUREST, min(lead / position.doubt(), _SUREST)))
    return tuple(own / sum(odds) for own in odds)
