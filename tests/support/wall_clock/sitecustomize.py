"""Python runs this as the bot under test starts. It lets a test move that bot's wall clock.

The offset is one double in a mapped file. The monotonic clocks and `datetime.now` stay true.
"""

import mmap
import os
import time
from pathlib import Path


def follow(path):
    global offset
    with Path(path).open("rb") as file:
        offset = memoryview(mmap.mmap(file.fileno(), 8, access=mmap.ACCESS_READ)).cast("d")


if path := os.environ.get("WALL_CLOCK_OFFSET_FILE"):
    follow(path)
    true_time, true_time_ns = time.time, time.time_ns

    # Like the built-ins, these do not turn into methods when a class holds one.
    time.time = staticmethod(lambda: true_time() + offset[0])
    time.time_ns = staticmethod(lambda: true_time_ns() + int(offset[0] * 1e9))
