"""Python runs this as the bot under test starts. It lets a test move that bot's wall clock.

The offset is one double in a mapped file. The monotonic clocks and `datetime.now` stay true.
"""

import mmap
import os
import time
from pathlib import Path

if path := os.environ.get("WALL_CLOCK_OFFSET_FILE"):
    with Path(path).open("rb") as file:
        offset = memoryview(mmap.mmap(file.fileno(), 8, access=mmap.ACCESS_READ)).cast("d")
    true_time, true_time_ns = time.time, time.time_ns

    # Like the built-ins, these do not turn into methods when a class holds one.
    time.time = staticmethod(lambda: true_time() + offset[0])
    time.time_ns = staticmethod(lambda: true_time_ns() + int(offset[0] * 1e9))


def _parse_catalogues_once():
    """A quarter of each start is spent parsing the same Fluent files, and tests start it often."""
    import hashlib
    import pickle
    from pathlib import Path

    import fluent.runtime

    parse, folder = fluent.runtime.FluentResource, Path(__file__).with_name("__pycache__")

    def remembered(source):
        file = folder / f"{hashlib.sha256(source.encode()).hexdigest()}.pickle"
        if not file.exists():
            folder.mkdir(exist_ok=True)
            own = file.with_suffix(f".{os.getpid()}")
            own.write_bytes(pickle.dumps(parse(source)))
            own.replace(file)
        return pickle.loads(file.read_bytes())

    fluent.runtime.FluentResource = remembered


if "PYTEST_VERSION" in os.environ:  # never in a benchmark
    _parse_catalogues_once()
