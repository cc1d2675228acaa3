"""One aiosqlite connection, and the errors that the disk or a lock can cause."""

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


class Link:
    """Writes are noted, and run in order before the next query, so repositories need not await."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._noted: list[Statement] = []

    def note(self, sql: str, *values: object) -> None:
        self._noted.append((sql, values))

    async def query(self, sql: str, *values: object) -> list[Any]:
        await self.flush()
        return await self._run(sql, values)

    async def flush(self) -> None:
        noted, self._noted = self._noted, []
        for statement in noted:
            await self._run(*statement)

    async def roll_back(self) -> None:
        self._noted = []
        await self._connection.rollback()

    def for_one_transaction(self) -> "Link":
        """A link of its own, so that its writes can never run in another's turn."""
        return _StrictLink(self._connection)

    async def _run(self, sql: str, values: Sequence[object]) -> list[Any]:
        try:
            return list(await self._connection.execute_fetchall(sql, values))
        except sqlite3.OperationalError as error:
            if trouble := _TROUBLES.get(error.sqlite_errorcode & 0xFF):
                raise StorageError(trouble) from error
            raise


class _StrictLink(Link):
    """Once a statement has failed, all do: catching the error must not save half of the work."""

    _failure: BaseException | None = None

    async def flush(self) -> None:
        if self._failure:
            raise self._failure
        await super().flush()

    async def _run(self, sql: str, values: Sequence[object]) -> list[Any]:
        try:
            return await super()._run(sql, values)
        except BaseException as error:
            self._failure = error
            raise


@asynccontextmanager
async def connect(path: Path) -> AsyncIterator[Link]:
    async with aiosqlite.connect(
        path, isolation_level=None, timeout=LOCK_PATIENCE, detect_types=sqlite3.PARSE_DECLTYPES
    ) as connection:
        yield Link(connection)
