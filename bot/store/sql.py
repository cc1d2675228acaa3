"""The thin layer between dataclasses and rows that every repository shares."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, ClassVar, Self

import aiosqlite

sqlite3.register_adapter(dict, json.dumps)
sqlite3.register_adapter(list, json.dumps)
sqlite3.register_converter("JSON", json.loads)
sqlite3.register_converter("BOOLEAN", lambda stored: stored == b"1")

# The metadata of a field that is filled by a join, and is no column of its own table.
JOINED = {"joined": True}

_TROUBLES = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_LOCKED: "locked",
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_IOERR: "disk",
    sqlite3.SQLITE_CANTOPEN: "disk",
}


class StorageError(Exception):
    """The disk or a lock stopped a change. Nothing of it was saved, and it can be tried again."""

    def __init__(self, trouble: str) -> None:
        super().__init__(trouble)
        self.trouble = trouble


@contextmanager
def storage_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        if trouble := _TROUBLES.get(error.sqlite_errorcode & 0xFF):
            raise StorageError(trouble) from error
        raise


@dataclass(kw_only=True)
class Row:
    """A row of `table`. Fields are columns, by name."""

    table: ClassVar[str]
    key: ClassVar[tuple[str, ...]] = ("id",)

    @classmethod
    @cache
    def columns(cls) -> tuple[str, ...]:
        return tuple(each.name for each in fields(cls) if not each.metadata)

    @classmethod
    @cache
    def selection(cls) -> str:
        return ", ".join(f"{cls.table}.{column}" for column in cls.columns())

    @classmethod
    def take(cls, values: Iterator[Any]) -> Self:
        """Build one from the next values of a result row, and leave the rest."""
        return cls(**dict(zip(cls.columns(), values, strict=False)))

    def values(self, columns: Iterable[str]) -> list[Any]:
        return [getattr(self, column) for column in columns]


class Repository:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def _run(self, sql: str, *values: object) -> list[Any]:
        with storage_errors():
            return list(await self._connection.execute_fetchall(sql, values))

    async def _column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self._run(sql, *values)]

    async def _insert(self, rows: Sequence[Row], clause: str = "") -> list[Any]:
        """Insert rows of one table in one statement. An `id` of 0 is for SQLite to choose."""
        columns = [c for c in rows[0].columns() if c != "id" or rows[0].values([c]) != [0]]
        marks = ", ".join([f"({', '.join('?' * len(columns))})"] * len(rows))
        sql = f"INSERT INTO {rows[0].table} ({', '.join(columns)}) VALUES {marks} {clause}"
        return await self._column(sql, *(value for row in rows for value in row.values(columns)))

    async def _add(self, row: Row) -> int:
        return int((await self._insert([row], "RETURNING id"))[0])

    async def _put(self, *rows: Row) -> None:
        """Insert rows of one table, or bring them up to date."""
        key = rows[0].key
        changes = ", ".join(f"{c} = excluded.{c}" for c in rows[0].columns() if c not in key)
        await self._insert(rows, f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET {changes}")
