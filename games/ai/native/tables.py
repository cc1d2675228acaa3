"""The only memory that translated code has. In Python they work too, slowly, for debugging."""

from typing import ClassVar, TypeVar

Number = TypeVar("Number", int, float)


class Table(dict[int, Number]):
    """So many numbers, all 0 at first. Machine code does not check an index against the size."""

    CODE: ClassVar[str]  # as in the `struct` module

    def __init__(self, size: int) -> None:
        self.size = size

    def __missing__(self, index: int) -> int:
        return 0


class Ints(Table[int]):
    CODE = "i"


class Longs(Table[int]):
    CODE = "q"


class Floats(Table[float]):
    CODE = "f"


def copy(target: Ints, to: int, source: Ints, start: int, count: int) -> None:
    target.update({to + n: source[start + n] for n in range(count)})
