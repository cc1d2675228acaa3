"""Boards of hexagons: cell names, positions and neighbours.

A cell is its name: a row letter counted from the bottom and a number counted from the left.
Positions are doubled coordinates, so a step sideways is (2, 0) and a step up is (±1, 1).
"""

from collections.abc import Iterable, Sequence
from functools import cache
from string import ascii_lowercase

Cell = str
Vector = tuple[int, int]

EAST, NORTH_EAST, NORTH_WEST = (2, 0), (1, 1), (-1, 1)
WEST, SOUTH_WEST, SOUTH_EAST = (-2, 0), (-1, -1), (1, -1)
DIRECTIONS = (EAST, NORTH_EAST, NORTH_WEST, WEST, SOUTH_WEST, SOUTH_EAST)
DIAGONALS = ((3, 1), (0, 2), (-3, 1), (-3, -1), (0, -2), (3, -1))
SECOND_RING = DIAGONALS + tuple((2 * x, 2 * y) for x, y in DIRECTIONS)


class Grid:
    """Centred rows of cells. A hole keeps its name, but is not part of the board."""

    def __init__(self, row_lengths: Sequence[int], holes: Iterable[Cell] = ()) -> None:
        places = {
            f"{ascii_lowercase[row]}{column + 1}": (2 * column - length + 1, row)
            for row, length in enumerate(row_lengths)
            for column in range(length)
        }
        self.holes = {cell: places.pop(cell) for cell in holes}
        self.position: dict[Cell, Vector] = places
        self.cells = tuple(places)
        self._at = {place: cell for cell, place in places.items()}
        self.neighbours = {cell: self.reach(cell, DIRECTIONS) for cell in places}
        self.second_ring = {cell: self.reach(cell, SECOND_RING) for cell in places}

    def __contains__(self, cell: Cell) -> bool:
        return cell in self.position

    def step(self, cell: Cell, vector: Vector) -> Cell | None:
        x, y = self.position[cell]
        return self._at.get((x + vector[0], y + vector[1]))

    def reach(self, cell: Cell, vectors: Iterable[Vector]) -> tuple[Cell, ...]:
        """The cells that these steps lead to, without those off the board."""
        return tuple(there for vector in vectors if (there := self.step(cell, vector)))

    def distance(self, a: Cell, b: Cell) -> int:
        (ax, ay), (bx, by) = self.position[a], self.holes.get(b) or self.position[b]
        across, up = abs(ax - bx), abs(ay - by)
        return up + max(0, across - up) // 2

    def nearest(self, cells: Iterable[Cell], to: Cell) -> Cell | None:
        return min(cells, key=lambda cell: self.distance(cell, to), default=None)


@cache
def hexagon(size: int, hollow: bool = False) -> Grid:
    """A hexagon with `size` cells a side. A hollow one lacks its centre."""
    lengths = [2 * size - 1 - abs(row - size + 1) for row in range(2 * size - 1)]
    return Grid(lengths, [f"{ascii_lowercase[size - 1]}{size}"] if hollow else [])


@cache
def triangle(size: int) -> Grid:
    """A triangle with `size` cells a side, point up."""
    return Grid(range(size, 0, -1))
