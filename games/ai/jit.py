"""Numba compiles the engines. Where it is missing or turned off, they run as plain Python.

Compiled whole numbers wrap round at 64 bits, so the engines mask any that could grow past that.
"""

import mmap
import os
import threading
from collections.abc import Callable
from struct import calcsize
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast

from games.ai import cache

Function = TypeVar("Function", bound=Callable[..., Any])

# Tables are memoryviews, which both Numba and plain Python can index.
if TYPE_CHECKING:
    Ints = memoryview[int]
    Floats = memoryview[float]
else:
    Ints = Floats = memoryview

_BITS_62 = (1 << 62) - 1
_LARGE = 1 << 16  # bytes
_SETTINGS = threading.Lock()  # two threads may import two engines at once

PROBLEM: str | None = None  # why nothing is compiled
if os.environ.get("NUMBA_DISABLE_JIT") == "1":
    PROBLEM = "NUMBA_DISABLE_JIT is set"
else:
    try:
        import numba
    except Exception as error:  # a broken LLVM raises OSError, and a broken NumPy anything
        PROBLEM = f"Numba does not import ({type(error).__name__}: {error})"
    else:
        _FOLDER = cache.folder()


def _compiled(function: Function, **options: Any) -> Function:
    # Without Numba's runtime nothing can be allocated, and no time goes on counting references.
    return cast(
        Function,
        numba.njit(function, nogil=True, fastmath=True, error_model="numpy", _nrt=False, **options),
    )


def jit(function: Function) -> Function:
    """For a function that only compiled code calls."""
    return function if PROBLEM else _compiled(function, no_cpython_wrapper=True)


def inline(function: Function) -> Function:
    """For a closure. Compiled apart, two closures of one function could clash in the cache."""
    return function if PROBLEM else _compiled(function, inline="always")


def entry(function: Function) -> Function:
    """For a function that Python calls. Its machine code is cached."""
    if PROBLEM:
        return function
    settings: Any = numba.config
    with _SETTINGS:
        usual, settings.CACHE_DIR = settings.CACHE_DIR, str(_FOLDER)
        try:
            return _compiled(function, cache=_FOLDER is not None)
        finally:
            settings.CACHE_DIR = usual  # for whoever else uses Numba in this process


def _zeros(size: int) -> memoryview:
    """A large table is mapped, so that it takes memory only as far as it is used."""
    large = size > _LARGE
    return memoryview(mmap.mmap(-1, size, access=mmap.ACCESS_COPY) if large else bytearray(size))


def ints(length: int, code: Literal["i", "q"] = "i") -> Ints:
    return _zeros(length * calcsize(code)).cast(code)


def floats(length: int) -> Floats:
    return _zeros(length * calcsize("f")).cast("f")


def clone(table: Ints) -> Ints:
    return memoryview(bytearray(table)).cast(table.format)  # type: ignore[call-overload, no-any-return]


def copy(target: Ints, to: int, source: Ints, start: int, count: int) -> None:
    target[to : to + count] = source[start : start + count]


if not PROBLEM:  # Numba cannot assign a slice without its runtime, and Python's loops are slow

    @jit
    def copy(target: Ints, to: int, source: Ints, start: int, count: int) -> None:
        for n in range(count):
            target[numba.uint64(to + n)] = source[numba.uint64(start + n)]


@jit
def mixed(number: int) -> int:
    """A hash of 62 bits."""
    number = (number + 1) * 0x2545F4914F6CDD1D & _BITS_62
    number = (number ^ number >> 31) * 0x1B03738712FAD5C9 & _BITS_62
    return number ^ number >> 29
