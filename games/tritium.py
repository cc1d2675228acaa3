"""Tritium, by Noé Falzon: grow regions of shared tiles, and claim them with flags."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from games import notation
from games.hexgrid import Cell, Grid, hexagon
from games.protocol import PASS, Event, Game, IllegalMove, MalformedMove, Option, Outcome, State

COLOURS = ("orange", "purple", "green")
FLAG = "flag"
SHORT_FORM_FLAGS = 3

_SPELLINGS = {
    "orange": ("orange", "o"),
    "purple": ("purple", "p", "violet", "violette", "pourpre", "mauve"),
    "green": ("green", "g", "vert", "verte"),
    FLAG: (FLAG, "f", "drapeau", "d"),
}
_WORDS = {spelling: word for word, spellings in _SPELLINGS.items() for spelling in spellings}


class Region(NamedTuple):
    """A maximal connected group of one colour, and how many flags each seat has in it."""

    colour: str
    cells: frozenset[Cell]
    flags: tuple[int, int] = (0, 0)

    @property
    def owner(self) -> int | None:
        first, second = self.flags
        return None if first == second else int(second > first)

    @property
    def free(self) -> bool:
        return self.flags == (0, 0)


@dataclass(frozen=True, kw_only=True)
class Tritium(State):
    spellings = _WORDS

    size: int
    form: str
    regions: tuple[Region, ...] = ()
    flags: Mapping[Cell, int] = field(default_factory=dict)  # cell -> seat, oldest first
    passes: int = 0

    @property
    def grid(self) -> Grid:
        return hexagon(self.size, hollow=True)

    @property
    def arrangement(self) -> Hashable:
        return frozenset(self.regions), frozenset(self.flags.items())

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sum(len(r.cells) for r in self.regions if r.owner == seat) for seat in (0, 1))

    @cached_property
    def tiles(self) -> Mapping[Cell, str]:
        return {cell: region.colour for region in self.regions for cell in region.cells}

    def tiles_left(self, colour: str) -> int:
        placed = sum(len(region.cells) for region in self.regions if region.colour == colour)
        return self.size * (self.size - 1) - placed

    def flags_available(self, seat: int) -> int:
        """How many flags the seat may place now. In the long form it is one or none."""
        own = list(self.flags.values()).count(seat)
        if self.form == "short":
            return SHORT_FORM_FLAGS - own
        return int(own <= len(self.flags) - own)

    def region_at(self, cell: Cell) -> Region | None:
        return next((region for region in self.regions if cell in region.cells), None)

    def _targets(self, word: str) -> list[Cell]:
        """Where the seat on turn may put a flag, or a tile of this colour."""
        if word == FLAG:
            free = {cell for region in self.regions if region.free for cell in region.cells}
            allowed = free if self.flags_available(self.turn) else set()
            return [cell for cell in self.grid.cells if cell in allowed]
        return [c for c in self.grid.cells if c not in self.tiles] if self.tiles_left(word) else []

    def _moves(self) -> list[str]:
        return [f"{word}-{cell}" for word in (*COLOURS, FLAG) for cell in self._targets(word)]

    def _apply(self, text: str) -> tuple[str, Self]:
        match sorted(notation.tokens(text), key=notation.is_cell):
            case ["pass"]:
                return PASS, self._pass()
            case [spelling, cell] if spelling in _WORDS and notation.is_cell(cell):
                word = _WORDS[spelling]
            case [cell] if cell in self.grid:
                nearest = self._nearest(FLAG if cell in self.tiles else COLOURS[0], cell)
                raise MalformedMove("tritium-which", cell=cell, nearest=nearest)
            case _:
                raise MalformedMove("tritium-malformed")
        if cell in self.grid.holes:
            raise IllegalMove("tritium-hole", cell=cell, nearest=self._nearest(word, cell))
        notation.require_on_board(self.grid, [cell])
        return f"{word}-{cell}", self._flag(cell) if word == FLAG else self._place(word, cell)

    def _nearest(self, word: str, cell: Cell) -> str | None:
        for option in (word, *COLOURS, FLAG):
            if target := self.grid.nearest(self._targets(option), cell):
                return f"{option}-{target}"
        return None

    def _place(self, colour: str, cell: Cell) -> Self:
        if self.region_at(cell):
            raise IllegalMove("tritium-occupied", cell=cell, nearest=self._nearest(colour, cell))
        if not self.tiles_left(colour):
            nearest = self._nearest(colour, cell)
            raise IllegalMove("tritium-supply", colour=colour, nearest=nearest)
        around = self.grid.neighbours[cell]
        joined = [r for r in self.regions if r.colour == colour and not r.cells.isdisjoint(around)]
        grown = Region(
            colour,
            frozenset([cell]).union(*(region.cells for region in joined)),
            (sum(region.flags[0] for region in joined), sum(region.flags[1] for region in joined)),
        )
        events = [Event("tritium-tile", self.turn, (cell,), {"colour": colour})]
        if any(not region.free and region.owner != grown.owner for region in joined):
            kind = "tritium-contested" if grown.owner is None else "tritium-control"
            cells = tuple(c for c in self.grid.cells if c in grown.cells)
            events.append(Event(kind, grown.owner, cells))
        regions = (*(region for region in self.regions if region not in joined), grown)
        return replace(self, regions=regions, turn=1 - self.turn, passes=0, events=tuple(events))

    def _flag(self, cell: Cell) -> Self:
        region = self.region_at(cell)
        if not self.flags_available(self.turn):
            raise IllegalMove("tritium-no-flag", form=self.form, nearest=self._nearest(FLAG, cell))
        if region is None:
            raise IllegalMove("tritium-no-tile", cell=cell, nearest=self._nearest(FLAG, cell))
        if not region.free:
            taken = next(flagged for flagged in self.flags if flagged in region.cells)
            raise IllegalMove("tritium-flagged", cell=taken, nearest=self._nearest(FLAG, cell))
        claimed = region._replace(flags=(1 - self.turn, self.turn))
        facts: dict[str, str | int] = {"colour": region.colour, "tiles": len(region.cells)}
        return replace(
            self,
            regions=tuple(claimed if other is region else other for other in self.regions),
            flags={**self.flags, cell: self.turn},
            turn=1 - self.turn,
            passes=0,
            events=(Event("tritium-flag", self.turn, (cell,), facts),),
        )

    def _pass(self) -> Self:
        if moves := self._moves():
            raise IllegalMove("cannot-pass", nearest=moves[0])
        return replace(
            self,
            turn=1 - self.turn,
            passes=self.passes + 1,
            outcome=self._final_count() if self.passes else None,
            events=(Event("forced-pass", self.turn),),
        )

    def _final_count(self) -> Outcome:
        if self.scores[0] != self.scores[1]:
            return Outcome.by(self.scores, "tritium-score")
        first_to_flag = next(iter(self.flags.values()))
        return Outcome.by([seat != first_to_flag for seat in (0, 1)], "tritium-tie")


GAME = Game(
    name="tritium",
    seats=2,
    setup=Tritium,
    options=(Option("size", (4, 5, 6, 7), 5), Option("form", ("long", "short"), "long")),
    draws=False,
)
