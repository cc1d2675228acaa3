"""Bans, voided games, and the log of what moderators did."""

from collections.abc import Collection

from bot.store.repositories.restrictions import digest_of
from bot.store.rows.moderation import Decision
from bot.store.sql import Repository, among

SERVER = "server"  # as the scope of a ban
NOT_VOIDED = "NOT EXISTS (SELECT 1 FROM voids WHERE voids.match_id = matches.id)"
# One game, or else one person's. A game across servers is not one server's to void.
_VOIDABLE = (
    "FROM matches WHERE id IN (SELECT ?2 UNION ALL SELECT match_id FROM seats WHERE user_id = ?3)"
    " AND +guild_id = ?1 AND +status = 'over' AND NOT pooled"
)


def not_banned(person: str, server: str) -> str:
    """A condition for listings. After a /forget, it relies on `recognise`."""
    return (
        f"{person} NOT IN (SELECT user_id FROM bans"
        f" WHERE bans.guild_id = {server} AND scope = '{SERVER}' AND bans.user_id IS NOT NULL)"
    )


def name_of(table: str) -> str:
    """A join to the names in the server that is parameter 1. Someone who is banned has none."""
    return (
        f"LEFT JOIN members ON members.user_id = {table}.user_id AND guild_id = ?1"
        f" AND {not_banned('members.user_id', '?1')}"
    )


class Moderation(Repository):
    def ban(
        self, guild_id: int, user_id: int, scope: str = SERVER, until: float | None = None
    ) -> None:
        sql = "INSERT OR REPLACE INTO bans VALUES (?, ?, ?, ?, ?)"
        self._write(sql, guild_id, scope, digest_of(user_id), user_id, until)

    def recognise(self, user_id: int) -> None:
        """Someone who was forgotten is known again, and so are their bans."""
        sql = "UPDATE bans SET user_id = ? WHERE user_id IS NULL AND digest = ?"
        self._write(sql, user_id, digest_of(user_id))

    def unban(self, guild_id: int, user_id: int) -> None:
        sql = "DELETE FROM bans WHERE guild_id = ? AND digest = ?"
        self._write(sql, guild_id, digest_of(user_id))

    async def bans_of(self, guild_id: int, user_id: int) -> dict[str, float | None]:
        """When each ends, by its scope."""
        sql = "SELECT scope, expires_at FROM bans WHERE guild_id = ? AND digest = ?"
        return dict(await self._query(sql, guild_id, digest_of(user_id)))

    async def is_banned(self, guild_id: int, user_id: int) -> bool:
        return SERVER in await self.bans_of(guild_id, user_id)

    async def banned_among(
        self, guild_ids: Collection[int], user_ids: Collection[int]
    ) -> set[tuple[int, int]]:
        """Each ban of one of these people from one of these servers, as (server, person)."""
        rows = await self._query(
            f"SELECT guild_id, digest FROM bans WHERE {among('guild_id', guild_ids)} AND scope = ?",
            SERVER,
        )
        known = {digest_of(user_id): user_id for user_id in user_ids} if rows else {}
        return {(guild_id, known[digest]) for guild_id, digest in rows if digest in known}

    async def save(self, decision: Decision) -> None:
        await self._save(decision)

    async def find(self, guild_id: int, number: int) -> Decision | None:
        found = await self._select(Decision, "guild_id = ? AND id = ?", guild_id, number)
        return next(iter(found), None)

    async def log(self, guild_id: int, skip: int, limit: int) -> list[Decision]:
        """The newest first."""
        clause = "guild_id = ? ORDER BY id DESC LIMIT ? OFFSET ?"
        return await self._select(Decision, clause, guild_id, limit, skip)

    async def voidable(self, guild_id: int, match_id: int | None, user_id: int | None) -> int:
        """How many finished games that still count this would void."""
        sql = f"SELECT count(*) {_VOIDABLE} AND {NOT_VOIDED}"
        return int((await self._column(sql, guild_id, match_id, user_id))[0])

    def void(self, decision: Decision) -> None:
        self._write(
            f"INSERT INTO voids SELECT id, ?4 {_VOIDABLE}",
            *(decision.guild_id, decision.match_id, decision.target_id, decision.id),
        )

    def restore(self, decision_id: int) -> None:
        self._write("DELETE FROM voids WHERE decision_id = ?", decision_id)

    async def voided(self, match_ids: Collection[int]) -> set[int]:
        sql = f"SELECT match_id FROM voids WHERE {among('match_id', match_ids)}"
        return set(await self._column(sql))
