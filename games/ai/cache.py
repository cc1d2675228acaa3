"""Where the engines' machine code is kept. `python -m games.ai.cache` compiles it in advance."""

import os
import re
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
_STAMP = "complete"
_COMPILED = re.compile(rb"^ *@(jit|entry)\b", re.MULTILINE)


def folder() -> Path | None:
    """In the first place that can be written to, if any can."""
    usual = str(_HERE / "__pycache__"), os.path.expanduser("~/.cache/hexhost")  # noqa: PTH111
    for place in map(Path, filter(None, (os.environ.get(SETTING), *usual))):
        with suppress(OSError):
            place.mkdir(parents=True, exist_ok=True)
            kept = place.absolute() / f"hexhost-{_digest(_HERE, sys.prefix)}" / _version()
            # Numba does not even read a cache that it cannot write to, such as one made by root.
            if os.access(next(filter(Path.exists, (kept, *kept.parents))), os.W_OK):
                return kept
    return None


def fall_back_on(spare: Path) -> None:
    """For this process and those that it starts, if none of the usual places can be written to."""
    if not folder():
        os.environ[SETTING] = str(spare / "cache")


@cache
def _version() -> str:
    """Numba notices a change to a function's own file, but not to the files that it calls on."""
    games = _HERE.parent
    rules = [games / "hexgrid.py", *games.glob("tri*.py"), *games.glob("tri*/*.py")]
    engines = (path for path in _HERE.rglob("*.py") if _COMPILED.search(path.read_bytes()))
    stamps = sorted((path, path.stat().st_mtime_ns) for path in (*rules, *engines))
    return _digest(stamps, sys.version, numba_version())


def _digest(*facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:12]


def numba_version() -> str | None:
    try:
        return version("numba")
    except PackageNotFoundError:
        return None


def is_complete() -> bool:
    return (kept := folder()) is not None and (kept / _STAMP).exists()


def load() -> bool:
    """Load every engine without compiling. A cache that fails to serve them all is thrown away.

    It may be damaged, or have been made for another processor.
    """
    try:
        from numba.core import event  # not at the top, since Numba alone takes 140 MB

        class Refusal(event.Listener):  # type: ignore[misc]
            def on_start(self, started: object) -> None:
                raise LookupError

            on_end = on_start

        with event.install_listener("numba:compile", Refusal()):
            _start_engines()
    except Exception:
        _discard()
        return False
    return True


def build() -> str | None:
    """Compile every engine, and delete the code of other versions. Returns what prevented that."""
    from games.ai import jit

    if jit.PROBLEM:
        return jit.PROBLEM
    if (kept := folder()) is None:
        return f"there is no folder to keep the machine code in, so set {SETTING}"
    try:
        _start_engines()
    except Exception:  # a damaged file raises whatever unpickling it does
        _discard()
        _start_engines()
    kept.mkdir(parents=True, exist_ok=True)
    (kept / _STAMP).touch()
    for other in set(kept.parent.iterdir()) - {kept}:
        shutil.rmtree(other, ignore_errors=True)
    return None


def _start_engines() -> None:
    for game in GAMES.values():
        engine_of(game)


def _discard() -> None:
    if kept := folder():
        shutil.rmtree(kept, ignore_errors=True)


if __name__ == "__main__" and (problem := build()):
    print(f"The engines stay plain Python: {problem}")
