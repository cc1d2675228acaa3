"""People, their names in each server, and the servers' settings."""

from bot.store import schema
from bot.store.repositories.moderation import not_banned
from bot.store.rows.people import Member, Person, Server
from bot.store.sql import Repository


class People(Repository):
    async def get(self, user_id: int) -> Person:
        rows = await self._query(
            f"SELECT {Person.selection()} FROM people WHERE user_id = ?", user_id
        )
        return Person.take(iter(rows[0])) if rows else Person(user_id=user_id)

    async def server(self, guild_id: int) -> Server:
        sql = f"SELECT {Server.selection()} FROM servers WHERE guild_id = ?"
        rows = await self._query(sql, guild_id)
        return Server.take(iter(rows[0])) if rows else Server(guild_id=guild_id)

    async def settings(self, user_id: int, guild_id: int) -> tuple[Person, Server]:
        """Both in one query, since every interaction needs them."""
        rows = await self._query(
            f"SELECT {Person.selection()}, {Server.selection()} FROM (SELECT 1)"
            " LEFT JOIN people ON user_id = ? LEFT JOIN servers ON guild_id = ?",
            user_id,
            guild_id,
        )
        row = iter(rows[0])
        person, server = Person.take(row), Server.take(row)
        return (
            person if person.user_id else Person(user_id=user_id),
            server if server.guild_id else Server(guild_id=guild_id),
        )

    async def member(self, guild_id: int, user_id: int | None) -> Member | None:
        sql = f"SELECT {Member.selection()} FROM members WHERE guild_id = ? AND user_id = ?"
        rows = await self._query(sql, guild_id, user_id)
        return Member.take(iter(rows[0])) if rows else None

    async def members(self, guild_id: int, limit: int) -> list[Member]:
        """Those who have played last."""
        rows = await self._query(
            f"SELECT {Member.selection()} FROM members WHERE guild_id = ?1"
            f" AND {not_banned('members.user_id', '?1')} ORDER BY"
            " (SELECT max(match_id) FROM seats WHERE user_id = members.user_id) DESC LIMIT ?2",
            *(guild_id, limit),
        )
        return [Member.take(iter(row)) for row in rows]

    async def known_as(self, user_id: int) -> Member | None:
        """Someone outside any server: by their name in DMs, or failing that in some server."""
        sql = f"SELECT {Member.selection()} FROM members WHERE user_id = ?"
        rows = await self._query(f"{sql} ORDER BY guild_id < 0, guild_id LIMIT 1", user_id)
        return Member.take(iter(rows[0])) if rows else None

    async def at_home(self, user_id: int) -> Member | None:
        """Someone as they are in the server of their latest game, or failing that in any."""
        latest = "SELECT guild_id FROM seats WHERE user_id = ?1 AND guild_id > 0"
        rows = await self._query(
            f"SELECT {Member.selection()} FROM members WHERE user_id = ?1"
            f" ORDER BY guild_id IS ({latest} ORDER BY match_id DESC LIMIT 1) DESC,"
            " guild_id DESC LIMIT 1",
            user_id,
        )
        return Member.take(iter(rows[0])) if rows else None

    async def last_channels(self, user_id: int, limit: int) -> dict[int, int | None]:
        """Someone's servers, each with the channel where they last played or signed in."""
        sql = "SELECT guild_id, channel_id FROM members WHERE user_id = ? AND guild_id > 0"
        return dict(await self._query(f"{sql} ORDER BY channel_id IS NULL LIMIT ?", user_id, limit))

    def note_channel(self, member: Member, channel_id: int) -> None:
        sql = "UPDATE members SET channel_id = ? WHERE user_id = ? AND guild_id = ?"
        self._write(sql, channel_id, member.user_id, member.guild_id)

    async def zones(self, user_id: int) -> list[str]:
        """The time zones that someone's servers have chosen."""
        return await self._column(
            "SELECT timezone FROM members JOIN servers USING (guild_id)"
            " WHERE user_id = ? AND timezone != 'UTC' ORDER BY guild_id",
            user_id,
        )

    async def due_for_erasure(self, now: float, limit: int) -> list[int]:
        sql = "SELECT user_id FROM people WHERE erase_at <= ? LIMIT ?"
        return await self._column(sql, now, limit)

    async def due_a_digest(self, now: float, limit: int) -> list[int]:
        return await self._column(
            "SELECT user_id FROM people WHERE digest_at <= ? LIMIT ?", now, limit
        )

    def save(self, row: Person | Member | Server) -> None:
        self._put(row)

    def rename(self, member: Member) -> None:
        sql = "UPDATE members SET name = ?, username = ? WHERE user_id = ? AND guild_id = ?"
        self._write(sql, member.name, member.username, member.user_id, member.guild_id)

    def erase(self, user_id: int) -> None:
        """Remove someone's id from every table. A row that others share stays, but empty."""
        for table, name, _, required in schema.people():
            erasure = f"DELETE FROM {table}" if required else f"UPDATE {table} SET {name} = NULL"
            self._write(f"{erasure} WHERE {name} = ?", user_id)
