"""Tournaments that come back, their followers, and their tables of points."""

from collections.abc import Collection

from bot.store.repositories.moderation import not_banned
from bot.store.rows.people import Member
from bot.store.rows.series import Series, Total
from bot.store.sql import Repository, among


class SeriesStore(Repository):
    async def find(self, series_id: int) -> Series | None:
        return next(iter(await self._select(Series, "id = ?", series_id)), None)

    async def get(self, series_id: int | None) -> Series:
        (series,) = await self._select(Series, "id = ?", series_id)
        return series

    async def in_guild(self, guild_id: int) -> list[Series]:
        return await self._select(Series, "guild_id = ? ORDER BY stopped, id DESC", guild_id)

    async def due(self, now: float) -> list[tuple[int, int]]:
        """(id, server) for each that may be due a new edition."""
        return await self._query("SELECT id, guild_id FROM series WHERE due_at <= ?", now)

    async def save(self, series: Series) -> None:
        await self._save(series)

    def wake(self, series_id: int | None) -> None:
        self._write("UPDATE series SET due_at = 0 WHERE id = ? AND NOT stopped", series_id)

    async def followers(self, series_id: int, ids: Collection[int] | None = None) -> dict[int, int]:
        """Their people, by the ids of their rows."""
        sql = f"SELECT id, user_id FROM followers WHERE series_id = ? AND {among('id', ids)}"
        return dict(await self._query(sql, series_id))

    def follow(self, series: Series, user_id: int) -> None:
        sql = "INSERT OR IGNORE INTO followers (guild_id, series_id, user_id) VALUES (?, ?, ?)"
        self._write(sql, series.guild_id, series.id, user_id)

    def unfollow(self, series_id: int, user_id: int) -> None:
        self._write("DELETE FROM followers WHERE series_id = ? AND user_id = ?", series_id, user_id)

    def leave(self, user_id: int, guild_id: int | None) -> None:
        """Someone no longer follows or organises any in a server."""
        where = "= ? AND guild_id = coalesce(?, guild_id)"
        self._write(f"DELETE FROM followers WHERE user_id {where}", user_id, guild_id)
        sql = f"UPDATE series SET organiser_id = NULL WHERE organiser_id {where}"
        self._write(sql, user_id, guild_id)

    async def channels_played_in(self, series_id: int) -> list[int]:
        return await self._column(
            "SELECT DISTINCT channel_id FROM tournaments"
            " WHERE series_id = ? AND status = 'finished'",
            series_id,
        )

    async def totals(
        self, series: Series, channel_ids: Collection[int], skip: int, limit: int
    ) -> list[Total]:
        """Of the editions in these channels. By points, and then by editions won."""
        rows = await self._query(
            "SELECT rank() OVER (ORDER BY sum(points) DESC, sum(place = 1) DESC) AS overall,"
            f" sum(points), count(*), sum(place = 1), {Member.selection()}"
            " FROM tournaments CROSS JOIN entrants ON tournament_id = tournaments.id"
            " CROSS JOIN members ON members.user_id = entrants.user_id AND members.guild_id = ?1"
            " WHERE series_id = ?2 AND tournaments.status = 'finished' AND place"
            f" AND {among('tournaments.channel_id', channel_ids)}"
            f" AND {not_banned('entrants.user_id', '?1')}"
            " GROUP BY entrants.user_id ORDER BY overall, min(entrants.id) LIMIT ?3 OFFSET ?4",
            *(series.guild_id, series.id, limit, skip),
        )
        return [Total(a, b, c, d, Member.take(iter(rest))) for a, b, c, d, *rest in rows]
