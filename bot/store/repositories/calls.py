"""Who wants to be called when someone seeks a game."""

from bot.store.sql import Repository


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

    async def make(self, match_id: int, now: float, rested_since: float, most: int) -> list[int]:
        """Call those who have gone longest without, leaving out anyone away or already seated."""
        return await self._column(
            "UPDATE calls SET called_at = ?2, match_id = ?1 WHERE (guild_id, game, user_id) IN ("
            " SELECT guild_id, game, user_id FROM matches JOIN calls AS own USING (guild_id, game)"
            " LEFT JOIN people USING (user_id) WHERE id = ?1 AND coalesce(away_until, 0) <= ?2"
            " AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = ?1 AND user_id = own.user_id)"
            " AND NOT EXISTS (SELECT 1 FROM calls WHERE user_id = own.user_id"
            "  AND guild_id = own.guild_id AND called_at > ?3)"
            " ORDER BY called_at LIMIT ?4) RETURNING user_id",
            *(match_id, now, rested_since, most),
        )

    async def called_to(self, guild_id: int, match_id: int) -> list[int]:
        sql = "SELECT user_id FROM calls WHERE guild_id = ? AND match_id = ?"
        return await self._column(sql, guild_id, match_id)
