"""Notices owed to people. They are written with the change they tell of, and sent afterwards."""

from bot.store.rows.outbox import Notice
from bot.store.sql import Repository


class Outbox(Repository):
    def add(self, notice: Notice) -> None:
        self._insert([notice])

    async def lane(self, lane: str, limit: int = -1) -> list[Notice]:
        sql = f"SELECT {Notice.selection()} FROM outbox WHERE lane = ? ORDER BY id LIMIT ?"
        return [Notice.take(iter(row)) for row in await self._query(sql, lane, limit)]

    async def count(self) -> int:
        return int((await self._column("SELECT count(*) FROM outbox"))[0])

    def retry(self, notice: Notice, at: float) -> None:
        sql = "UPDATE outbox SET due_at = ?, attempts = attempts + 1 WHERE nonce = ?"
        self._write(sql, at, notice.nonce)

    def reschedule(self, lane: str, at: float) -> None:
        self._write("UPDATE outbox SET due_at = ? WHERE lane = ?", at, lane)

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
