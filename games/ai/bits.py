"""Bitboards: sets of cells, a bit for each, laid out so that a step is a shift.

In Python a bitboard is an `int`. Compiled, it is one of LLVM's integers of 384 bits, which takes
the same operators. The two agree as long as nothing is shifted past the last bit, and `~` is used
only with `&`.
"""

import operator
import sys
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from games.ai.jit import PROBLEM, Ints, jit
from games.hexgrid import Cell, Grid

Bits = int

WORDS = 6  # of a table, for one bitboard
STRIDE = 19  # cells from one row to the next: the width of the largest board
_NEIGHBOURS = sum(
    1 << STRIDE + 1 + step | 1 << STRIDE + 1 - step for step in (1, STRIDE, STRIDE + 1)
)


class Layout:
    """Numbers a grid's cells on a slanted rectangle, from `first` on."""

    def __init__(self, grid: Grid, first: int) -> None:
        columns = {cell: (x + y) // 2 for cell, (x, y) in grid.position.items()}
        first -= min(columns.values())
        self.index = {c: first + y * STRIDE + columns[c] for c, (_, y) in grid.position.items()}
        self.cell = {index: cell for cell, index in self.index.items()}
        self.board = self.mask(grid.cells)

    def mask(self, cells: Iterable[Cell]) -> Bits:
        return sum(1 << self.index[cell] for cell in cells)


@cache
def layout_of(grid: Grid, first: int = 0) -> Layout:
    return Layout(grid, first)


def wide(number: int) -> Bits:
    return number


def count(cells: Bits) -> int:
    return cells.bit_count()


def lowest(cells: Bits) -> int:
    return (cells & -cells).bit_length() - 1


def load(table: Ints, at: int) -> Bits:
    return int.from_bytes(table[at : at + WORDS], sys.byteorder)


def store(table: Ints, at: int, cells: Bits) -> None:
    table[at : at + WORDS] = memoryview(cells.to_bytes(8 * WORDS, sys.byteorder)).cast("q")


def _teach_numba() -> None:
    """Through its extension API: a type, and the LLVM instruction for each operation on it."""
    from llvmlite import ir
    from numba import extending, types

    llvm, word = ir.IntType(64 * WORDS), ir.IntType(64)

    class Bitboard(types.Type):  # type: ignore[misc]
        pass

    bits = Bitboard("bitboard")
    extending.register_model(Bitboard)(
        lambda manager, kind: extending.models.PrimitiveModel(manager, kind, llvm)
    )

    def define(function: Any, given: tuple[Any, ...], gives: Any, emit: Callable[..., Any]) -> None:
        def typer(one: Any, two: Any = None, three: Any = None) -> Any:
            kinds = [kind for kind in (one, two, three) if kind is not None]
            fits = len(kinds) == len(given) and all(map(isinstance, kinds, given))
            return gives if fits else None

        def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            if given[0] is types.MemoryView:
                table = context.make_array(signature.args[0])(context, builder, values[0])
                place = builder.bitcast(builder.gep(table.data, [values[1]]), llvm.as_pointer())
                values = place, *values[2:]
            result = emit(builder, *values)
            return context.get_dummy_value() if gives is types.none else result

        extending.type_callable(function)(lambda context: typer)
        extending.lower_builtin(function, *given)(lower)

    one, two, shift = (Bitboard,), (Bitboard, Bitboard), (Bitboard, types.Integer)
    slot = types.MemoryView, types.Integer
    for name, emit in (
        ("and", ir.IRBuilder.and_),
        ("or", ir.IRBuilder.or_),
        ("xor", ir.IRBuilder.xor),
    ):
        define(getattr(operator, f"__{name}__"), two, bits, emit)
        define(getattr(operator, f"__i{name}__"), two, bits, emit)
    define(operator.invert, one, bits, ir.IRBuilder.not_)
    define(operator.lshift, shift, bits, lambda b, cells, by: b.shl(cells, b.zext(by, llvm)))
    define(operator.rshift, shift, bits, lambda b, cells, by: b.lshr(cells, b.zext(by, llvm)))
    define(bool, one, types.boolean, lambda b, cells: b.icmp_unsigned("!=", cells, llvm(0)))
    define(operator.not_, one, types.boolean, lambda b, c: b.icmp_unsigned("==", c, llvm(0)))
    define(wide, (types.Integer,), bits, lambda b, number: b.zext(number, llvm))
    define(count, one, types.int64, lambda b, cells: b.trunc(b.ctpop(cells), word))
    define(lowest, one, types.int64, lambda b, c: b.trunc(b.cttz(c, ir.IntType(1)(0)), word))
    define(load, slot, bits, lambda b, place: b.load(place, align=8))
    define(store, (*slot, Bitboard), types.none, lambda b, place, c: b.store(c, place, align=8))


if not PROBLEM:
    _teach_numba()


@jit
def only(cell: int) -> Bits:
    return wide(1) << cell


@jit
def holds(table: Ints, at: int, cell: int) -> bool:
    """Whether the bitboard stored there has this cell."""
    return bool(load(table, at) & only(cell))


@jit
def around(cell: int) -> Bits:
    """A cell's neighbours, some of which may lie off the board."""
    return wide(_NEIGHBOURS) << cell >> STRIDE + 1


@jit
def grown(cells: Bits, board: Bits) -> Bits:
    """The cells and all their neighbours."""
    # A hexagon is the sum of three segments, so three shifts do the work of six.
    cells |= cells << 1
    cells |= cells << STRIDE
    return (cells | cells >> STRIDE + 1) & board
