"""Who wants to be called when someone seeks a game."""

from collections.abc import Collection

from bot.store.rows.matches import Match
from bot.store.sql import Repository, among


class Calls(Repository):
    async def games_of(self, guild_id: int, user_id: int) -> list[str]:
        sql = "SELECT game FROM calls WHERE guild_id = ? AND user_id = ?"
        return await self._column(sql, guild_id, user_id)

    def add(self, guild_id: int, game: str, user_id: int) -> None:
        sql = "INSERT OR IGNORE INTO calls VALUES (?, ?, ?, 0, NULL)"
        self._write(sql, guild_id, game, user_id)

    def remove(self, guild_id: int, game: str, user_id: int) -> None:
        sql = "DELETE FROM calls WHERE guild_id = ? AND game = ? AND user_id = ?"
        self._write(sql, guild_id, game, user_id)

    def remove_all(self, guild_id: int, user_id: int) -> None:
        self._write("DELETE FROM calls WHERE guild_id = ? AND user_id = ?", guild_id, user_id)

    async def rested(self, guild_id: int, game: str, now: float, since: float) -> list[int]:
        """Those who are not away and have had no call since then, the longest without one first."""
        return await self._column(
            "SELECT user_id FROM calls AS own LEFT JOIN people USING (user_id)"
            " WHERE guild_id = ?1 AND game = ?2 AND coalesce(away_until, 0) <= ?3"
            " AND NOT EXISTS (SELECT 1 FROM calls WHERE user_id = own.user_id"
            "  AND guild_id = ?1 AND called_at > ?4) ORDER BY called_at",
            *(guild_id, game, now, since),
        )

    def make(self, match: Match, user_ids: Collection[int], now: float) -> None:
        self._write(
            "UPDATE calls SET called_at = ?, match_id = ?"
            f" WHERE guild_id = ? AND game = ? AND {among('user_id', user_ids)}",
            *(now, match.id, match.guild_id, match.game),
        )

    async def called_to(self, guild_id: int, match_id: int) -> list[int]:
        sql = "SELECT user_id FROM calls WHERE guild_id = ? AND match_id = ?"
        return await self._column(sql, guild_id, match_id)
