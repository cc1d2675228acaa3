"""What stands on a TriHex board, and the moves that follow from it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.hexgrid import Cell, Grid
from games.protocol import State
from games.trihex.board import (
    ALL_PROMOTION,
    FRONT,
    GRID,
    JUMPS,
    MATERIAL,
    REACH,
    SCOUT,
    SEATS,
    Pieces,
)

WARNING_AT, CATACLYSM_AT = 32, 46


class Move(NamedTuple):
    path: tuple[Cell, ...]
    jumped: tuple[Cell, ...] = ()

    def __str__(self) -> str:
        return ("x" if self.jumped else "-").join(self.path)


@dataclass(frozen=True, kw_only=True)
class Formation(State):
    pieces: Pieces
    fragments: frozenset[Cell] = frozenset()
    waiting: tuple[tuple[Cell, ...], ...] = FRONT  # by seat: front cells not yet left
    blocked: tuple[int, ...] = (0, 0, 0)  # by seat: turns in a row without a move
    captured: tuple[int, ...] = (0, 0, 0)
    fallen: tuple[tuple[int, ...], ...] = ()  # eliminated seats, grouped by event, oldest first
    chance: int = 1  # percent, for the first roll that no line has accounted for
    rolled: bool = False  # whether this turn's roll is accounted for
    plagues: int = 0
    calm: int = 0  # plies without a capture
    ruined: bool = False  # whether the cataclysm has struck
    goal: int | None = None  # in the short form, the captures that win

    @property
    def grid(self) -> Grid:
        return GRID

    @property
    def scores(self) -> tuple[int, ...]:
        return self.captured if self.goal else self.material

    @property
    def counting(self) -> str:
        return "captures" if self.goal else ""

    @property
    def material(self) -> tuple[int, ...]:
        material = [0, 0, 0]
        for piece in self.pieces.values():
            material[piece.seat] += MATERIAL[piece.kind]
        return tuple(material)

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat in SEATS if not any(seat in group for group in self.fallen))

    @property
    def deadly(self) -> frozenset[Cell]:
        return ALL_PROMOTION if self.ruined else frozenset()

    @property
    def next_chance(self) -> int:
        """The chance of a plague before the next turn, once this turn's roll has been made."""
        return self.chance if self.rolled else self.chance + 1

    @property
    def countdown(self) -> int | None:
        """Plies left before the cataclysm, once the warning has been given."""
        return CATACLYSM_AT - self.calm if self.calm >= WARNING_AT else None

    def is_locked(self, cell: Cell) -> bool:
        """Whether the development rule keeps this piece from moving, other than to capture."""
        piece = self.pieces[cell]
        return piece.kind != SCOUT and not piece.exempt and bool(self.waiting[piece.seat])

    def is_open(self, cell: Cell) -> bool:
        return cell not in self.pieces and cell not in self.fragments

    @cached_property
    def captures(self) -> list[Move]:
        """Every whole chain that the seat on turn could play."""
        return [chain for cell in self._army() for chain in self._chains((cell,), ())]

    def options(self) -> Iterator[Move]:
        """The legal moves: captures where there are any, because they are compulsory."""
        yield from self.captures
        if not self.captures:
            for cell in self._army():
                yield from (Move((cell, there)) for there in self.steps_from(cell))

    def steps_from(self, cell: Cell) -> list[Cell]:
        piece = self.pieces[cell]
        reach = () if self.is_locked(cell) else REACH[piece.seat, piece.kind][cell]
        return [there for there in reach if self.is_open(there)]

    def _army(self) -> list[Cell]:
        return sorted(cell for cell, piece in self.pieces.items() if piece.seat == self.turn)

    def _chains(self, path: tuple[Cell, ...], jumped: tuple[Cell, ...]) -> list[Move]:
        chains = []
        if path[-1] not in self.deadly:
            for over, landing in JUMPS[path[-1]]:
                victim = self.pieces.get(over)
                if victim is None or victim.seat == self.turn or over in jumped:
                    continue
                if self.is_open(landing) or landing == path[0] or landing in jumped:
                    chains += self._chains((*path, landing), (*jumped, over))
        return chains or ([Move(path, jumped)] if jumped else [])
