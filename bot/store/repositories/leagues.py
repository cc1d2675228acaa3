"""Leagues, their players, and their seasons."""

from collections.abc import Collection, Sequence

from bot.store.repositories.moderation import name_of
from bot.store.rows.leagues import Entry, Fixture, League, LeaguePlayer
from bot.store.rows.people import Member
from bot.store.sql import Repository, among

_SEASON = "league_id = ? AND season = ?"


class Leagues(Repository):
    async def find(self, league_id: int) -> League | None:
        return next(iter(await self._select(League, "id = ?", league_id)), None)

    async def get(self, league_id: int | None) -> League:
        (league,) = await self._select(League, "id = ?", league_id)
        return league

    async def in_guild(self, guild_id: int) -> list[League]:
        """The open ones first, and the newest first."""
        clause = "guild_id = ? ORDER BY phase = 'closed', id DESC"
        return await self._select(League, clause, guild_id)

    async def joined_by(self, user_id: int) -> list[League]:
        clause = "id IN (SELECT league_id FROM league_players WHERE user_id = ?)"
        return await self._select(League, clause, user_id)

    async def due(self, now: float) -> list[tuple[int, int]]:
        """(id, server) for each that has a step to take."""
        return await self._query("SELECT id, guild_id FROM leagues WHERE due_at <= ?", now)

    async def playing_servers(self) -> list[int]:
        return await self._column("SELECT DISTINCT guild_id FROM leagues WHERE phase = 'playing'")

    async def save(self, row: League | LeaguePlayer | Entry | Fixture) -> None:
        await self._save(row)

    def add(self, rows: Sequence[Entry] | Sequence[Fixture]) -> None:
        self._insert(rows)

    def wake(self, league_id: int | None) -> None:
        self._write("UPDATE leagues SET due_at = 0 WHERE id = ? AND phase != 'closed'", league_id)

    def extend_seasons(self, seconds: float, guild_ids: Collection[int]) -> None:
        self._write(
            "UPDATE leagues SET ends_at = ends_at + ?"
            f" WHERE phase = 'playing' AND blocked_at IS NULL AND {among('guild_id', guild_ids)}",
            seconds,
        )

    def drop_organiser(self, user_id: int, guild_id: int | None) -> None:
        self._write(
            "UPDATE leagues SET organiser_id = NULL"
            " WHERE organiser_id = ? AND guild_id = coalesce(?, guild_id)",
            *(user_id, guild_id),
        )

    async def players(self, league_id: int) -> list[LeaguePlayer]:
        """In the order they joined."""
        return await self._select(LeaguePlayer, "league_id = ? ORDER BY id", league_id)

    async def player(self, league_id: int, user_id: int | None) -> LeaguePlayer | None:
        clause = "league_id = ? AND user_id = ?"
        return next(iter(await self._select(LeaguePlayer, clause, league_id, user_id)), None)

    async def size(self, league_id: int) -> int:
        sql = "SELECT count(*) FROM league_players WHERE league_id = ?"
        return int((await self._column(sql, league_id))[0])

    async def members(self, league: League, limit: int) -> list[Member]:
        """Its players' names, in the order they joined."""
        rows = await self._query(
            f"SELECT {Member.selection()} FROM league_players CROSS JOIN members USING (user_id)"
            " WHERE league_id = ? AND guild_id = ? ORDER BY id LIMIT ?",
            *(league.id, league.guild_id, limit),
        )
        return [Member.take(iter(row)) for row in rows]

    def place(self, entry: Entry, position: int) -> None:
        """Note how a player's season has ended."""
        self._write(
            "UPDATE league_players SET division = ?, position = ?, step = ?"
            " WHERE league_id = ? AND user_id = ?",
            *(entry.division, position, entry.step, entry.league_id, entry.user_id),
        )

    def remove_player(self, league_id: int, user_id: int | None) -> None:
        sql = "DELETE FROM league_players WHERE league_id = ? AND user_id = ?"
        self._write(sql, league_id, user_id)

    def empty(self, league_id: int) -> None:
        self._write("DELETE FROM league_players WHERE league_id = ?", league_id)

    async def _entries(self, league: League, clause: str, *values: object) -> list[Entry]:
        rows = await self._query(
            f"SELECT {Entry.selection()}, {Member.selection()} FROM league_entries"
            f" {name_of('league_entries')}"
            f" WHERE league_id = ? AND {clause}",
            *(league.guild_id, league.id, *values),
        )
        entries = []
        for row in map(iter, rows):
            entry, member = Entry.take(row), Member.take(row)
            entry.member = member if member.user_id else None
            entries.append(entry)
        return entries

    async def entries(self, league: League, season: int, division: int) -> list[Entry]:
        clause = "season = ? AND division = ? ORDER BY seed"
        return await self._entries(league, clause, season, division)

    async def entry(self, league: League, season: int, user_id: int) -> Entry | None:
        clause = "season = ? AND league_entries.user_id = ?"
        return next(iter(await self._entries(league, clause, season, user_id)), None)

    async def outcomes(self, league: League, season: int, divisions: int) -> list[Entry]:
        """Those who won a medal or changed division near the top, and all who never played."""
        clause = "season = ? AND (division <= ? AND (medal OR step) OR status = 'no-show')"
        return await self._entries(league, f"{clause} ORDER BY division, place", season, divisions)

    async def career(self, guild_id: int, user_id: int) -> list[tuple[League, Entry]]:
        """Someone's seasons in a server's leagues, the newest first."""
        rows = await self._query(
            f"SELECT {League.selection()}, {Entry.selection()}"
            " FROM league_entries CROSS JOIN leagues ON leagues.id = league_id"
            " WHERE user_id = ? AND guild_id = ? ORDER BY league_entries.id DESC",
            *(user_id, guild_id),
        )
        return [(League.take(row), Entry.take(row)) for row in map(iter, rows)]

    async def division_sizes(self, league_id: int, season: int) -> list[int]:
        sql = f"SELECT count(*) FROM league_entries WHERE {_SEASON} GROUP BY division"
        return await self._column(f"{sql} ORDER BY division", league_id, season)

    async def first_unpaired(self, league: League) -> int | None:
        """The highest division of this season that has no fixtures yet."""
        sql = (
            f"SELECT min(division) FROM league_entries WHERE {_SEASON} AND division >"
            f" (SELECT coalesce(max(division), 0) FROM fixtures WHERE {_SEASON})"
        )
        found: int | None = (await self._column(sql, *(league.id, league.season) * 2))[0]
        return found

    async def first_unplaced(self, league: League) -> int | None:
        """The highest division of this season that has no final places yet."""
        sql = f"SELECT min(division) FROM league_entries WHERE {_SEASON} AND place IS NULL"
        found: int | None = (await self._column(sql, league.id, league.season))[0]
        return found

    async def fixtures(self, league_id: int, season: int, division: int) -> list[Fixture]:
        clause = f"{_SEASON} AND division = ? ORDER BY id"
        return await self._select(Fixture, clause, league_id, season, division)

    async def fixture_of(self, match_id: int) -> Fixture | None:
        return next(iter(await self._select(Fixture, "match_id = ?", match_id)), None)

    async def undecided(self, league_id: int, limit: int, unopened: bool = False) -> list[Fixture]:
        clause = "league_id = ? AND ranks IS NULL" + " AND match_id IS NULL" * unopened
        return await self._select(Fixture, f"{clause} LIMIT ?", league_id, limit)

    async def awaits_threads(self, league_id: int) -> bool:
        sql = (
            "SELECT 1 FROM fixtures CROSS JOIN matches ON matches.id = match_id"
            " WHERE league_id = ? AND ranks IS NULL AND channel_id IS NULL LIMIT 1"
        )
        return bool(await self._column(sql, league_id))

    async def season_games(self, league: League) -> int:
        sql = f"SELECT count(*) FROM fixtures WHERE {_SEASON}"
        return int((await self._column(sql, league.id, league.season))[0])
