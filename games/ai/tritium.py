"""Tritium for the search: regions as bitboards, merged as tiles are placed.

A play is (word, cell), where the word is a colour's number or `_FLAG`.
"""

from collections.abc import Hashable, Iterator
from math import hypot
from random import Random
from typing import Self

from games.ai.bitboard import Layout, draw, layout_of, members
from games.ai.position import NO_PLAY, FastPosition, Play
from games.tritium import COLOURS, FLAG, SHORT_FORM_FLAGS, Tritium

_WORDS = (*COLOURS, FLAG)
_FLAG = _WORDS.index(FLAG)

# Its cells, those with their neighbours, and the first seat's flags in it less the second's.
_Region = tuple[int, int, int]

# Fitted by least squares to how games of self-play went on.
_PULL_TWO_LINKS, _PULL_ONE_LINK = 0.6, 0.5  # one region's flags count this much in another,
_PULL_TWO_TILES, _PULL_THREE_TILES = 0.35, 0.15  # by what it would take to join them
_RISK, _RISK_PER_TILE = 0.33, 0.022  # the majority that is mostly safe, by the supply left
_FOOTHOLD, _ELBOW_ROOM = 0.85, 0.13  # for a region that can grow, and each cell of its room
_GROWTH = 0.6  # the part of a colour's supply that goes to the regions with room for it
_CRAMP = 15  # the room at which a colour gets half of that
_FLAG_IN_HAND = 5.3
_LATE = 10  # the empty cells at which a flag in hand has lost half its worth
_FIRST_FLAG = 0.5  # not fitted: whoever planted it loses a tie, so is half a tile behind
_PRIZE, _PRIZE_ROOM, _PRIZE_LINK = 0.17, 0.08, 0.4  # a free region, its room, what it could join


