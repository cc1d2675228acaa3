"""The heartbeat, and the work that reaches every table: expiry, and following the wall clock."""

from bot.store import schema
from bot.store.sql import Repository

_MOMENTS_IN_DETAILS = ("at", "since")


class Housekeeping(Repository):
    async def deliveries(self, now: float) -> list[tuple[str, str | None]]:
        """The lanes whose first notice is due, and whether any board is due a correction."""
        return await self._query(
            "SELECT 'lane', lane FROM"
            " (SELECT lane, due_at, min(id) AS first FROM outbox GROUP BY lane ORDER BY first)"
            " WHERE due_at <= ?1"
            " UNION ALL SELECT 'corrections', NULL"
            " WHERE EXISTS (SELECT 1 FROM views WHERE correct_at <= ?1)",
            now,
        )

    def set_back(self, seconds: float) -> None:
        """Follow a wall clock that has gone back, so that every wait stays as long as it was."""
        for table, names in schema.moments().items():
            # A zero stands for "at once" or "never", and stays as it is.
            moved = ", ".join(f"{name} = max(0, {name} - ?1)" for name in names)
            self._write(f"UPDATE {table} SET {moved}", seconds)
        for table in schema.tables_with("details"):
            for key in _MOMENTS_IN_DETAILS:
                self._write(
                    f"UPDATE {table} SET details ="
                    " json_set(details, ?1, json_extract(details, ?1) - ?2)"
                    " WHERE json_extract(details, ?1) > 0",
                    *(f"$.{key}", seconds),
                )

    async def has_alerted(self, kind: str, now: float) -> bool:
        return bool(
            await self._query("SELECT 1 FROM alerts WHERE kind = ? AND expires_at > ?", kind, now)
        )

    def alerted(self, kind: str, until: float) -> None:
        self._write("INSERT OR REPLACE INTO alerts VALUES (?, ?)", kind, until)

    async def last_beat(self) -> float | None:
        at: float | None = (await self._column("SELECT at FROM heartbeat"))[0]
        return at

    def beat(self, now: float) -> None:
        self._write("UPDATE heartbeat SET at = ?", now)
        for table in schema.tables_with("expires_at"):
            self._write(f"DELETE FROM {table} WHERE expires_at <= ?", now)
