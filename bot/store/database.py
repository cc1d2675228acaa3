"""The open database: one connection that writes, one transaction at a time, and one that reads."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import aiosqlite

from bot.store import files
from bot.store.housekeeping import Housekeeping
from bot.store.matches import Matches
from bot.store.outbox import Outbox
from bot.store.people import People
from bot.store.ratings import Ratings
from bot.store.sql import storage_errors
from bot.store.tournaments import Tournaments

LOCK_PATIENCE = 0.5  # seconds to wait for another program's lock before refusing a change


class Store:
    """Every repository, over one connection."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.matches = Matches(connection)
        self.people = People(connection)
        self.ratings = Ratings(connection)
        self.outbox = Outbox(connection)
        self.tournaments = Tournaments(connection)
        self.housekeeping = Housekeeping(connection)


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self.read = Store(reader)  # sees only what is committed, and never waits for a writer
        self._writer = writer
        # On a shared connection, one task's commit would also save another's unfinished work.
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._turn:
            with storage_errors():
                try:
                    await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                    yield self._writer
                    await self._writer.commit()
                except BaseException:
                    await self._writer.rollback()
                    raise


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Claim, check, migrate and open a database. Raises `files.Unusable` if it may not be used."""
    async with AsyncExitStack() as stack:
        stack.enter_context(files.claimed(path))
        await asyncio.to_thread(files.prepare, path)
        writer, reader = [await stack.enter_async_context(_connect(path)) for _ in range(2)]
        # FULL: a move that has been shown survives a power cut, and not only a crash.
        await writer.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
        )
        await reader.executescript("PRAGMA query_only = ON")
        yield Database(writer, reader)


def _connect(path: Path) -> aiosqlite.Connection:
    return aiosqlite.connect(
        path, isolation_level=None, timeout=LOCK_PATIENCE, detect_types=sqlite3.PARSE_DECLTYPES
    )
