"""Tricouleur for the search: a bitboard for each seat and kind.

A play is (source, target). Kinds are numbered so that each beats the one before it.
"""

from collections import Counter
from collections.abc import Hashable, Mapping
from functools import cache, lru_cache
from itertools import chain, product
from math import copysign, sqrt
from random import Random
from typing import Self

from games.ai.bitboard import Layout, draw, layout_of, members
from games.ai.position import NO_PLAY, FastPosition, Play
from games.hexgrid import DIRECTIONS, SECOND_RING, Cell
from games.protocol import Outcome
from games.tricouleur import KINDS, STALL, Piece, Tricouleur

_Army = tuple[int, ...]  # by kind
_Armies = tuple[_Army, _Army]

# Rounded from least-squares fits to how games of self-play went on. On an open board a piece
# counts for little: what matters is to keep every kind, and to have prey for each.
_COUNT_DISCOUNT = 0.7
_KIND, _PREY = 6.0, 0.6
_PREY_WITHIN_FIVE, _PREY_WITHIN_SEVEN = 0.7, 1.8
_THREAT_ON_TURN, _THREAT_OFF_TURN = 1.2, 0.45
_REMOVAL_PART = 0.3  # a threat to remove, against one to recolour
_MIXED_REACH = 0.26  # for a cell that a second or a third kind can reach
_TEMPO = 0.7
_LATE = 6  # the empty cells at which all this has lost half its worth
_HORIZON = 12  # the turns over which it pays off

_HURRY = 1.0  # for each piece of a lead too large to lose, so that the leader fills the board
_SCARCITY = 4  # how much more a hit is worth on the last piece of a kind


