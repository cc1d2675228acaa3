"""How competitions are shown off: their links for outsiders, and their champions' roles."""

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

    async def holders(self, role: int) -> dict[int, str]:
        """With what each has won."""
        return dict(await self._query("SELECT user_id, won FROM champions WHERE role = ?", role))

    async def held_by(self, user_id: int) -> list[tuple[int, int]]:
        """(server, role) for each."""
        return await self._query("SELECT guild_id, role FROM champions WHERE user_id = ?", user_id)

    def add_holder(self, guild_id: int, role: int, user_id: int, won: str) -> None:
        sql = "INSERT OR REPLACE INTO champions VALUES (?, ?, ?, ?)"
        self._write(sql, guild_id, role, user_id, won)

    def remove_holder(self, role: int, user_id: int) -> None:
        self._write("DELETE FROM champions WHERE role = ? AND user_id = ?", role, user_id)
