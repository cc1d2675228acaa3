"""Servers that have removed the bot, and erasing what they left."""

from collections.abc import Collection

from bot.store import schema
from bot.store.sql import Repository, among

# A match may be shared with another server, so these are not erased by their `guild_id`.
_OF_MATCHES = ("matches", "seats")
_SHARED = (
    "EXISTS (SELECT 1 FROM seats AS other WHERE other.match_id = seats.match_id"
    " AND other.guild_id != ?1 AND other.guild_id > 0 AND other.user_id IS NOT NULL)"
)


def _own_tables() -> list[str]:
    return [table for table in schema.tables_with("guild_id") if table not in _OF_MATCHES]


class Departures(Repository):
    async def servers_with_data(self) -> set[int]:
        each = (f"SELECT guild_id FROM {table} WHERE guild_id > 0" for table in _own_tables())
        return set(await self._column(" UNION ".join(each)))

    async def all(self) -> dict[int, tuple[float, float | None]]:
        """When each removed the bot, and when the owner was warned."""
        rows = await self._query("SELECT guild_id, removed_at, warned_at FROM departures")
        return {guild_id: (removed_at, warned_at) for guild_id, removed_at, warned_at in rows}

    def add(self, guild_id: int, now: float) -> None:
        self._write("INSERT OR IGNORE INTO departures VALUES (?, ?, NULL)", guild_id, now)

    def remove(self, guild_id: int) -> None:
        self._write("DELETE FROM departures WHERE guild_id = ?", guild_id)

    def warned(self, guild_ids: Collection[int], at: float | None) -> None:
        self._write(f"UPDATE departures SET warned_at = ? WHERE {among('guild_id', guild_ids)}", at)

    async def own_matches(self, guild_id: int) -> list[int]:
        """Those in which nobody plays from another server."""
        sql = f"SELECT DISTINCT match_id FROM seats WHERE guild_id = ?1 AND NOT {_SHARED}"
        return await self._column(sql, guild_id)

    async def known_only_in(self, guild_id: int, now: float) -> list[int]:
        """Its people who are known nowhere else, and have no settings or progress of their own."""
        return await self._column(
            "SELECT user_id FROM members WHERE guild_id = ?1"
            " EXCEPT SELECT user_id FROM members WHERE guild_id != ?1 AND guild_id >= 0"
            " EXCEPT SELECT user_id FROM calls WHERE guild_id != ?1"
            " EXCEPT SELECT user_id FROM people WHERE away_until > ?2 OR language IS NOT NULL"
            " OR pings != 'channel' OR NOT (reminders AND confirm) OR timezone IS NOT NULL"
            " EXCEPT SELECT user_id FROM blocks"
            " EXCEPT SELECT user_id FROM seats WHERE active AND guild_id != ?1"
            " EXCEPT SELECT user_id FROM bookmarks WHERE step > 0 OR finished"
            " EXCEPT SELECT user_id FROM solvers",
            guild_id,
            now,
        )

    def erase_matches(self, match_ids: Collection[int]) -> None:
        self._write(f"DELETE FROM matches WHERE {among('id', match_ids)}")

    def erase_competitions(self, guild_id: int) -> None:
        """With every row that names one by its id, and with the server's notices."""
        for table in (each for each in _own_tables() if each in schema.tables_with("id")):
            for part in schema.tables_with(column := f"{table.removesuffix('s')}_id"):
                owned = f"SELECT id FROM {table} WHERE guild_id = ?"
                self._write(f"DELETE FROM {part} WHERE {column} IN ({owned})", guild_id)
            self._write(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)

    def erase_rest(self, guild_id: int) -> None:
        """In the matches that are left, its players become former players."""
        own = "SELECT match_id, {} FROM seats WHERE guild_id = ?"
        self._write(
            f"DELETE FROM posts WHERE (match_id, seat) IN ({own.format('number')})", guild_id
        )
        self._write(
            f"DELETE FROM views WHERE (match_id, address) IN ({own.format('user_id')})", guild_id
        )
        self._write(
            "UPDATE seats SET user_id = NULL, channel_id = NULL, parent_id = NULL,"
            " audience_id = NULL WHERE guild_id = ?",
            guild_id,
        )
        for table in _own_tables():
            self._write(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
