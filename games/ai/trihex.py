"""TriHex for the search: a bitboard for each army, and running totals of what each is worth.

A play is the cells that a piece starts from and lands on. No plague ever strikes here. The
cataclysm comes on time, but without its fragments, which fall by lot.
"""

import itertools
from collections.abc import Hashable
from functools import cache
from math import sqrt
from typing import Self

from games.ai.bitboard import layout_of, members
from games.ai.position import NO_PLAY, FastPosition, Play
from games.hexgrid import DIRECTIONS, Cell
from games.protocol import Outcome
from games.trihex import TriHex, board
from games.trihex.board import GRID, SEATS
from games.trihex.position import CATACLYSM_AT, WARNING_AT
from games.trihex.state import BLOCKED_TURNS

_LAYOUT = layout_of(GRID)
_INDEX = _LAYOUT.index
_SCOUT, _SENTINEL, _TITAN, _EMPRESS = range(len(board.KINDS))

_CENTRE = _INDEX[board.CENTRE]
_PROMOTION = tuple(map(_LAYOUT.mask, board.PROMOTION))
_CORNERS = _LAYOUT.mask(board.ALL_PROMOTION)
_AXES = tuple(map(_LAYOUT.offset, DIRECTIONS[:3]))
_JUMP_LENGTHS = frozenset(2 * _LAYOUT.offset(direction) for direction in DIRECTIONS)
_MATERIAL = tuple(board.MATERIAL[kind] for kind in board.KINDS)
_JUMPS = {
    _INDEX[cell]: tuple((1 << _INDEX[over], _INDEX[landing]) for over, landing in jumps)
    for cell, jumps in board.JUMPS.items()
}
_STEPS = tuple(  # by seat, kind and cell: each target's bit, and the play that goes there
    tuple(
        {
            _INDEX[cell]: tuple((1 << _INDEX[to], (_INDEX[cell], _INDEX[to])) for to in targets)
            for cell, targets in board.REACH[seat, kind].items()
        }
        for kind in board.KINDS
    )
    for seat in SEATS
)

_OUT = -30.0  # the lead of a seat that has been eliminated
_LEADER_WEIGHT = 0.65  # how much the stronger opponent counts, against the weaker
_UNEASE_AT = 16  # the count from which pieces are drawn out of the corners
_UNDEVELOPED = 0.12  # the cost of each front cell not yet left
_CAPTURE, _ARMY_IN_RACE = 2.0, 0.5  # in the short form


def _worth(ruined: bool, seat: int, kind: str, cell: Cell) -> float:
    """A piece's material, and some of what it would gain by its nearest promotion."""
    material, to_centre = board.MATERIAL[kind], GRID.distance(cell, board.CENTRE)
    if kind == board.EMPRESS or (kind == board.TITAN and not ruined):
        return material + 0.2 - 0.02 * to_centre
    goals = {board.CENTRE} if ruined or kind == board.SENTINEL else board.PROMOTION[seat]
    gain = board.MATERIAL[board.EMPRESS] - material if ruined else 1
    steps = _steps_to(frozenset(goals), seat, kind).get(cell)
    return material if steps is None else material + 0.2 + 0.6 * gain * 0.8 ** (steps or 2)


@cache
def _steps_to(goals: frozenset[Cell], seat: int, kind: str) -> dict[Cell, int]:
    """The moves needed to reach a goal on an empty board, from each cell that can."""
    steps, reach = dict.fromkeys(goals, 0), board.REACH[seat, kind]
    while nearer := [c for c in reach if c not in steps and not steps.keys().isdisjoint(reach[c])]:
        steps |= dict.fromkeys(nearer, max(steps.values()) + 1)
    return steps


_WORTH = tuple(  # by whether the cataclysm has struck, seat, kind and cell
    tuple(
        tuple({i: _worth(ruined, seat, k, c) for c, i in _INDEX.items()} for k in board.KINDS)
        for seat in SEATS
    )
    for ruined in (False, True)
)


