"""What a column holds, known from its name. Work on all columns of one kind therefore misses none.

A test fails for a column of ids or of real numbers that fits no rule here.
"""

import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from functools import cache
from typing import NamedTuple

from bot.store.files import MIGRATIONS

_PERSON = re.compile(r"(user|organiser|target)_id")
_MOMENT = re.compile(r"at|deadline|\w+_(at|by|from|since|until)")
# These do not follow a clock that is set back. A view's deadline is what a posted message says. A
# departure would be brought nearer to its erasure by each wrong clock that is put right.
FIXED = {("views", "deadline"), ("departures", "removed_at"), ("departures", "warned_at")}


class Column(NamedTuple):
    table: str
    name: str
    type: str
    required: bool


@cache
def columns() -> list[Column]:
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript("".join(MIGRATIONS))
        rows = database.execute(
            'SELECT tables.name, own.name, own.type, own."notnull" OR own.pk'
            " FROM sqlite_master AS tables, pragma_table_info(tables.name) AS own"
            " WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%'"
        )
        return [Column(*row) for row in rows]


def people() -> list[Column]:
    """The columns that hold a person's id."""
    return [column for column in columns() if _PERSON.fullmatch(column.name)]


def moments() -> dict[str, list[str]]:
    """The columns that hold a point in time, by table."""
    found = defaultdict(list)
    for table, name, kind, _ in columns():
        if kind == "REAL" and _MOMENT.fullmatch(name) and (table, name) not in FIXED:
            found[table].append(name)
    return found


def tables_with(name: str) -> list[str]:
    return [column.table for column in columns() if column.name == name]
