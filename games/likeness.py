"""How alike two boards are, however one is turned, mirrored or recoloured."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import cache
from itertools import permutations, product
from statistics import fmean
from typing import Any

from games import tricouleur, tritium
from games.hexgrid import Cell, Grid
from games.protocol import Game, State

Marks = int  # a bit for each cell and each thing that could stand on it
_THINGS = 6

# By game: the number of what stands on each cell, and every renumbering that keeps the rules.
_CONTENTS: Mapping[str, Callable[[Any], dict[Cell, int]]] = {
    "tritium": lambda state: {c: tritium.COLOURS.index(t) for c, t in state.tiles.items()},
    "tricouleur": lambda state: {
        cell: 3 * piece.seat + tricouleur.KINDS.index(piece.kind)
        for cell, piece in state.pieces.items()
    },
    "trihex": lambda state: {cell: piece.seat for cell, piece in state.pieces.items()},
}
_RECOLOURINGS = {
    "tritium": list(permutations(range(3))),
    "tricouleur": [
        tuple(3 * (seat ^ swap) + (kind + shift) % 3 for seat in (0, 1) for kind in range(3))
        for swap, shift in product((0, 1), range(3))
    ],
    "trihex": list(permutations(range(3))),
}


def marks(game: Game, state: State) -> Marks:
    return next(_disguises(game, state))


def disguises(game: Game, state: State) -> set[Marks]:
    """The board's marks under every symmetry."""
    return set(_disguises(game, state))


def distance(one: Marks, other: Marks) -> int:
    """A tile or a piece more counts 1, and one that has moved or changed counts 2."""
    return (one ^ other).bit_count()


def _disguises(game: Game, state: State) -> Iterator[Marks]:
    contents = _CONTENTS[game.name](state)
    for places in _symmetries(state.grid):
        by_thing = [0] * _THINGS
        for cell, thing in contents.items():
            by_thing[thing] |= 1 << _THINGS * places[cell]
        for order in _RECOLOURINGS[game.name]:
            yield sum(cells << thing for cells, thing in zip(by_thing, order, strict=False))


@cache
def _symmetries(grid: Grid) -> list[dict[Cell, int]]:
    """Each way to lay a board on itself, as the number of the place that each cell goes to."""
    middle = fmean(y for _, y in grid.position.values())
    points = {cell: complex(x, (y - middle) * 3**0.5) for cell, (x, y) in grid.position.items()}

    def spot(point: complex) -> Hashable:
        return round(point.real), round(point.imag / 3**0.5 + middle)

    numbers, found = {spot(point): n for n, point in enumerate(points.values())}, []
    for mirrored, sixths in product((False, True), range(6)):
        turn = complex(0.5, 3**0.5 / 2) ** sixths
        moved = {c: spot((p.conjugate() if mirrored else p) * turn) for c, p in points.items()}
        if numbers.keys() == set(moved.values()):
            found.append({cell: numbers[place] for cell, place in moved.items()})
    return found
