"""A database for a test: real SQLite, without the costs that the test is not about."""

import asyncio
import sqlite3
import tempfile
from contextlib import AsyncExitStack, asynccontextmanager, closing, nullcontext
from functools import cache
from pathlib import Path
from unittest.mock import patch

from bot.store import files
from bot.store.database import open_database

threaded = True  # as in the bot, and so in the benchmarks. Most tests turn it off.


@cache
def _empty():
    with tempfile.TemporaryDirectory() as folder:
        files.prepare(path := Path(folder, "empty.db"))
        return path.read_bytes()


class _Unthreaded:
    """In place of aiosqlite's connection. Other tasks still run between any two statements."""

    def __init__(self, connection):
        self._connection = connection

    async def execute_fetchall(self, sql, values):
        rows = self._connection.execute(sql, values).fetchall()
        await asyncio.sleep(0)
        return rows

    async def rollback(self):
        self._connection.rollback()

    @classmethod
    @asynccontextmanager
    async def connect(cls, path, **options):
        with closing(sqlite3.connect(path, **options)) as connection:
            yield cls(connection)


@asynccontextmanager
async def open_quickly(path):
    """With no migration to run, and unless `threaded`, no thread or disk to wait for."""
    if not path.exists():
        path.write_bytes(_empty())
    async with AsyncExitStack() as stack:
        with nullcontext() if threaded else patch("aiosqlite.connect", _Unthreaded.connect):
            database = await stack.enter_async_context(open_database(path))
        if not threaded:
            await database._writer.query("PRAGMA synchronous = OFF")
        yield database
