"""The heartbeat, and uploaded records that expire."""

from bot.store.sql import Repository


class Housekeeping(Repository):
    async def last_beat(self) -> float | None:
        at: float | None = (await self._column("SELECT at FROM heartbeat"))[0]
        return at

    async def beat(self, now: float) -> None:
        await self._run("UPDATE heartbeat SET at = ?", now)
        await self._run("DELETE FROM uploads WHERE expires_at <= ?", now)

    async def keep_upload(self, user_id: int, text: str, until: float, most: int) -> int:
        """Store a record, and drop the oldest if this person now has more than `most`."""
        sql = "INSERT INTO uploads (user_id, text, expires_at) VALUES (?, ?, ?) RETURNING id"
        (upload_id,) = await self._column(sql, user_id, text, until)
        await self._run(
            "DELETE FROM uploads WHERE id IN"
            " (SELECT id FROM uploads WHERE user_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            user_id,
            most,
        )
        return int(upload_id)

    async def upload(self, upload_id: int, user_id: int) -> str | None:
        sql = "SELECT text FROM uploads WHERE id = ? AND user_id = ?"
        return next(iter(await self._column(sql, upload_id, user_id)), None)
