"""One aiosqlite connection, with as few trips to its thread as can be.

Each trip costs more than most statements do, and a transaction makes its trips while every other
waits. So a write is only noted, and rides along with the next query or with the commit.
"""

import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite

LOCK_PATIENCE = 0.5  # seconds to wait for another program's lock before refusing a change

_TROUBLES = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_LOCKED: "locked",
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_IOERR: "disk",
    sqlite3.SQLITE_CANTOPEN: "disk",
}

Statement = tuple[str, Sequence[object]]


class StorageError(Exception):
    """The disk or a lock stopped a change. Nothing of it was saved, and it can be tried again."""

    def __init__(self, trouble: str) -> None:
        super().__init__(trouble)
        self.trouble = trouble


class _Connection(sqlite3.Connection):
    """What runs on aiosqlite's thread. A query's parameters bring the writes that precede it."""

    _failure: sqlite3.Error | None = None

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        if self._failure:
            raise self._failure
        noted, values = parameters
        writing = self.in_transaction or bool(noted)
        try:
            for statement in noted:
                super().execute(*statement)
            return super().execute(sql, values)
        except sqlite3.Error as error:
            # SQLite may have ended the transaction, and then what follows would be saved alone.
            self._failure = error if writing else None
            raise

    def rollback(self) -> None:
        self._failure = None
        super().rollback()


class Link:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._noted: list[Statement] = []

    def note(self, sql: str, *values: object) -> None:
        self._noted.append((sql, values))

    async def query(self, sql: str, *values: object) -> list[Any]:
        noted, self._noted = self._noted, []
        try:
            return list(await self._connection.execute_fetchall(sql, (noted, values)))
        except sqlite3.OperationalError as error:
            if trouble := _TROUBLES.get(error.sqlite_errorcode & 0xFF):
                raise StorageError(trouble) from error
            raise

    async def roll_back(self) -> None:
        self._noted = []
        await self._connection.rollback()


@asynccontextmanager
async def connect(path: Path) -> AsyncIterator[Link]:
    async with aiosqlite.connect(
        path,
        factory=_Connection,
        isolation_level=None,
        timeout=LOCK_PATIENCE,
        detect_types=sqlite3.PARSE_DECLTYPES,
    ) as connection:
        yield Link(connection)
