"""After a game: each seat's chances as it went, and the turns that changed them most.

Position `i` is the one after `i` lines of the record. Each function is a short job of its own.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from random import Random
from statistics import fmean

from games import referee
from games.ai.analysis import assess
from games.ai.budget import Budget
from games.ai.engines import position_of
from games.ai.position import Chances
from games.protocol import Game, State
from games.record import Record

MAX_SUSPECTS = 8
NOTICEABLE = 0.1  # the least loss of chances that is a turning point
_CLEAR = 0.15  # the loss that must be seen, since the largest of several estimates is too large
_OPEN = 0.8  # of an even share: with less before a move, the game was as good as lost already
_DECIDED = 0.6  # and with more after it, the player was still winning


@dataclass(frozen=True)
class TurningPoint:
    """Line `index` left its seat with the chances `after`; `better` would have left `before`."""

    index: int
    seat: int
    played: str
    better: str
    before: float
    after: float
    proved: bool = False  # `better` wins and `played` loses, whatever is played next


def survey(record: Record, positions: range, seconds: float) -> list[Chances]:
    """Each seat's chances at these positions, spending about `seconds` on each.

    Short searches zigzag with whose turn it is, so half of each estimate comes from its two
    neighbours. Chance events, departures, proofs and the end of the game stay sharp steps.
    """
    if not positions:
        return []
    states = _states(record, max(positions) + 1)

    def neighbour(index: int, other: int) -> int:
        if not 0 <= other < len(states) or not is_move(record.lines[min(index, other)]):
            return index
        here, there = states[index], states[other]
        return index if here.outcome or there.outcome or here.playing != there.playing else other

    blends = [(neighbour(i, i - 1), i, i, neighbour(i, i + 1)) for i in positions]
    needed = set(chain(*blends))
    each = seconds * len(positions) / len(needed)
    raw = {index: _chances(record.game, states[index], each) for index in needed}

    def smoothed(index: int, blend: Sequence[int]) -> Chances:
        rows = (raw[index if 1 in (*raw[index], *raw[i]) else i] for i in blend)
        return tuple(map(fmean, zip(*rows, strict=True)))

    return list(map(smoothed, positions, blends))


def suspects(record: Record, chances: Sequence[Sequence[float]], first: int = 0) -> list[int]:
    """The lines from `first` on where a player had a choice and lost most by it, worst first."""
    states = _states(record, len(record.lines))
    losses = {
        index: chances[index][state.turn] - chances[index + 1][state.turn]
        for index, (line, state) in enumerate(zip(record.lines, states, strict=False))
        if index >= first and _was_chosen(record.game, state, line)
    }
    worst = sorted(losses, key=lambda index: -losses[index])
    return [index for index in worst[:MAX_SUSPECTS] if losses[index] > 0]


def examine(record: Record, index: int, seconds: float) -> TurningPoint | None:
    """Look for a better turn than line `index`, and weigh the two alike."""
    game, played = record.game, record.lines[index]
    state = _states(record, index)[index]
    if not _was_chosen(game, state, played):
        return None
    position, seat = position_of(game, state), state.turn
    best = next(position.search(Budget(seconds / 2), Random(index)))
    better, improved = state.apply(next(position.turns(best.line))[0])
    actual = state.play(played)
    if (best.proved and not best.chances[seat]) or _essence(game, improved) == _essence(
        game, actual
    ):
        return None
    # Afresh, since the search's favourite is partly the one that was luckiest.
    hoped = best if best.proved else assess(game, improved, Budget(seconds / 2))
    got = assess(game, actual, Budget(seconds if best.proved else seconds / 2))
    before, after = hoped.chances[seat], got.chances[seat]
    proved = hoped.proved and got.proved and (before, after) == (1, 0)
    turned = before - after >= _CLEAR and before >= _OPEN / len(state.playing) and after <= _DECIDED
    if proved or (turned and not position.is_endgame):
        return TurningPoint(index, seat, played, better, before, after, proved)
    return None


def reconciled(
    chances: Sequence[Chances], points: Sequence[TurningPoint]
) -> tuple[list[Chances], list[TurningPoint]]:
    """The chart and its turning points, in the order of play, with the same figures in both.

    A turning point was searched for longer, so its figures replace the survey's. Two in a row share
    a position. A proof settles its figure, or else the point listed first; the other must still
    be a loss by that figure.
    """
    chart, kept = list(chances), []
    settled: set[int] = set()
    for point in sorted(points, key=lambda point: not point.proved):
        rows = {
            at: chart[at] if at in settled else _with(chart[at], point.seat, round(chance, 2))
            for at, chance in enumerate((point.before, point.after), point.index)
        }
        before, after = (row[point.seat] for row in rows.values())
        if round(before - after, 2) >= NOTICEABLE:
            chart[point.index : point.index + 2] = rows.values()
            settled.update(rows)
            kept.append(replace(point, before=before, after=after))
    return chart, sorted(kept, key=lambda point: point.index)


def _with(row: Chances, seat: int, chance: float) -> Chances:
    """One seat's chance changed, and the rest shared among the others as before."""
    others = [0 if n == seat else own for n, own in enumerate(row)]
    others = others if any(others) else [n != seat for n in range(len(row))]
    return tuple(
        chance if n == seat else (1 - chance) * own / sum(others) for n, own in enumerate(others)
    )


def is_move(line: str) -> bool:
    return not line.startswith(("!", referee.RESIGN, referee.TIMEOUT, referee.DRAW))


def _states(record: Record, last: int) -> list[State]:
    steps = islice(record.steps(), last)
    return [record.game.start(record.options), *(state for _, state in steps)]


def _was_chosen(game: Game, state: State, line: str) -> bool:
    """Whether the line is a move, and there was another."""
    return is_move(line) and len(position_of(game, state).plays()) > 1


def _essence(game: Game, state: State) -> object:
    """Equal after moves that differ only in name, such as two flags on one region."""
    return state.outcome or position_of(game, state)


def _chances(game: Game, state: State, seconds: float) -> Chances:
    return assess(game, state, Budget(seconds)).chances
