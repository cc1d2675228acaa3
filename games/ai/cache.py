"""Where the engines' machine code is kept. `python -m games.ai.cache` compiles it in advance."""

import os
import shutil
import sys
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from games.ai.engines import engine_of
from games.catalog import GAMES

SETTING = "NUMBA_CACHE_DIR"
_HERE = Path(__file__).parent
_PREFIX, _STAMP = "engines-", "complete"


def folder() -> Path | None:
    """In the first place that can be written to, if any can."""
    usual = str(_HERE / "__pycache__"), os.path.expanduser("~/.cache/hexhost")  # noqa: PTH111
    for place in map(Path, filter(None, (os.environ.get(SETTING), *usual))):
        with suppress(OSError):
            place.absolute().mkdir(parents=True, exist_ok=True)
            if os.access(place, os.W_OK):
                return place / f"{_PREFIX}{_digest()}"
    return None


@cache
def _digest() -> str:
    """Numba notices a change to a function's own file, but not to the files that it calls on."""
    rules = sorted(_HERE.parent.glob("tri*.py")) + sorted(_HERE.parent.glob("tri*/*.py"))
    engines = (path.read_bytes() for path in sorted(_HERE.rglob("*.py")))
    sources = [*map(Path.read_bytes, rules), *(text for text in engines if b"@jit" in text)]
    return sha256(f"{sys.version} {numba_version()}".encode().join(sources)).hexdigest()[:16]


def numba_version() -> str | None:
    try:
        return version("numba")
    except PackageNotFoundError:
        return None


def is_complete() -> bool:
    return (kept := folder()) is not None and (kept / _STAMP).exists()


def build() -> str | None:
    """Compile every engine, and delete the code of other versions. Returns what prevented that."""
    from games.ai import jit  # not at the top, since Numba alone takes 140 MB

    if jit.PROBLEM:
        return jit.PROBLEM
    if (kept := folder()) is None:
        return f"there is no folder to keep the machine code in, so set {SETTING}"
    for game in GAMES.values():
        engine_of(game)
    (kept / _STAMP).touch()
    for other in set(kept.parent.glob(f"{_PREFIX}*")) - {kept}:
        shutil.rmtree(other, ignore_errors=True)
    return None


if __name__ == "__main__" and not is_complete() and (problem := build()):
    print(f"The engines stay plain Python: {problem}")
