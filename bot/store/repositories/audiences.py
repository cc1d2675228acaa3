"""Who could see a channel when the bot last looked."""

from bot.store.rows.audiences import Audience
from bot.store.sql import Repository


class Audiences(Repository):
    async def _load(self, clause: str, *values: object) -> list[Audience]:
        sql = f"SELECT {Audience.selection()} FROM audiences WHERE {clause}"
        return [Audience.take(iter(row)) for row in await self._query(sql, *values)]

    async def of(self, channel_id: int | None) -> Audience | None:
        return next(iter(await self._load("channel_id = ?", channel_id)), None)

    async def in_guild(self, guild_id: int) -> list[Audience]:
        return await self._load("guild_id = ?", guild_id)

    def remove(self, channel_id: int) -> None:
        self._write("DELETE FROM audiences WHERE channel_id = ?", channel_id)

    async def save(self, audience: Audience) -> None:
        """Only a real change is written, since every open page is then checked again."""
        if audience != await self.of(audience.channel_id):
            self._put(audience)
