"""Sets of cells as integers, one bit a cell, laid out so that a step is a shift."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from random import Random

from games.hexgrid import Cell, Grid, Vector

_GUTTER = 2  # unused columns between rows, so that two steps sideways cannot wrap round


class Layout:
    """Numbers a grid's cells on a slanted rectangle."""

    def __init__(self, grid: Grid) -> None:
        columns = {cell: (x + y) // 2 for cell, (x, y) in grid.position.items()}
        left = min(columns.values())
        self.stride = max(columns.values()) - left + 1 + _GUTTER
        self.index = {c: y * self.stride + columns[c] - left for c, (_, y) in grid.position.items()}
        self.cell = {index: cell for cell, index in self.index.items()}
        self.board = self.mask(grid.cells)
        self.neighbours = {i: self.mask(grid.neighbours[c]) for i, c in self.cell.items()}
        self.second_ring = {i: self.mask(grid.second_ring[c]) for i, c in self.cell.items()}

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(1 << self.index[cell] for cell in cells)

    def offset(self, vector: Vector) -> int:
        """What a step adds to a cell's number."""
        x, y = vector
        return y * self.stride + (x + y) // 2

    def grown(self, cells: int) -> int:
        """The cells and all their neighbours."""
        # A hexagon is the sum of three segments, so three shifts do the work of six.
        cells |= cells << 1
        cells |= cells << self.stride
        return (cells | cells >> self.stride + 1) & self.board


@cache
def layout_of(grid: Grid) -> Layout:
    return Layout(grid)


def members(cells: int) -> Iterator[int]:
    """The number of each cell in the set."""
    while cells:
        index = cells.bit_length() - 1
        yield index
        cells ^= 1 << index


def draw(sets: Sequence[int], random: Random) -> tuple[int, int]:
    """One member of these sets, each as likely as any other: which set, and which cell."""
    sizes = list(map(int.bit_count, sets))
    skip, which = int(random.random() * sum(sizes)), 0
    while skip >= sizes[which]:
        skip -= sizes[which]
        which += 1
    cells = sets[which]
    for _ in range(skip):
        cells &= cells - 1
    return which, (cells & -cells).bit_length() - 1
