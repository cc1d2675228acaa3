"""Standing seeks."""

from collections.abc import Iterable

from bot.store.rows.matches import Seat
from bot.store.rows.seeks import StandingSeek
from bot.store.sql import Repository, among

_OWN = "user_id = ? AND guild_id = ? AND game = ?"


class StandingSeeks(Repository):
    async def _load(self, condition: str, *values: object) -> list[StandingSeek]:
        sql = f"SELECT {StandingSeek.selection()} FROM standing_seeks WHERE {condition} ORDER BY id"
        return [StandingSeek.take(iter(row)) for row in await self._query(sql, *values)]

    async def find(self, number: int) -> StandingSeek | None:
        return next(iter(await self._load("id = ?", number)), None)

    async def of(self, user_id: int) -> list[StandingSeek]:
        return await self._load("user_id = ?", user_id)

    async def due(self, now: float, limit: int) -> list[int]:
        sql = "SELECT id FROM standing_seeks WHERE due_at <= ? ORDER BY due_at LIMIT ?"
        return await self._column(sql, now, limit)

    async def add(self, seek: StandingSeek) -> None:
        seek.id = await self._add(seek)

    def save(self, seek: StandingSeek) -> None:
        self._put(seek)

    def wake(self, seats: Iterable[Seat], now: float) -> None:
        """These people may want a game more, or one fewer."""
        people = among("user_id", [seat.user_id for seat in seats if seat.user_id])
        self._write(f"UPDATE standing_seeks SET due_at = ? WHERE {people}", now)

    async def pause(self, seat: Seat, game: str, now: float) -> bool:
        """Returns whether its player had one running."""
        sql = f"UPDATE standing_seeks SET paused = 'timeout', due_at = ? WHERE {_OWN}"
        return bool(
            await self._query(
                f"{sql} AND paused IS NULL RETURNING id", now, seat.user_id, seat.guild_id, game
            )
        )

    def remove(self, user_id: int | None, guild_id: int, game: str) -> None:
        self._write(f"DELETE FROM standing_seeks WHERE {_OWN}", user_id, guild_id, game)

    def remove_all(self, user_id: int, guild_id: int | None) -> None:
        sql = "DELETE FROM standing_seeks WHERE user_id = ? AND guild_id = coalesce(?, guild_id)"
        self._write(sql, user_id, guild_id)

    def wake_server(self, guild_id: int, now: float) -> None:
        self._write("UPDATE standing_seeks SET due_at = ? WHERE guild_id = ?", now, guild_id)