class TritiumPosition(FastPosition):
    __slots__ = (
        "empty",
        "first",
        "flags",
        "free",
        "layout",
        "passed",
        "regions",
        "short",
        "supply",
    )

    ROOT_WIDTH, WIDTH, SLIP = 100, 10, 2.0

    layout: Layout
    short: bool
    empty: int
    free: int  # the tiles of regions without a flag
    regions: tuple[tuple[_Region, ...], ...]  # by colour
    supply: tuple[int, ...]
    flags: tuple[int, int]  # placed, by seat
    first: int | None  # the seat that placed the first flag
    passed: bool

    @classmethod
    def of(cls, state: Tritium) -> Self:
        self = cls()
        layout = self.layout = layout_of(state.grid)
        self.turn, self.ranks, self.passed = state.turn, None, bool(state.passes)
        self.short = state.form == "short"
        self.empty = layout.board ^ layout.mask(state.tiles)
        self.free = sum(layout.mask(region.cells) for region in state.regions if region.free)
        self.regions = tuple(
            tuple(
                (cells := layout.mask(r.cells), layout.grown(cells), r.flags[0] - r.flags[1])
                for r in state.regions
                if r.colour == colour
            )
            for colour in COLOURS
        )
        self.supply = tuple(map(state.tiles_left, COLOURS))
        seats = list(state.flags.values())
        self.flags, self.first = (seats.count(0), seats.count(1)), next(iter(seats), None)
        return self

    def key(self) -> Hashable:
        regions = tuple(map(frozenset, self.regions))
        return regions, self.free, self.flags, self.first, self.turn, self.passed

    def _may_flag(self, seat: int) -> bool:
        flags = self.flags
        return flags[seat] < SHORT_FORM_FLAGS if self.short else flags[seat] <= flags[1 - seat]

    def _targets(self) -> list[int]:
        """Where each word may go."""
        targets = [self.empty if left else 0 for left in self.supply]
        targets.append(self.free if self._may_flag(self.turn) else 0)
        return targets

    def plays(self) -> list[Play]:
        targets = enumerate(self._targets())
        return [(word, cell) for word, cells in targets for cell in members(cells)] or [NO_PLAY]

    def random_play(self, random: Random) -> Play:
        targets = self._targets()
        return draw(targets, random) if any(targets) else NO_PLAY

    def spell(self, play: Play) -> str:
        return f"{_WORDS[play[0]]}-{self.layout.cell[play[1]]}"

    def after(self, play: Play) -> Self:
        new = type(self)()
        new.layout, new.short, new.ranks = self.layout, self.short, None
        new.empty, new.free, new.regions = self.empty, self.free, self.regions
        new.supply, new.flags, new.first = self.supply, self.flags, self.first
        new.turn, new.passed = 1 - self.turn, not play
        if not play:
            if self.passed:
                margin = self._margin() or (1 if self.first else -1)
                new.ranks = (1, 2) if margin > 0 else (2, 1)
        elif play[0] == _FLAG:
            new._plant(1 << play[1], self.turn)
        else:
            new._place(*play)
        return new

    def _place(self, colour: int, cell: int) -> None:
        tile = cells = 1 << cell
        halo, majority, others = tile | self.layout.neighbours[cell], 0, []
        for region in self.regions[colour]:
            if region[1] & tile:
                cells |= region[0]
                halo |= region[1]
                majority += region[2]
            else:
                others.append(region)
        free = self.free | tile
        self.free = free if cells & free == cells else free & ~cells
        self.empty ^= tile
        regions, supply = list(self.regions), list(self.supply)
        regions[colour] = (*others, (cells, halo, majority))
        supply[colour] -= 1
        self.regions, self.supply = tuple(regions), tuple(supply)

    def _plant(self, tile: int, seat: int) -> None:
        regions = list(self.regions)
        for colour, group in enumerate(regions):
            for n, (cells, halo, _) in enumerate(group):
                if cells & tile:
                    regions[colour] = (*group[:n], (cells, halo, 1 - 2 * seat), *group[n + 1 :])
                    self.free ^= cells
        self.regions = tuple(regions)
        self.flags = (self.flags[0] + 1 - seat, self.flags[1] + seat)
        if self.first is None:
            self.first = seat

    def _margin(self) -> int:
        """The first seat's score less the second's."""
        return sum(
            cells.bit_count() * _sign(majority)
            for group in self.regions
            for cells, _, majority in group
        )

    def candidates(self) -> list[Play]:
        """Plays by what they gain at once, what they deny the opponent, and the room they make."""
        side = 1 - 2 * self.turn
        gains = [
            self._gains(colour, side) if left else {} for colour, left in enumerate(self.supply)
        ]
        denied = dict.fromkeys(members(self.empty), 0.0)
        for by_cell in gains:
            for cell, gain in by_cell.items():
                if gain < -1:
                    denied[cell] -= 0.7 * gain
                elif gain < 0:
                    denied[cell] += 0.3

        rated: list[tuple[float, Play]] = []
        neighbours, empty = self.layout.neighbours, self.empty
        for colour, by_cell in enumerate(gains):
            if not self.supply[colour]:
                continue
            open_space = empty & ~sum(1 << cell for cell in by_cell)
            for cell, denial in denied.items():
                gain = by_cell.get(cell, 0)
                if gain > 0:
                    room = (neighbours[cell] & open_space).bit_count()
                    rated.append((gain + denial + 0.15 * room, (colour, cell)))
                else:
                    rated.append((gain if gain else denial, (colour, cell)))
        if self._may_flag(self.turn):
            for colour, group in enumerate(self.regions):
                for cells, halo, _ in group:
                    if cells & self.free:
                        room = min((halo & empty).bit_count(), self.supply[colour])
                        rating = cells.bit_count() + 0.4 * room
                        rated.append((rating, (_FLAG, cells.bit_length() - 1)))
        rated.sort(reverse=True)
        return [play for _, play in rated] or [NO_PLAY]

    def _gains(self, colour: int, side: int) -> dict[int, float]:
        """What a tile would add to one side's margin, on each cell beside its colour."""
        group = self.regions[colour]
        once = twice = 0
        gains: dict[int, float] = {}
        for _, halo, majority in group:
            edge = halo & self.empty
            twice |= once & edge
            once |= edge
            if majority:
                gains |= dict.fromkeys(members(edge), side * _sign(majority))
        for cell in members(twice):
            size, total, before = 1, 0, 0
            for cells, halo, majority in group:
                if halo >> cell & 1:
                    size += (tiles := cells.bit_count())
                    total += majority
                    before += tiles * _sign(majority)
            gains[cell] = side * (size * _sign(total) - before)
        return gains

    def lead(self, seat: int) -> float:
        if self.ranks:
            return self._margin() * (1 - 2 * seat)
        lead = self._flag_prospects()
        for group, left in zip(self.regions, self.supply, strict=True):
            lead += self._colour_prospects(group, left)
        return -lead if seat else lead

    def _colour_prospects(self, group: tuple[_Region, ...], left: int) -> float:
        """The first seat's lead in one colour: the tiles placed, and those still to come."""
        empty, grown = self.empty if left else 0, self.layout.grown
        lead, living = 0.0, []
        for cells, halo, majority in group:
            if not (edge := halo & empty):
                lead += cells.bit_count() * _sign(majority)
            elif not cells & self.free:
                living.append((cells, edge, grown(edge) & empty if left > 1 else edge, majority))

        risk, all_room, held_room = _RISK + _RISK_PER_TILE * left, 0, 0.0
        for cells, edge, near, majority in living:
            pull = float(majority)
            for other, other_edge, other_near, other_majority in living:
                if other_near & near and other != cells:
                    if links := other_edge & edge:
                        weight = _PULL_TWO_LINKS if links.bit_count() > 1 else _PULL_ONE_LINK
                    else:
                        weight = _PULL_TWO_TILES if other_edge & near else _PULL_THREE_TILES
                    pull += weight * other_majority
            hold = pull / hypot(pull, risk)  # from -1, the second seat's for good, to 1
            room = edge.bit_count() + near.bit_count()
            lead += hold * (cells.bit_count() + _FOOTHOLD + _ELBOW_ROOM * min(left, room))
            all_room += room
            held_room += hold * room
        return lead + _GROWTH * left * held_room / (all_room + _CRAMP)

    def _flag_prospects(self) -> float:
        """The first seat's lead in flags still to place, and in the best region free for one."""
        to_fill = self.empty.bit_count()
        lead = _FLAG_IN_HAND * (self.flags[1] - self.flags[0]) * to_fill / (to_fill + _LATE)
        if self.first is not None:
            lead += _FIRST_FLAG if self.first else -_FIRST_FLAG
        if self.free:
            for seat in (self.turn, 1 - self.turn):
                if self._may_flag(seat):
                    return lead + (1 - 2 * seat) * _PRIZE * max(self._prizes())
        return lead

    def _prizes(self) -> Iterator[float]:
        for group, left in zip(self.regions, self.supply, strict=True):
            for cells, halo, _ in group:
                if cells & self.free:
                    edge = halo & self.empty if left else 0
                    linked = sum(other for other, around, _ in group if around & edge) & ~cells
                    room = _PRIZE_ROOM * left * edge.bit_count()
                    yield cells.bit_count() + room + _PRIZE_LINK * linked.bit_count()

    def doubt(self) -> float:
        return 1 + 0.15 * self.empty.bit_count()


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
