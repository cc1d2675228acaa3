"""Tricouleur for the search: a bitboard for each seat and kind.

A play is (source, target). Kinds are numbered so that each beats the one before it.
"""

from collections import Counter
from collections.abc import Hashable, Mapping
from functools import cache
from itertools import chain, product
from math import sqrt
from random import Random
from typing import Self

from games.ai.bitboard import Layout, draw, layout_of, members
from games.ai.position import NO_PLAY, Play, Position
from games.hexgrid import DIRECTIONS, SECOND_RING, Cell
from games.protocol import Outcome
from games.tricouleur import KINDS, Piece, Tricouleur

_Army = tuple[int, ...]  # by kind
_Armies = tuple[_Army, _Army]

_THREAT_ON_TURN, _THREAT_OFF_TURN = 1.2, 0.5
_TERRITORY = 0.25
_TEMPO = 1.0


class TricouleurPosition(Position):
    """Of the repetition rule it knows the boards that the game itself has already seen twice."""

    __slots__ = ("armies", "empty", "last_straws", "layout", "opening", "passed", "spent")

    ROOT_WIDTH, WIDTH = 16, 6

    layout: Layout
    armies: _Armies
    empty: int
    spent: int  # in mid-turn: the pieces that may not make the second play
    opening: bool
    passed: bool
    last_straws: frozenset[tuple[int, _Armies]]  # a seat to move and a board that end the game

    @classmethod
    def of(cls, state: Tricouleur) -> Self:
        self = cls()
        layout = self.layout = layout_of(state.grid)
        self.turn, self.ranks, self.spent = state.turn, None, 0
        self.opening, self.passed = state.opening, bool(state.passes)
        self.armies = _armies(layout, state.pieces)
        self.empty = layout.board ^ layout.mask(state.pieces)
        seen = Counter(chain.from_iterable(state.seen.buckets))
        self.last_straws = frozenset(_decode(layout, key) for key in seen if seen[key] == 2)
        return self

    @property
    def mid_turn(self) -> bool:
        return bool(self.spent)

    def key(self) -> Hashable:
        return self.armies, self.turn, self.spent, self.passed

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
        in_reach = [grown(grown(pieces)) & empty for pieces in enemy]
        contested = in_reach[0] | in_reach[1] | in_reach[2]
        rated: list[tuple[float, int, int]] = []
        for kind, pieces in enumerate(own):
            movable, prey, peers = pieces & ~self.spent, enemy[kind - 1], enemy[kind]
            beside = grown(movable)
            spawns = beside & empty
            leaps = grown(beside) & empty & ~spawns
            hits = grown(prey | peers)
            exposed = grown(in_reach[kind - 2])
            for target in members(spawns | leaps & hits or leaps & new_ground):
                around, end = neighbours[target], 1 << target
                rating = 0.0
                if end & hits:
                    rating += 2 * (around & prey).bit_count() + (around & peers).bit_count()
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
            threat, near, far = self._influence(own, enemy)
            enemy_threat, enemy_near, enemy_far = self._influence(enemy, own)
            territory = near.bit_count() - enemy_near.bit_count()
            territory += far.bit_count() - enemy_far.bit_count()
            lead += _TEMPO + _TERRITORY * territory
            lead += _THREAT_ON_TURN * sqrt(threat) - _THREAT_OFF_TURN * sqrt(enemy_threat)
        return lead if seat == self.turn else -lead

    def _influence(self, own: _Army, enemy: _Army) -> tuple[int, int, int]:
        """What an army threatens to win, and the empty cells one step and two steps from it."""
        grown, empty = self.layout.grown, self.empty
        threat = near = far = 0
        for kind, pieces in enumerate(own):
            beside = grown(pieces)
            reach = grown(beside) & empty
            struck = grown(reach)
            threat += (
                2 * (struck & enemy[kind - 1]).bit_count() + (struck & enemy[kind]).bit_count()
            )
            near |= beside
            far |= reach
        return threat, near & empty, far

    def doubt(self) -> float:
        return 2 + 2 * sqrt(self.empty.bit_count())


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
