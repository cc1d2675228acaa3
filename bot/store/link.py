"""One aiosqlite connection, and the errors that the disk or a lock can cause."""

import asyncio
import re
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

_WRITE = re.compile(r"(?:INSERT(?: OR \w+)? INTO|UPDATE|DELETE FROM) (\w+)")
Statement = tuple[str, Sequence[object]]


class StorageError(Exception):
    """The disk or a lock stopped a change. Nothing of it was saved, and it can be tried again."""

    def __init__(self, trouble: str) -> None:
        super().__init__(trouble)
        self.trouble = trouble


def _named(error: Exception) -> Exception:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code not in _TROUBLES:
        return error
    trouble = StorageError(_TROUBLES[code])
    trouble.__cause__ = error
    return trouble


class Link:
    """Writes are noted, and sent with the next query.

    Waiting for aiosqlite's thread costs more than most statements do, and every other transaction
    waits meanwhile. So statements are queued together, and the thread runs them in order.
    """

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._noted: list[Statement] = []

    def note(self, sql: str, *values: object) -> None:
        self._noted.append((sql, values))

    async def query(self, sql: str, *values: object) -> list[Any]:
        self.note(sql, *values)
        return await self.flush()

    async def flush(self) -> list[Any]:
        """Run what is noted. Returns the last statement's rows, or raises the first error."""
        noted, self._noted = self._noted, []
        if not noted:
            return []
        # These are not cancelled with their caller, who can therefore count on their having run.
        earlier = [asyncio.create_task(self._attempt(*statement)) for statement in noted[:-1]]
        if earlier:
            await asyncio.sleep(0)  # they join the thread's queue, ahead of the last
        last = await self._attempt(*noted[-1])
        for task in earlier:
            if isinstance(result := await task, Exception):
                raise result
        if isinstance(last, Exception):
            raise last
        return last

    async def roll_back(self) -> None:
        self._noted = []
        await self._connection.rollback()

    def for_one_transaction(self) -> "TransactionLink":
        return TransactionLink(self._connection)

    async def _attempt(self, sql: str, values: Sequence[object]) -> list[Any] | Exception:
        try:
            return list(await self._connection.execute_fetchall(sql, values))
        except Exception as error:
            return _named(error)


class TransactionLink(Link):
    """One transaction's own, so that its writes can never run in another's turn."""

    started = False  # whether it has set its savepoint, which reading does not need
    _failure: BaseException | None = None

    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__(connection)
        self.written: set[str] = set()  # tables

    def note(self, sql: str, *values: object) -> None:
        super().note(sql, *values)
        if write := _WRITE.match(sql):
            self.written.add(write[1])

    async def flush(self) -> list[Any]:
        if self._failure:  # catching an error must not save the other half of the work
            raise self._failure
        if not self.started and any(not sql.startswith("SELECT") for sql, _ in self._noted):
            self._noted.insert(0, ("SAVEPOINT turn", ()))
            self.started = True
        try:
            return await super().flush()
        except BaseException as error:
            self._failure = error
            raise


@asynccontextmanager
async def connect(path: Path, autocommit: bool = True) -> AsyncIterator[Link]:
    async with aiosqlite.connect(
        path,
        isolation_level=None if autocommit else "IMMEDIATE",
        timeout=LOCK_PATIENCE,
        detect_types=sqlite3.PARSE_DECLTYPES | sqlite3.PARSE_COLNAMES,
    ) as connection:
        yield Link(connection)
