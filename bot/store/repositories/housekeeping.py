"""The work that is due, the heartbeat, and what expires."""

from typing import Any

from bot.store.repositories.restrictions import Restrictions
from bot.store.sql import Repository


class Housekeeping(Repository):
    async def chores(self, now: float) -> list[tuple[str, Any]]:
        """Lanes whose first notice is due, the computer's turns, rounds, and wrong deadlines."""
        return await self._query(
            "SELECT 'lane', lane FROM"
            " (SELECT lane, due_at, min(id) AS first FROM outbox GROUP BY lane ORDER BY first)"
            " WHERE due_at <= ?1"
            " UNION ALL SELECT 'turn', id FROM matches WHERE thinking"
            " UNION ALL SELECT 'round', id FROM tournaments WHERE due_at <= ?1"
            " UNION ALL SELECT 'corrections', NULL"
            " WHERE EXISTS (SELECT 1 FROM views WHERE correct_at <= ?1)",
            now,
        )

    async def anything_due_by(self, moment: float) -> bool:
        """Whether a clock, a claim or the wait for a start runs out by then."""
        sql = (
            "SELECT 1 FROM matches WHERE deadline < ?1 AND turn IS NOT NULL"
            " UNION ALL SELECT 1 FROM pairings WHERE claim_by < ?1"
            " AND (SELECT paused_at FROM tournaments WHERE id = tournament_id) IS NULL"
            " UNION ALL SELECT 1 FROM tournaments WHERE due_at < ?1 LIMIT 1"
        )
        return bool(await self._query(sql, moment))

    async def timed_servers(self) -> list[int]:
        return await self._column(
            "SELECT guild_id FROM matches WHERE deadline IS NOT NULL"
            " UNION SELECT guild_id FROM tournaments WHERE status IN ('signup', 'running')"
            " UNION SELECT guild_id FROM ladders WHERE NOT closed"
        )

    def set_back(self, seconds: float) -> None:
        """Follow a wall clock that has gone back, so that every wait stays as long as it was."""
        self._write(
            "UPDATE matches SET running_since = running_since - ?1, deadline = deadline - ?1,"
            " remind_at = remind_at - ?1 WHERE deadline IS NOT NULL",
            seconds,
        )
        for table, due in (
            ("pairings", "claim_by"),
            ("outbox", "due_at"),
            ("views", "correct_at"),
            ("rungs", "idle_at"),
        ):
            self._write(f"UPDATE {table} SET {due} = {due} - ? WHERE {due} IS NOT NULL", seconds)

    async def last_beat(self) -> float | None:
        at: float | None = (await self._column("SELECT at FROM heartbeat"))[0]
        return at

    def beat(self, now: float) -> None:
        self._write("UPDATE heartbeat SET at = ?", now)
        for table in ("uploads", "sign_ins", "explorations"):
            self._write(f"DELETE FROM {table} WHERE expires_at <= ?", now)
        Restrictions(self._link).expire(now)

    async def keep_upload(self, user_id: int, text: str, until: float, most: int) -> int:
        """Store a record, and drop the oldest if this person now has more than `most`."""
        sql = "INSERT INTO uploads (user_id, text, expires_at) VALUES (?, ?, ?) RETURNING id"
        (upload_id,) = await self._column(sql, user_id, text, until)
        self._write(
            "DELETE FROM uploads WHERE id IN"
            " (SELECT id FROM uploads WHERE user_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            user_id,
            most,
        )
        return int(upload_id)

    async def upload(self, upload_id: int, user_id: int) -> str | None:
        sql = "SELECT text FROM uploads WHERE id = ? AND user_id = ?"
        return next(iter(await self._column(sql, upload_id, user_id)), None)
