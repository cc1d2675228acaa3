"""The plagues and the cataclysm.

Each is written once, as a function that asks `pick` for its targets. Drawing by lot and checking
a record are two ways of answering, so a record holds only what a draw could have produced.
"""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from games.protocol import IllegalMove
from games.trihex.board import (
    ALL_PROMOTION,
    CENTRE,
    COLOURS,
    EMPRESS,
    GRID,
    SCOUT,
    SEATS,
    SENTINEL,
    Piece,
)
from games.trihex.upheaval import Upheaval

SEVERE_AFTER = 8
CATACLYSM = "cataclysm"

# Chooses one group (armies that tie), then one target in it. An empty group gives None.
Pick = Callable[..., str | None]


class Lot:
    """Picks at random, and remembers what it picked."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.picked: list[str] = []

    def __call__(self, *groups: Sequence[str]) -> str | None:
        if group := self.random.choice(groups):
            self.picked.append(self.random.choice(group))
            return self.picked[-1]
        return None


class Transcript:
    """Picks what a record says was picked, and refuses what could not have been."""

    def __init__(self, plague: str, words: Sequence[str]) -> None:
        self.plague, self.words = plague, list(words)
        self.picked: list[str] = []

    def __call__(self, *groups: Sequence[str]) -> str | None:
        for length in (1, 2):  # a slide is two cells
            target = "-".join(self.words[:length])
            if any(target in group for group in groups):
                del self.words[:length]
                self.picked.append(target)
                return target
        if all(groups):
            raise IllegalMove("trihex-impossible", plague=self.plague)
        return None

    def finish(self) -> None:
        if self.words:
            raise IllegalMove("trihex-impossible", plague=self.plague)


def _extreme(board: Upheaval, end: Callable[[Iterable[int]], int]) -> list[int]:
    """The seats in play whose army is the largest (`max`) or the smallest (`min`)."""
    sizes = {seat: size for seat in SEATS if (size := len(board.army(seat)))}
    return [seat for seat, size in sizes.items() if size == end(sizes.values())]


def _smallest(board: Upheaval, pick: Pick) -> int:
    return COLOURS.index(pick([COLOURS[seat] for seat in _extreme(board, min)]) or "")


def fragment(board: Upheaval, pick: Pick) -> None:
    closed = board.fragments | board.deadly | {CENTRE}
    if cell := pick([cell for cell in GRID.cells if cell not in closed]):
        board.fragments |= {cell}
        board.tell("fragment", None, cell)
        if cell in board.pieces:
            board.destroy(cell)


def reinforcement(board: Upheaval, pick: Pick) -> None:
    barred = ALL_PROMOTION | {CENTRE}
    if cell := pick([cell for cell in GRID.cells if board.is_open(cell) and cell not in barred]):
        seat = _smallest(board, pick)
        board.tell("reinforcement", seat, cell)
        board.arrive(cell, Piece(seat, SENTINEL, exempt=True))


def tremor(board: Upheaval, pick: Pick) -> None:
    for seat in SEATS:
        slides = [
            f"{cell}-{there}"
            for cell in board.army(seat)
            for there in GRID.neighbours[cell]
            if board.is_open(there) and there not in board.deadly
        ]
        if slide := pick(slides):
            cell, there = slide.split("-")
            piece = board.pieces.pop(cell)
            board.tell("slide", seat, cell, there, piece=piece.kind)
            board.arrive(there, piece)


def fever(board: Upheaval, pick: Pick) -> None:
    armies = [board.army(seat) for seat in _extreme(board, max)]
    scouts = [[c for c in army if board.pieces[c].kind == SCOUT and army[1:]] for army in armies]
    if cell := pick(*scouts):
        board.destroy(cell)


def firestorm(board: Upheaval, pick: Pick) -> None:
    for _ in range(3):
        fragment(board, pick)


def pestilence(board: Upheaval, pick: Pick) -> None:
    for army in map(board.army, SEATS):
        if len(army) >= 2 and (cell := pick(army)):
            board.destroy(cell)


def betrayal(board: Upheaval, pick: Pick) -> None:
    largest = _extreme(board, max)
    if largest == _extreme(board, min):
        return
    armies = [board.army(seat) for seat in largest]
    if cell := pick(*([c for c in army if board.pieces[c].kind != EMPRESS] for army in armies)):
        piece = board.pieces[cell]._replace(seat=_smallest(board, pick))
        board.tell("betrayal", piece.seat, cell, piece=piece.kind)
        board.arrive(cell, piece)


def cataclysm(board: Upheaval, pick: Pick) -> None:
    board.deadly = ALL_PROMOTION
    for cell in sorted(ALL_PROMOTION.intersection(board.pieces)):
        board.destroy(cell)
    firestorm(board, pick)


ORDINARY = {plague.__name__: plague for plague in (fragment, reinforcement, tremor, fever)}
SEVERE = {plague.__name__: plague for plague in (firestorm, pestilence, betrayal)}
EVENTS = {**ORDINARY, **SEVERE, CATACLYSM: cataclysm}


def in_the_draw(struck: int) -> list[str]:
    """The plagues that may strike after this many have."""
    return [*ORDINARY, *(SEVERE if struck >= SEVERE_AFTER else ())]
