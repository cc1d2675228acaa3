"""The restrictions that outlast /forget, so that it gives no advantage. They hold no id."""

from hashlib import sha256

from bot.store.sql import Repository

_AWAY = 0  # in place of a tournament


def digest_of(user_id: int) -> str:
    return sha256(f"hexhost forgot {user_id}".encode()).hexdigest()


class Restrictions(Repository):
    def keep_away_used(self, user_id: int, seconds: float, until: float) -> None:
        sql = "INSERT OR REPLACE INTO restrictions VALUES (?, ?, ?, ?)"
        self._write(sql, digest_of(user_id), _AWAY, seconds, until)

    async def away_used(self, user_id: int, now: float) -> float:
        sql = "SELECT total(away_used) FROM restrictions WHERE digest = ? AND expires_at > ?"
        return float((await self._column(sql, digest_of(user_id), now))[0])

    def bar(self, user_id: int, tournament_id: int) -> None:
        sql = "INSERT OR REPLACE INTO restrictions VALUES (?, ?, 0, NULL)"
        self._write(sql, digest_of(user_id), tournament_id)

    def lift_bars(self, tournament_id: int) -> None:
        self._write("DELETE FROM restrictions WHERE tournament_id = ?", tournament_id)

    async def is_barred(self, user_id: int, tournament_id: int) -> bool:
        sql = "SELECT 1 FROM restrictions WHERE digest = ? AND tournament_id = ?"
        return bool(await self._query(sql, digest_of(user_id), tournament_id))

    def keep_off(self, user_id: int, ladder_id: int, until: float) -> None:
        self._write(
            "INSERT INTO ladder_restrictions VALUES (?1, ?2, ?3)"
            " ON CONFLICT (digest, ladder_id) DO UPDATE SET expires_at = max(expires_at, ?3)",
            *(digest_of(user_id), ladder_id, until),
        )

    async def kept_off(self, user_id: int, ladder_id: int, now: float) -> float | None:
        """Until when someone may not join a ladder."""
        sql = "SELECT expires_at FROM ladder_restrictions WHERE digest = ? AND ladder_id = ?"
        found = await self._column(f"{sql} AND expires_at > ?", digest_of(user_id), ladder_id, now)
        return next(iter(found), None)
