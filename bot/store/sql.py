"""The thin layer between dataclasses and rows that every repository shares."""

import json
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, ClassVar, Self, TypeVar

from bot.store.link import Link

sqlite3.register_converter("JSON", json.loads)
sqlite3.register_converter("BOOLEAN", lambda stored: stored == b"1")
# For a column with no converter, sqlite3 lets go of the interpreter and then queues to get it back.
sqlite3.register_converter("INTEGER", int)
sqlite3.register_converter("EXACT", float)
sqlite3.register_converter("TEXT", bytes.decode)  # reads empty text as None: see Member

# The metadata of a field that is filled by a join, and is no column of its own table.
JOINED = {"joined": True}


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
        # A converter is given text, and only `quote` writes a real with all of its digits.
        reals = {each.name for each in fields(cls) if each.type in (float, float | None)}
        exact = "nullif(quote({0}.{1}), 'NULL') AS \"{1} [EXACT]\""
        return ", ".join(
            (exact if column in reals else "{}.{}").format(cls.table, column)
            for column in cls.columns()
        )

    @classmethod
    @cache
    def upsert(cls) -> str:
        changes = ", ".join(f"{c} = excluded.{c}" for c in cls.columns() if c not in cls.key)
        return f"ON CONFLICT ({', '.join(cls.key)}) DO UPDATE SET {changes}"

    @classmethod
    def take(cls, values: Iterator[Any]) -> Self:
        """Build one from the next values of a result row, and leave the rest."""
        return cls(**dict(zip(cls.columns(), values, strict=False)))


_Row = TypeVar("_Row", bound=Row)


class Repository:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._query, self._write = link.query, link.note

    async def _column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self._query(sql, *values)]

    async def _select(self, kind: type[_Row], clause: str, *values: object) -> list[_Row]:
        sql = f"SELECT {kind.selection()} FROM {kind.table} WHERE {clause}"
        return [kind.take(iter(row)) for row in await self._query(sql, *values)]

    async def _save(self, row: Any) -> None:
        """A row that has no `id` yet is given one."""
        if row.id:
            self._put(row)
        else:
            row.id = await self._add(row)

    async def _add(self, row: Row) -> int:
        """Insert a row, and return the id that SQLite gives it."""
        sql, values = _insertion([row], [column for column in row.columns() if column != "id"])
        return int((await self._column(f"{sql} RETURNING id", *values))[0])

    def _insert(self, rows: Sequence[Row], clause: str = "") -> None:
        if rows:
            sql, values = _insertion(rows, rows[0].columns())
            self._write(f"{sql} {clause}", *values)

    def _put(self, *rows: Row, provided: str = "true") -> None:
        """Insert rows of one table, or bring them up to date."""
        if rows:
            self._insert(rows, f"{rows[0].upsert()} WHERE {provided}")


def among(column: str, numbers: Collection[int] | None) -> str:
    """A condition that holds for these values, of which there may be thousands; or for any."""
    return "true" if numbers is None else f"{column} IN ({', '.join(f'{n:d}' for n in numbers)})"


def _insertion(rows: Sequence[Row], columns: Sequence[str]) -> tuple[str, list[object]]:
    marks = ", ".join([f"({', '.join('?' * len(columns))})"] * len(rows))
    values = [getattr(row, column) for row in rows for column in columns]
    # Encoded now: the statement runs later, and the row may have changed by then.
    values = [json.dumps(each) if isinstance(each, dict | list) else each for each in values]
    return f"INSERT INTO {rows[0].table} ({', '.join(columns)}) VALUES {marks}", values
