"""Notices owed to people. They are written with the change they tell of, and sent afterwards."""

import json
from dataclasses import fields

from bot.store.rows.outbox import KINDS, Notice
from bot.store.sql import Repository

_COLUMNS = [each.name for each in fields(Notice)]


class Outbox(Repository):
    def add(self, notice: Notice) -> None:
        details = dict(vars(notice))
        common = [details.pop(name) for name in _COLUMNS]
        names, marks = ", ".join(_COLUMNS), ", ?" * len(_COLUMNS)
        sql = f"INSERT INTO outbox (kind, details, {names}) VALUES (?, ?{marks})"
        self._write(sql, notice.kind, json.dumps(details), *common)

    async def lane(self, lane: str, limit: int = -1) -> list[Notice]:
        sql = f"SELECT kind, details, {', '.join(_COLUMNS)} FROM outbox WHERE lane = ?"
        found = []
        for kind, details, *common in await self._query(f"{sql} ORDER BY id LIMIT ?", lane, limit):
            found.append(KINDS[kind](**details))
            vars(found[-1]).update(zip(_COLUMNS, common, strict=True))
        return found

    async def count(self) -> int:
        return int((await self._column("SELECT count(*) FROM outbox"))[0])

    def retry(self, notice: Notice, at: float) -> None:
        sql = "UPDATE outbox SET due_at = ?, attempts = attempts + 1 WHERE nonce = ?"
        self._write(sql, at, notice.nonce)

    def reschedule(self, lane: str, at: float) -> None:
        self._write("UPDATE outbox SET due_at = ? WHERE lane = ?", at, lane)

    def put_off_next(self, lane: str, at: float) -> None:
        first = "SELECT min(id) FROM outbox WHERE lane = ?"
        self._write(f"UPDATE outbox SET due_at = ? WHERE id = ({first})", at, lane)

    def hasten(self, now: float) -> None:
        """After an outage, what failed during it need not wait out its delay."""
        self._write("UPDATE outbox SET due_at = ?1 WHERE attempts AND due_at > ?1", now)

    def reopen(self) -> None:
        """After a restart, everything is due, and any of it may have been sent."""
        self._write("UPDATE outbox SET due_at = 0, attempts = max(attempts, 1)")

    def clear(self, notice: Notice) -> None:
        self._write("DELETE FROM outbox WHERE nonce = ?", notice.nonce)

    def clear_through(self, notice: Notice, *others: Notice) -> None:
        """Clear notices, and the earlier ones of their kind and lane that they supersede."""
        self._write(
            "DELETE FROM outbox WHERE id IN (SELECT earlier.id"
            " FROM outbox AS last JOIN outbox AS earlier USING (lane, kind)"
            f" WHERE last.nonce IN (?{', ?' * len(others)}) AND earlier.id <= last.id)",
            *(each.nonce for each in (notice, *others)),
        )

    def clear_kind(self, lane: str, kind: str) -> None:
        self._write("DELETE FROM outbox WHERE lane = ? AND kind = ?", lane, kind)

    def clear_lane(self, lane: str) -> None:
        self._write("DELETE FROM outbox WHERE lane = ?", lane)