class TriHexPosition(FastPosition):
    __slots__ = (
        *("armies", "blocked", "calm", "captured", "exempt", "fell", "kinds", "open"),
        *("goal", "ruined", "waiting", "worth"),
    )

    ROOT_WIDTH = WIDTH = 100  # in effect, every play
    SLIP = 0.6

    armies: list[int]
    kinds: bytearray  # by cell; zero where there is no piece
    open: int  # the cells with neither piece nor fragment
    exempt: int  # the pieces that the development rule does not hold back
    waiting: int  # the front cells not yet left
    blocked: tuple[int, ...]
    captured: tuple[int, ...]
    fell: tuple[int, ...]  # by seat: how many were out before it, or `len(SEATS)` while it plays
    calm: int
    goal: int | None
    ruined: bool
    worth: list[float]

    @classmethod
    def of(cls, state: TriHex) -> Self:
        self, pieces, mask = cls(), state.pieces, _LAYOUT.mask
        self.turn, self.ranks = state.turn, None
        self.armies = [mask(c for c in pieces if pieces[c].seat == seat) for seat in SEATS]
        self.kinds = bytearray(_LAYOUT.board.bit_length())
        for cell, piece in pieces.items():
            self.kinds[_INDEX[cell]] = board.KINDS.index(piece.kind)
        self.open = mask(filter(state.is_open, GRID.cells))
        self.exempt = mask(cell for cell in pieces if pieces[cell].exempt)
        self.waiting = sum(map(mask, state.waiting))
        self.blocked, self.captured = state.blocked, state.captured
        fell = {seat: n for n, group in enumerate(state.fallen) for seat in group}
        self.fell = tuple(fell.get(seat, len(SEATS)) for seat in SEATS)
        self.calm, self.ruined, self.goal = state.calm, state.ruined, state.goal
        self._reckon()
        if self.calm >= CATACLYSM_AT:
            self._cataclysm()
        return self

    def _reckon(self) -> None:
        self.worth = [
            sum(by_kind[self.kinds[cell]][cell] for cell in members(army))
            for army, by_kind in zip(self.armies, _WORTH[self.ruined], strict=True)
        ]

    def key(self) -> Hashable:
        counters = self.turn, self.calm, self.ruined, self.blocked, self.captured
        return *self.armies, bytes(self.kinds), self.waiting, counters

    def _jumpers(self) -> int:
        """The pieces of the seat on turn that can capture."""
        armies, free = self.armies, self.open
        enemies = armies[self.turn - 1] | armies[self.turn - 2]
        starts = 0
        for axis in _AXES:
            starts |= (free >> axis & enemies) >> axis | (free << axis & enemies) << axis
        return starts & armies[self.turn]

    def is_quiet(self) -> bool:
        return not self._jumpers()

    def plays(self) -> list[Play]:
        army, free = self.armies[self.turn], self.open
        plays: list[Play] = []
        if jumpers := self._jumpers():
            for cell in members(jumpers):
                self._chains((cell,), sum(self.armies) ^ army, free | 1 << cell, plays)
            return plays
        steps, kinds, locked = _STEPS[self.turn], self.kinds, self.waiting & army
        for cell in members(army):
            kind = kinds[cell]
            if kind == _SCOUT or not locked or self.exempt >> cell & 1:
                for target, play in steps[kind][cell]:
                    if target & free:
                        plays.append(play)
        return plays or [NO_PLAY]

    def _chains(self, path: Play, enemies: int, free: int, chains: list[Play]) -> None:
        found = len(chains)
        if not (self.ruined and _CORNERS >> path[-1] & 1):
            for over, landing in _JUMPS[path[-1]]:
                if over & enemies and free >> landing & 1:
                    self._chains((*path, landing), enemies ^ over, free | over, chains)
        if len(chains) == found:
            chains.append(path)

    def spell(self, play: Play) -> str:
        return ("x" if self._jumpers() else "-").join(_LAYOUT.cell[cell] for cell in play)

    def after(self, play: Play) -> Self:
        new, seat = type(self)(), self.turn
        new.armies, new.kinds, new.worth = self.armies[:], self.kinds[:], self.worth[:]
        new.open, new.exempt, new.waiting = self.open, self.exempt, self.waiting
        new.blocked, new.captured, new.fell = self.blocked, self.captured, self.fell
        new.turn, new.ranks, new.calm, new.ruined = seat, None, self.calm + 1, self.ruined
        new.goal = self.goal
        if play:
            new._move(play)
            if self.blocked[seat]:
                new.blocked = _with(self.blocked, seat, 0)
        else:
            new._wait()
        new._settle(seat + 1)
        if new.calm >= CATACLYSM_AT and not new.ranks:
            new._cataclysm()
        return new

    def _move(self, path: Play) -> None:
        seat, source, target = self.turn, path[0], path[-1]
        kind, end = self.kinds[source], 1 << target
        exempt = self.exempt >> source & 1
        waited = self.waiting & end if source == target else 0
        self._lift(seat, source)
        if path[1] - source in _JUMP_LENGTHS:
            self._capture(path)
        if self.ruined:
            if end & _CORNERS:
                return
            if target == _CENTRE:
                kind = _EMPRESS
        elif kind == _SCOUT and end & _PROMOTION[seat]:
            kind = _SENTINEL
        elif kind == _SENTINEL and target == _CENTRE:
            kind = _TITAN
        self.armies[seat] |= end
        self.open ^= end
        self.kinds[target] = kind
        self.worth[seat] += _WORTH[self.ruined][seat][kind][target]
        self.exempt |= exempt << target
        self.waiting |= waited  # a chain that ends where it began has not left its front cell

    def _capture(self, path: Play) -> None:
        for start, landing in itertools.pairwise(path):
            cell, victim = (start + landing) // 2, (self.turn + 1) % len(SEATS)
            self._lift(
                victim if self.armies[victim] >> cell & 1 else (victim + 1) % len(SEATS), cell
            )
        self.captured = _with(self.captured, self.turn, self.captured[self.turn] + len(path) - 1)
        self.calm = 0

    def _lift(self, seat: int, cell: int) -> None:
        piece = 1 << cell
        self.armies[seat] ^= piece
        self.open |= piece
        self.worth[seat] -= _WORTH[self.ruined][seat][self.kinds[cell]][cell]
        self.kinds[cell] = 0
        self.waiting &= ~piece
        self.exempt &= ~piece

    def _wait(self) -> None:
        seat = self.turn
        self.blocked = _with(self.blocked, seat, (self.blocked[seat] + 1) % BLOCKED_TURNS)
        if not self.blocked[seat]:
            for cell in members(self.armies[seat]):
                self.kinds[cell] = max(self.kinds[cell], _SENTINEL)
            self.waiting &= ~self.armies[seat]
            self._reckon()

    def _cataclysm(self) -> None:
        if self.ruined:
            self._finish()
            return
        for seat in SEATS:
            for cell in members(self.armies[seat] & _CORNERS):
                self._lift(seat, cell)
        self.ruined, self.calm = True, 0
        self._reckon()
        self._settle(self.turn)

    def _settle(self, turn: int) -> None:
        """Note who is out, and give the turn to the first seat in play from this one on."""
        armies, seats = self.armies, len(SEATS)
        if not all(armies):
            out = seats - self.fell.count(seats)
            self.fell = tuple(
                n if a else min(n, out) for a, n in zip(armies, self.fell, strict=True)
            )
            if self.fell.count(seats) <= 1:
                self._finish()
                return
            if sum(armies).bit_count() <= 2:
                self.calm = max(self.calm, WARNING_AT)
        if self.goal and max(self.captured) >= self.goal:
            self._finish()
        self.turn = turn % seats if armies[turn % seats] else (turn + 1) % seats

    def _finish(self) -> None:
        merits: list[tuple[int, ...]] = []
        for army, fell, taken in zip(self.armies, self.fell, self.captured, strict=True):
            material, captured = self._material(army), taken if army else 0
            won = bool(self.goal and taken >= self.goal)
            merits.append(
                (won, fell, captured, material) if self.goal else (fell, material, captured)
            )
        self.ranks = Outcome.by(merits, "").ranks

    def _material(self, pieces: int) -> int:
        return sum(_MATERIAL[self.kinds[cell]] for cell in members(pieces))

    def candidates(self) -> list[Play]:
        """Long chains first, then the steps that improve a piece most."""
        plays = self.plays()
        if len(plays) > 1:
            worth, kinds = _WORTH[self.ruined][self.turn], self.kinds
            plays.sort(key=lambda p: worth[kinds[p[0]]][p[0]] - worth[kinds[p[0]]][p[-1]] - len(p))
        return plays

    def lead(self, seat: int) -> float:
        if not self.armies[seat] and not (self.ranks and self.ranks[seat] == 1):
            return _OUT
        worth = self.worth
        if self.waiting:
            worth = [
                total - _UNDEVELOPED * (army & self.waiting).bit_count()
                for total, army in zip(worth, self.armies, strict=True)
            ]
        if self.calm > _UNEASE_AT and not self.ruined:
            doom = ((self.calm - _UNEASE_AT) / (CATACLYSM_AT - _UNEASE_AT)) ** 2
            worth = [
                total - doom * self._material(army & _CORNERS)
                for total, army in zip(worth, self.armies, strict=True)
            ]
        if self.goal:
            worth = [
                _ARMY_IN_RACE * total + _CAPTURE * taken
                for total, taken in zip(worth, self.captured, strict=True)
            ]
        strong, weak = worth[seat - 1], worth[seat - 2]
        if strong < weak:
            strong, weak = weak, strong
        return worth[seat] - _LEADER_WEIGHT * strong - (1 - _LEADER_WEIGHT) * weak

    def doubt(self) -> float:
        if self.goal:
            return _CAPTURE * 0.7 * sqrt(max(1, self.goal - max(self.captured)))
        plies_left = CATACLYSM_AT - self.calm if self.ruined else 2 * CATACLYSM_AT
        return 0.24 * sqrt(sum(self.worth) * plies_left)


def _with(values: tuple[int, ...], seat: int, value: int) -> tuple[int, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
