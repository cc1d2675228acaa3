"""Ladders, the places on them, and the seasons that they keep."""

from collections.abc import Collection

from bot.store.repositories.moderation import name_of
from bot.store.rows.ladders import LADDER, Ladder, Placing, Rung, Sitting
from bot.store.rows.people import Member, Person
from bot.store.sql import Repository, among


class Ladders(Repository):
    async def find(self, ladder_id: int) -> Ladder | None:
        return next(iter(await self._select(Ladder, "id = ?", ladder_id)), None)

    async def get(self, ladder_id: int) -> Ladder:
        (ladder,) = await self._select(Ladder, "id = ?", ladder_id)
        return ladder

    async def in_guild(self, guild_id: int) -> list[Ladder]:
        """A server's ladders: the open ones first, and the newest first."""
        return await self._select(Ladder, "guild_id = ? ORDER BY closed, id DESC", guild_id)

    async def open_servers(self) -> list[int]:
        return await self._column("SELECT DISTINCT guild_id FROM ladders WHERE NOT closed")

    async def due(self, now: float) -> list[Ladder]:
        """Those with a season that is over, or a player who may be idle."""
        return await self._select(
            Ladder,
            "id IN (SELECT id FROM ladders WHERE season_ends_at <= ?1"
            " UNION SELECT ladder_id FROM rungs INDEXED BY rungs_by_idleness WHERE idle_at <= ?1)",
            now,
        )

    async def save(self, row: Ladder | Rung) -> None:
        await self._save(row)

    async def size(self, ladder_id: int) -> int:
        sql = "SELECT coalesce(max(place), 0) FROM rungs WHERE ladder_id = ?"
        return int((await self._column(sql, ladder_id))[0])

    async def places_of(self, user_id: int) -> list[tuple[Ladder, int, int]]:
        """(ladder, place, size) for each that someone is on, in every server."""
        rows = await self._query(
            f"SELECT {Ladder.selection()}, place,"
            " (SELECT max(place) FROM rungs WHERE ladder_id = ladders.id)"
            " FROM rungs JOIN ladders ON ladders.id = ladder_id WHERE user_id = ?"
            " ORDER BY ladders.id",
            user_id,
        )
        return [(Ladder.take(iter(row)), row[-2], row[-1]) for row in rows]

    async def _rungs(self, ladder: Ladder, clause: str, *values: object) -> list[Rung]:
        rows = await self._query(
            f"SELECT {Rung.selection()}, {Member.selection()}, {Person.selection()} FROM rungs"
            " LEFT JOIN members ON members.user_id = rungs.user_id AND guild_id = ?"
            f" LEFT JOIN people ON people.user_id = rungs.user_id WHERE ladder_id = ? AND {clause}",
            *(ladder.guild_id, ladder.id, *values),
        )
        rungs = []
        for row in map(iter, rows):
            rung, member, person = Rung.take(row), Member.take(row), Person.take(row)
            rung.member = member if member.user_id else None
            rung.person = person if person.user_id else rung.person
            rungs.append(rung)
        return rungs

    async def rung(self, ladder: Ladder, user_id: int | None) -> Rung | None:
        return next(iter(await self._rungs(ladder, "rungs.user_id = ?", user_id)), None)

    async def numbered(self, ladder: Ladder, rung_ids: Collection[int]) -> list[Rung]:
        return await self._rungs(ladder, f"{among('id', rung_ids)} ORDER BY place")

    async def rungs(self, ladder: Ladder, first: int = 1, limit: int = -1) -> list[Rung]:
        return await self._rungs(ladder, "place >= ? ORDER BY place LIMIT ?", first, limit)

    async def neighbours(
        self, ladder: Ladder, place: int, now: float, limit: int, *, above: bool, idle: bool = True
    ) -> list[Rung]:
        """Those on one side of a place who are not away, the nearest first."""
        side = "place < ? ORDER BY place DESC" if above else "place > ? ORDER BY place"
        clause = f"coalesce(away_until, 0) <= ? AND (? OR idle IS NULL) AND {side} LIMIT ?"
        return await self._rungs(ladder, clause, now, idle, place, limit)

    async def active_below(self, ladder: Ladder, place: int) -> Rung | None:
        """The nearest who has played this season, and is not idle."""
        clause = "place > ? AND played AND idle IS NULL ORDER BY place LIMIT 1"
        return next(iter(await self._rungs(ladder, clause, place)), None)

    async def idlers(self, ladder: Ladder, now: float, limit: int) -> list[int]:
        """The people whose idleness is due a look, the lowest first."""
        sql = "SELECT user_id FROM rungs WHERE ladder_id = ? AND idle_at <= ? ORDER BY place DESC"
        return await self._column(f"{sql} LIMIT ?", ladder.id, now, limit)

    async def sittings(self, user_ids: Collection[int], since: float) -> list[Sitting]:
        """These people's seats in ladder games that are on, or have had a result since then."""
        rows = await self._query(
            "SELECT competition_id, match_id, user_id, number = challenger, active, moves,"
            " stranded, ended_at FROM seats CROSS JOIN matches ON id = match_id"
            f" WHERE {among('user_id', user_ids)} AND competition = '{LADDER}'"
            " AND (status = 'live' OR status = 'over' AND ended_at > ?)",
            since,
        )
        return [Sitting(*row) for row in rows]

    def lift(self, rung: Rung, place: int) -> None:
        """Move someone up to a place. Those from there to their old one move down."""
        self._write(
            "UPDATE rungs SET place = iif(id = ?1, ?2, place + 1)"
            " WHERE ladder_id = ?3 AND place BETWEEN ?2 AND ?4",
            *(rung.id, place, rung.ladder_id, rung.place),
        )

    def remove(self, rung: Rung) -> None:
        self._write("DELETE FROM rungs WHERE id = ?", rung.id)
        sql = "UPDATE rungs SET place = place - 1 WHERE ladder_id = ? AND place > ?"
        self._write(sql, rung.ladder_id, rung.place)

    def empty(self, ladder_id: int) -> None:
        self._write("DELETE FROM rungs WHERE ladder_id = ?", ladder_id)

    def excuse_person(self, user_id: int, seconds: float) -> None:
        self._write("UPDATE rungs SET idle_at = idle_at + ? WHERE user_id = ?", seconds, user_id)

    def excuse_servers(self, seconds: float, guild_ids: Collection[int] | None) -> None:
        self._write(
            "UPDATE rungs SET idle_at = idle_at + ? WHERE ladder_id IN"
            f" (SELECT id FROM ladders WHERE {among('guild_id', guild_ids)})",
            seconds,
        )

    def withdraw_warnings(self, ladder_id: int, until: float) -> None:
        sql = "UPDATE rungs SET idle = NULL, idle_at = max(idle_at, ?) WHERE ladder_id = ?"
        self._write(sql, until, ladder_id)

    def keep_season(self, ladder: Ladder, medals: int) -> None:
        """Copy the places, with medals for the highest who played, and start the counts again."""
        among_players = "sum(played > 0) OVER (ORDER BY place)"
        self._write(
            "INSERT INTO placings SELECT ladder_id, ?2, place, user_id, played, won,"
            f" iif(played AND {among_players} <= ?3, {among_players}, NULL)"
            " FROM rungs WHERE ladder_id = ?1",
            *(ladder.id, ladder.season, medals),
        )
        self._write("UPDATE rungs SET played = 0, won = 0 WHERE ladder_id = ?", ladder.id)

    async def _placings(
        self, ladder: Ladder, season: int, clause: str, *values: object
    ) -> list[Placing]:
        rows = await self._query(
            f"SELECT {Placing.selection()}, {Member.selection()} FROM placings"
            f" {name_of('placings')}"
            f" WHERE ladder_id = ? AND season = ? AND {clause}",
            *(ladder.guild_id, ladder.id, season, *values),
        )
        placings = []
        for row in map(iter, rows):
            placing, member = Placing.take(row), Member.take(row)
            placing.member = member if member.user_id else None
            placings.append(placing)
        return placings

    async def placings(self, ladder: Ladder, season: int, first: int, limit: int) -> list[Placing]:
        return await self._placings(
            ladder, season, "place >= ? ORDER BY place LIMIT ?", first, limit
        )

    async def podium(self, ladder: Ladder, season: int) -> list[Placing]:
        return await self._placings(ladder, season, "medal ORDER BY place")

    async def season_size(self, ladder_id: int, season: int) -> int:
        sql = "SELECT coalesce(max(place), 0) FROM placings WHERE ladder_id = ? AND season = ?"
        return int((await self._column(sql, ladder_id, season))[0])

    async def was_placed(self, ladder_id: int, user_id: int) -> bool:
        sql = "SELECT 1 FROM placings WHERE user_id = ? AND ladder_id = ? LIMIT 1"
        return bool(await self._query(sql, user_id, ladder_id))

    async def medals_of(
        self, guild_id: int, user_id: int
    ) -> list[tuple[int, int, str, int | None]]:
        """(medal, the ladder's channel and name, any season), the newest first."""
        return await self._query(
            "SELECT medal, channel_id, name, iif(season_days, placings.season, NULL)"
            " FROM placings CROSS JOIN ladders ON id = ladder_id"
            " WHERE user_id = ? AND guild_id = ? AND medal ORDER BY id DESC, placings.season DESC",
            user_id,
            guild_id,
        )
