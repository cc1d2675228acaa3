"""Alpha-beta search, deepened a turn at a time, for any number of seats.

One seat plays against all the others together, which with two seats is plain minimax.
"""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from random import Random
from statistics import fmean

from games.ai.budget import Budget, Spent
from games.ai.position import FastPosition, Play, shares

WIN = 10_000.0
DECIDED = WIN / 2  # no lead comes near this, so a value beyond it is a finished game
MAX_DEPTH = 40
SHORTLIST = 32  # the turns that go on to the deeper searches

Turn = tuple[Play, ...]


@dataclass(slots=True)
class _Option:
    """A whole turn at the root."""

    turn: Turn
    position: FastPosition
    bias: float
    value: float


@dataclass(slots=True)
class _Entry:
    """What is known of a position: its plays, the best first, and bounds on its value."""

    plays: list[Play]
    depth: int = -1
    low: float = -inf
    high: float = inf


class _Search:
    def __init__(self, seat: int, budget: Budget) -> None:
        self.seat, self.budget = seat, budget
        self.table: dict[Hashable, _Entry] = {}
        self.refutations: dict[tuple[int, int], Play] = {}  # by depth and seat: the last to cut

    def value(self, position: FastPosition, depth: int, alpha: float, beta: float) -> float:
        """The seat's lead `depth` turns on. Outside `alpha` to `beta` it is only a bound."""
        self.budget.charge()
        if position.ranks or (depth <= 0 and position.is_quiet()):
            return _face_value(position, self.seat)
        depth = max(depth, 0)
        entry = self._entry(position, depth)
        if entry.depth >= depth:
            if entry.low >= beta or entry.low == entry.high:
                return entry.low
            if entry.high <= alpha:
                return entry.high

        plays, ours = entry.plays, position.turn == self.seat
        best, best_play = -inf if ours else inf, plays[0]
        low, high = alpha, beta
        for play in tuple(plays):  # a line that returns here may reorder the list
            child = position.after(play)
            value = self.value(child, depth if child.mid_turn else depth - 1, low, high)
            if value > best if ours else value < best:
                best, best_play = value, play
                if ours:
                    low = max(low, value)
                else:
                    high = min(high, value)
                if low >= high:
                    self.refutations[depth, position.turn] = play
                    break

        _promote(plays, best_play)
        entry.depth = depth
        entry.low = best if best > alpha else -inf
        entry.high = best if best < beta else inf
        return best

    def _entry(self, position: FastPosition, depth: int) -> _Entry:
        key = position.key()
        entry = self.table.get(key)
        if entry is None:
            plays = position.candidates()[: position.WIDTH]
            refutation = self.refutations.get((depth, position.turn))
            if refutation is not None and refutation in plays:
                _promote(plays, refutation)
            entry = self.table[key] = _Entry(plays)
        return entry


def best_turn(
    root: FastPosition, budget: Budget, random: Random, noise: float = 0, width: int | None = None
) -> Turn:
    """The best turn found. Each is misjudged by a normal error of `noise` points.

    With a `width`, only so many of the most natural plays are thought of.
    """
    options = _options(root, random, noise, width or root.ROOT_WIDTH)[:SHORTLIST]
    best, search = options[0], _Search(root.turn, budget)
    with suppress(Spent):
        for depth in range(1, MAX_DEPTH):
            if len(options) == 1 or best.value > DECIDED or budget.is_spent():
                break
            alpha = -inf
            for option in options:
                bias = option.bias
                option.value = bias + search.value(option.position, depth, alpha - bias, inf)
                # The previous best goes first, so an unfinished round can only improve on it.
                if option.value > alpha:
                    alpha, best = option.value, option
            options.sort(key=lambda option: -option.value)
    return best.turn


def appraise(position: FastPosition, seat: int, budget: Budget) -> float:
    """The seat's lead, steadied: whoever moves last in a search looks better than they are."""
    search = _Search(seat, budget)
    values = [_Search(seat, Budget()).value(position, 0, -inf, inf)]
    with suppress(Spent):
        while len(values) < MAX_DEPTH and abs(values[-1]) < DECIDED:
            values.append(search.value(position, len(values), -inf, inf))
    return values[-1] if abs(values[-1]) > DECIDED else fmean(values[-2:])


def _options(root: FastPosition, random: Random, noise: float, width: int) -> list[_Option]:
    """The distinct turns, best first by a first look, which no budget cuts short."""
    distinct = {position.key(): (turn, position) for turn, position in _turns(root, width)}
    glance, options = _Search(root.turn, Budget()), []
    for turn, position in distinct.values():
        bias = random.gauss(0, noise)
        options.append(_Option(turn, position, bias, bias + glance.value(position, 0, -inf, inf)))
    random.shuffle(options)  # so that equal turns are chosen by lot
    return sorted(options, key=lambda option: -option.value)


def _turns(position: FastPosition, width: int) -> Iterator[tuple[Turn, FastPosition]]:
    for play in position.candidates()[:width]:
        child = position.after(play)
        if child.mid_turn:
            yield from (((play, *rest), last) for rest, last in _turns(child, width))
        else:
            yield (play,), child


def _face_value(position: FastPosition, seat: int) -> float:
    """The value without search. The lead counts at the end too, so that lost games are fought."""
    if position.ranks:
        return WIN * (2 * shares(position.ranks)[seat] - 1) + position.lead(seat)
    return position.lead(seat)


def _promote(plays: list[Play], play: Play) -> None:
    plays.remove(play)
    plays.insert(0, play)
