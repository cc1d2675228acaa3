"""A database for a test, without running every migration again for each."""

import tempfile
from functools import cache
from pathlib import Path

from bot.store import files
from bot.store.database import open_database


@cache
def _empty():
    with tempfile.TemporaryDirectory() as folder:
        files.prepare(path := Path(folder, "empty.db"))
        return path.read_bytes()


def open_quickly(path):
    if not path.exists():
        path.write_bytes(_empty())
    return open_database(path)
