"""How competitions are shown off: their links for outsiders, and their champions' roles."""

from collections.abc import Collection

from bot.store.rows.series import SERIES
from bot.store.rows.showcases import KINDS, Contest, Showcase, kind_of
from bot.store.rows.tournaments import Tournament
from bot.store.sql import Repository


class Showcases(Repository):
    async def contest(self, kind: str | None, number: int | None) -> Contest | None:
        for row, name in KINDS.items():
            if name == kind:
                found: list[Contest] = await self._select(row, "id = ?", number)
                return next(iter(found), None)
        return None

    async def of(self, contest: Contest) -> Showcase:
        """The editions of a series share one."""
        kind, number = kind_of(contest), contest.id
        if isinstance(contest, Tournament) and contest.series_id:
            kind, number = SERIES, contest.series_id
        found = await self._select(Showcase, "competition = ? AND competition_id = ?", kind, number)
        fresh = Showcase(guild_id=contest.guild_id, competition=kind, competition_id=number)
        return next(iter(found), fresh)

    async def share_key(self, kind: str | None, number: int | None) -> str | None:
        contest = await self.contest(kind, number)
        return (await self.of(contest)).share_key if contest else None

    async def shared_as(self, key: str) -> Showcase | None:
        return next(iter(await self._select(Showcase, "share_key = ?", key)), None)

    async def save(self, showcase: Showcase) -> None:
        await self._save(showcase)

    async def is_awarded(self, role: int) -> bool:
        return bool(await self._select(Showcase, "role = ? LIMIT 1", role))

    async def holders(self, role: int) -> list[int]:
        return await self._column("SELECT user_id FROM champions WHERE role = ?", role)

    async def held_by(self, user_id: int) -> list[tuple[int, int]]:
        """(server, role) for each."""
        return await self._query("SELECT guild_id, role FROM champions WHERE user_id = ?", user_id)

    def set_holders(self, guild_id: int, role: int, user_ids: Collection[int]) -> None:
        self._write("DELETE FROM champions WHERE role = ?", role)
        for user_id in user_ids:
            self._write("INSERT INTO champions VALUES (?, ?, ?)", guild_id, role, user_id)
