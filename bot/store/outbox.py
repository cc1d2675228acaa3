"""Notices owed to people. They are written with the change they tell of, and sent afterwards."""

import secrets
from dataclasses import dataclass, field
from typing import Any

from bot.store.sql import Repository, Row


@dataclass(kw_only=True)
class Notice(Row):
    table = "outbox"

    id: int = 0
    lane: str
    kind: str
    subject: int
    details: dict[str, Any] = field(default_factory=dict)
    due_at: float = 0
    attempts: int = 0  # above 0, Discord may have it already
    nonce: str = field(default_factory=lambda: secrets.token_hex(10))


class Outbox(Repository):
    async def add(self, notice: Notice) -> Notice:
        notice.id = await self._add(notice)
        return notice

    async def due_lanes(self, now: float) -> list[str]:
        """The lanes whose first notice is due, the longest waiting first."""
        return await self._column(
            "SELECT lane FROM (SELECT lane, min(id) AS first, due_at FROM outbox GROUP BY lane)"
            " WHERE due_at <= ? ORDER BY first",
            now,
        )

    async def lane(self, lane: str, limit: int = -1) -> list[Notice]:
        sql = f"SELECT {Notice.selection()} FROM outbox WHERE lane = ? ORDER BY id LIMIT ?"
        return [Notice.take(iter(row)) for row in await self._run(sql, lane, limit)]

    async def count(self) -> int:
        return int((await self._column("SELECT count(*) FROM outbox"))[0])

    async def retry(self, notice: Notice, at: float) -> None:
        sql = "UPDATE outbox SET due_at = ?, attempts = attempts + 1 WHERE id = ?"
        await self._run(sql, at, notice.id)

    async def reschedule(self, lane: str, at: float) -> None:
        await self._run("UPDATE outbox SET due_at = ? WHERE lane = ?", at, lane)

    async def reopen(self) -> None:
        """After a restart, everything is due, and any of it may have been sent."""
        await self._run("UPDATE outbox SET due_at = 0, attempts = max(attempts, 1)")

    async def clear(self, notice: Notice) -> None:
        await self._run("DELETE FROM outbox WHERE id = ?", notice.id)

    async def clear_through(self, notice: Notice) -> None:
        """Clear a notice, and the earlier ones of its kind and lane that it supersedes."""
        sql = "DELETE FROM outbox WHERE lane = ? AND kind = ? AND id <= ?"
        await self._run(sql, notice.lane, notice.kind, notice.id)

    async def clear_lane(self, lane: str) -> None:
        await self._run("DELETE FROM outbox WHERE lane = ?", lane)