class TricouleurPosition(FastPosition):
    """Of the repetition rule it knows the boards that the game itself has already seen twice."""

    __slots__ = (
        *("armies", "empty", "last_straws", "layout", "opening", "passed", "patience", "peaks"),
        "spent",
    )

    ROOT_WIDTH, WIDTH, SLIP = 16, 6, 4.0

    layout: Layout
    armies: _Armies
    empty: int
    spent: int  # in mid-turn: the pieces that may not make the second play
    opening: bool
    passed: bool
    patience: int | None
    peaks: tuple[int, ...]
    last_straws: frozenset[tuple[int, _Armies]]  # a seat to move and a board that end the game

    @classmethod
    def of(cls, state: Tricouleur) -> Self:
        self = cls()
        layout = self.layout = layout_of(state.grid)
        self.turn, self.ranks, self.spent = state.turn, None, 0
        self.opening, self.passed = state.opening, bool(state.passes)
        self.patience, self.peaks = state.patience, state.peaks
        self.armies = _armies(layout, state.pieces)
        self.empty = layout.board ^ layout.mask(state.pieces)
        seen = Counter(chain.from_iterable(state.seen.buckets))
        self.last_straws = frozenset(_decode(layout, key) for key in seen if seen[key] == 2)
        return self

    @property
    def mid_turn(self) -> bool:
        return bool(self.spent)

    def key(self) -> Hashable:
        return self.armies, self.turn, self.spent, self.passed, self.patience, self.peaks

    def _arrivals(self) -> list[int]:
        """For each of the eighteen steps, the cells that a piece could reach by it."""
        movable, empty = sum(self.armies[self.turn]) & ~self.spent, self.empty
        return [(movable << s if s > 0 else movable >> -s) & empty for s in _steps(self.layout)]

    def plays(self) -> list[Play]:
        arrivals = zip(_steps(self.layout), self._arrivals(), strict=True)
        return [*((c - step, c) for step, cells in arrivals for c in members(cells)), NO_PLAY]

    def random_play(self, random: Random) -> Play:
        steps = _steps(self.layout)
        which, target = draw([*self._arrivals(), 1], random)  # the last set stands for the pass
        return (target - steps[which], target) if which < len(steps) else NO_PLAY

    def spell(self, play: Play) -> str:
        source, target = play
        mark = "-" if self.layout.neighbours[source] >> target & 1 else "^"
        return f"{self.layout.cell[source]}{mark}{self.layout.cell[target]}"

    def after(self, play: Play) -> Self:
        new = type(self)()
        new.layout, new.last_straws = self.layout, self.last_straws
        new.patience, new.peaks = self.patience, self.peaks
        new.armies, new.empty, new.turn = self.armies, self.empty, self.turn
        new.ranks, new.opening, new.passed = None, False, not play and not self.spent
        if play:
            new._make(*play)
            over = not new.empty or not any(new.armies[1 - self.turn])
            if not (over or self.spent or self.opening):
                return new
        else:
            over = new.passed and self.passed
        new.turn, new.spent = 1 - self.turn, 0
        if self.patience:  # only the army that has moved can have grown
            if (size := sum(new.armies[self.turn]).bit_count()) > self.peaks[self.turn]:
                other = self.peaks[new.turn]
                new.patience, new.peaks = STALL, (other, size) if self.turn else (size, other)
            else:
                new.patience = self.patience - 1
                over = over or not new.patience
        if over or (self.last_straws and (new.turn, new.armies) in self.last_straws):
            new.ranks = Outcome.by([sum(army).bit_count() for army in new.armies], "").ranks
        return new

    def _make(self, source: int, target: int) -> None:
        own, enemy = list(self.armies[self.turn]), list(self.armies[1 - self.turn])
        start, end, around = 1 << source, 1 << target, self.layout.neighbours[target]
        kind = 0 if own[0] & start else 1 if own[1] & start else 2
        recoloured, removed = enemy[kind - 1] & around, enemy[kind] & around
        vacated = 0 if around & start else start
        own[kind] ^= end | recoloured | vacated
        enemy[kind - 1] ^= recoloured
        enemy[kind] ^= removed
        self.armies = (tuple(enemy), tuple(own)) if self.turn else (tuple(own), tuple(enemy))
        self.empty ^= end | removed | vacated
        self.spent = start | end | recoloured

    def candidates(self) -> list[Play]:
        """One play for each kind and target, by the pieces it wins and how safe it lands.

        A leap must hit something or reach new ground, and a pass must win or be all there is.
        That keeps the game moving towards its end.
        """
        layout, empty = self.layout, self.empty
        grown, neighbours = layout.grown, layout.neighbours
        own, enemy = self.armies[self.turn], self.armies[1 - self.turn]
        new_ground = empty & ~grown(sum(own))
        in_reach = [_ranges(layout, pieces)[0] & empty for pieces in enemy]
        contested = in_reach[0] | in_reach[1] | in_reach[2]
        rated: list[tuple[float, int, int]] = []
        for kind, pieces in enumerate(own):
            movable, prey, peers = pieces & ~self.spent, enemy[kind - 1], enemy[kind]
            beside = grown(movable)
            spawns = beside & empty
            leaps = grown(beside) & empty & ~spawns
            hits = grown(prey | peers)
            exposed = grown(in_reach[kind - 2])
            per_prey = 2 + _SCARCITY / (prey.bit_count() or 1)
            per_peer = 1 + _SCARCITY / (peers.bit_count() or 1)
            for target in members(spawns | leaps & hits or leaps & new_ground):
                around, end = neighbours[target], 1 << target
                rating = 0.0
                if end & hits:
                    rating += per_prey * (around & prey).bit_count()
                    rating += per_peer * (around & peers).bit_count()
                if end & exposed:
                    rating -= 0.6
                if end & spawns:
                    rating += 1 + 0.1 * (around & new_ground).bit_count()
                    if around & contested:
                        rating += 0.2
                    source = (around & movable).bit_length() - 1
                else:
                    source = (layout.second_ring[target] & movable).bit_length() - 1
                rated.append((rating, source, target))
        rated.sort(reverse=True)
        plays: list[Play] = [(source, target) for _, source, target in rated]
        if not plays or (self.passed and sum(own).bit_count() > sum(enemy).bit_count()):
            plays.insert(0, NO_PLAY)
        return plays

    def lead(self, seat: int) -> float:
        own, enemy = self.armies[self.turn], self.armies[1 - self.turn]
        lead: float = sum(own).bit_count() - sum(enemy).bit_count()
        if not self.ranks:
            to_fill = self.empty.bit_count()
            prospects = _TEMPO - _COUNT_DISCOUNT * lead
            prospects += self._prospects(own, enemy, _THREAT_ON_TURN)
            prospects -= self._prospects(enemy, own, _THREAT_OFF_TURN)
            lead += copysign(_HURRY * max(0, abs(lead) - 2 * to_fill), lead)
            lead += prospects * to_fill / (to_fill + _LATE) * self._future()
        return lead if seat == self.turn else -lead

    def _future(self) -> float:
        """Prospects are worth less as the stall rule's count comes near."""
        return min(1, (self.patience or _HORIZON) / _HORIZON)

    def _prospects(self, own: _Army, enemy: _Army, threat: float) -> float:
        """What an army stands to gain. Square roots, because the first few count most."""
        layout, total, reached, removable = self.layout, 0.0, 0, 0
        for kind, pieces in enumerate(own):
            if pieces:
                two, five, seven = _ranges(layout, pieces)
                reach, prey = two & self.empty, enemy[kind - 1]
                struck = layout.grown(reach)
                total += (
                    _KIND * sqrt(pieces.bit_count())
                    + _PREY * prey.bit_count()
                    + _PREY_WITHIN_FIVE * sqrt((five & prey).bit_count())
                    + _PREY_WITHIN_SEVEN * sqrt((seven & prey).bit_count())
                    + threat * sqrt((struck & prey).bit_count())
                    + _MIXED_REACH * (reach & reached).bit_count()
                )
                reached |= reach
                removable += (struck & enemy[kind]).bit_count()
        return total + threat * _REMOVAL_PART * sqrt(removable)

    def doubt(self) -> float:
        to_fill = self.empty.bit_count()
        return 1 + 13 * to_fill / (to_fill + _LATE) * self._future()


@lru_cache(maxsize=4096)  # a play leaves most kinds as they were
def _ranges(layout: Layout, pieces: int) -> tuple[int, int, int]:
    """The cells within two, five and seven steps of these pieces."""
    grown = layout.grown
    two = grown(grown(pieces))
    five = grown(grown(grown(two)))
    return two, five, grown(grown(five))


@cache
def _steps(layout: Layout) -> tuple[int, ...]:
    return tuple(map(layout.offset, DIRECTIONS + SECOND_RING))


def _armies(layout: Layout, pieces: Mapping[Cell, Piece]) -> _Armies:
    first, second = (
        tuple(layout.mask(c for c in pieces if pieces[c] == (seat, kind)) for kind in KINDS)
        for seat in (0, 1)
    )
    return first, second


def _decode(layout: Layout, key: bytes) -> tuple[int, _Armies]:
    """The seat to move and the board that a `Tricouleur.key` stands for."""
    by_code = dict(enumerate(map(Piece._make, product((0, 1), KINDS)), 1))
    codes = zip(layout.index, key[1:], strict=True)
    return key[0], _armies(layout, {cell: by_code[code] for cell, code in codes if code})
