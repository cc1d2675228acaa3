"""Matches, their seats, and their logs."""

import json
from collections.abc import Collection

from bot.store.link import Link
from bot.store.repositories.moderation import NOT_VOIDED
from bot.store.repositories.views import CLOCK_SERVER
from bot.store.rows.matches import DIRECT, LogEntry, Match, Seat, Status
from bot.store.rows.people import Member, Person
from bot.store.rows.views import View
from bot.store.sql import Repository, among

_IN_CHANNEL = (
    "id IN (SELECT id FROM matches WHERE channel_id = ?1"
    " UNION ALL SELECT match_id FROM seats WHERE channel_id = ?1)"
)
_LIVE_IN_SERVER = (
    "status = 'live' AND id IN (SELECT id FROM matches WHERE guild_id = ?1 AND status = 'live'"
    " UNION ALL SELECT match_id FROM seats WHERE audience_id IS NOT NULL AND guild_id = ?1)"
)
_COUNTED = f"status = 'over' AND NOT opening_seq AND {NOT_VOIDED}"
_PLAYED = "status IN ('live', 'over', 'aborted')"


class Matches(Repository):
    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self.saved: dict[int, Match] = {}  # what this transaction has changed

    async def _load(self, choice: str, *values: object, order: str = "matches.id") -> list[Match]:
        """The matches whose ids a query chooses. One statement, so they are seen whole."""
        rows = await self._query(
            f"SELECT {Match.selection()}, {Seat.selection()},"
            f" {Member.selection()}, {Person.selection()}, {View.selection()}"
            " FROM matches JOIN seats ON seats.match_id = matches.id"
            " LEFT JOIN members"
            "  ON members.user_id = seats.user_id AND members.guild_id = seats.guild_id"
            " LEFT JOIN people ON people.user_id = seats.user_id"
            " LEFT JOIN views ON views.match_id = matches.id"
            f" WHERE matches.id IN ({choice}) ORDER BY {order}, seats.number",
            *values,
        )
        found: dict[int, Match] = {}
        for row in rows:  # one for each seat and view
            match = found.get(row[0]) or found.setdefault(row[0], Match.take(iter(row)))
            rest = iter(row[len(Match.columns()) :])
            seat, member, person = Seat.take(rest), Member.take(rest), Person.take(rest)
            if seat.number == len(match.seats):
                seat.member = member if member.user_id else None
                seat.person = person if person.user_id else seat.person
                match.seats.append(seat)
            if seat.number == 0 and (view := View.take(rest)).match_id:
                match.views.append(view)
        for match in found.values():
            match.message_id = match.home.message_id if match.home else None
        return list(found.values())

    async def _one(self, choice: str, *values: object) -> Match | None:
        return next(iter(await self._load(choice, *values)), None)

    async def find(self, match_id: int) -> Match | None:
        return await self._one("?", match_id)

    async def get(self, match_id: int) -> Match:
        (match,) = await self._load("?", match_id)
        return match

    async def several(self, match_ids: Collection[int]) -> dict[int, Match]:
        found = await self._load(", ".join("?" * len(match_ids)), *match_ids)
        return {match.id: match for match in found}

    async def live_in(self, channel_id: int) -> Match | None:
        return await self._one(
            "SELECT id FROM matches WHERE channel_id = ?1 AND status = 'live' UNION ALL SELECT id"
            " FROM seats CROSS JOIN matches ON id = match_id"
            " WHERE seats.channel_id = ?1 AND status = 'live'",
            channel_id,
        )

    async def last_in(self, channel_id: int) -> Match | None:
        """The game that ended last in a channel."""
        sql = f"SELECT id FROM matches WHERE {_IN_CHANNEL} AND ended_at IS NOT NULL"
        return await self._one(f"{sql} ORDER BY ended_at DESC, id DESC LIMIT 1", channel_id)

    async def rematch_of(self, match_id: int) -> Match | None:
        sql = "SELECT id FROM matches WHERE rematch_of = ? AND status != 'dropped'"
        return await self._one(sql, match_id)

    async def last_rematch_of(self, match_id: int) -> Match | None:
        """Even one that came to nothing."""
        return await self._one("SELECT max(id) FROM matches WHERE rematch_of = ?", match_id)

    async def active_for(self, user_id: int) -> list[Match]:
        """Someone's challenges and unfinished games, in every server."""
        sql = "SELECT match_id FROM seats INDEXED BY active_seats WHERE user_id = ? AND active"
        return await self._load(sql, user_id)

    async def most_urgent(self, user_id: int, other_than: int) -> int | None:
        """Of the games in which it is someone's move, the one whose time runs out first."""
        found = await self._column(
            "SELECT id FROM seats INDEXED BY active_seats CROSS JOIN matches ON id = match_id"
            " WHERE user_id = ? AND active AND turn = number AND status = 'live'"
            " AND paused IS NOT 'event' AND id != ?"
            " ORDER BY deadline IS NULL, deadline, id LIMIT 1",
            *(user_id, other_than),
        )
        return next(iter(found), None)

    async def in_guild(self, guild_id: int, status: Status, limit: int = -1) -> list[Match]:
        sql = "SELECT id FROM matches WHERE guild_id = ? AND status = ? ORDER BY id DESC LIMIT ?"
        return await self._load(sql, guild_id, status, limit, order="matches.id DESC")

    async def played_from(self, guild_id: int) -> list[Match]:
        """The unfinished games of a server, with other servers' that have a channel in it."""
        return await self._load(f"SELECT id FROM matches WHERE {_LIVE_IN_SERVER}", guild_id)

    async def stranded_in(self, guild_id: int) -> list[Match]:
        sql = f"SELECT id FROM matches WHERE {_LIVE_IN_SERVER} AND stranded"
        return await self._load(sql, guild_id)

    async def in_competition(self, kind: str, number: int) -> list[Match]:
        sql = "SELECT id FROM matches WHERE competition = ? AND competition_id = ?"
        return await self._load(sql, kind, number)

    async def live_in_competition(self, kind: str, number: int, limit: int) -> list[Match]:
        """The newest first."""
        return await self._load(
            "SELECT id FROM matches WHERE competition = ? AND competition_id = ?"
            " AND +status = 'live' ORDER BY id DESC LIMIT ?",
            *(kind, number, limit),
            order="matches.id DESC",
        )

    async def under(self, guild_id: int, channel_id: int) -> list[Match]:
        """The unfinished games in a channel or in its threads."""
        return await self._load(
            "SELECT id FROM matches WHERE guild_id = ?2 AND status = 'live' AND parent_id = ?1"
            " UNION SELECT id FROM seats CROSS JOIN matches ON id = match_id WHERE status = 'live'"
            " AND seats.audience_id IS NOT NULL AND seats.guild_id = ?2 AND seats.parent_id = ?1"
            f" UNION SELECT id FROM matches WHERE {_IN_CHANNEL} AND status = 'live'",
            *(channel_id, guild_id),
        )

    async def channels_in_use(self) -> dict[int, list[int]]:
        """The channels and threads that have a game on, by server."""
        rows = await self._query(
            "SELECT guild_id, channel_id FROM matches INDEXED BY one_game_a_channel"
            " WHERE status = 'live' UNION SELECT seats.guild_id, seats.channel_id"
            " FROM seats CROSS JOIN matches ON id = match_id"
            " WHERE seats.channel_id IS NOT NULL AND status = 'live'"
        )
        found: dict[int, list[int]] = {}
        for guild_id, channel_id in rows:
            if channel_id:
                found.setdefault(guild_id, []).append(channel_id)
        return found

    async def history(
        self, guild_id: int, user_id: int, game: str | None, skip: int, limit: int
    ) -> list[Match]:
        """Someone's games in a server, the newest first."""
        return await self._load(
            "SELECT match_id FROM seats CROSS JOIN matches ON id = match_id"
            f" WHERE user_id = ? AND seats.guild_id = ? AND game = coalesce(?, game)"
            f" AND {_PLAYED}"
            " ORDER BY match_id DESC LIMIT ? OFFSET ?",
            *(user_id, guild_id, game, limit, skip),
            order="matches.id DESC",
        )

    async def ended_for(self, user_id: int, since: float, limit: int) -> list[Match]:
        """Someone's games that have ended since then, in every server, the latest first."""
        return await self._load(
            "SELECT match_id FROM seats CROSS JOIN matches ON id = match_id"
            " WHERE user_id = ? AND ended_at > ? ORDER BY ended_at DESC LIMIT ?",
            *(user_id, since, limit),
            order="ended_at DESC, matches.id DESC",
        )

    async def seeks(
        self, guild_id: int, user_id: int, pool: bool, limit: int, like: Match | None = None
    ) -> list[Match]:
        """The challenges of a server, and perhaps of the pool, with a seat for someone.

        The newest come first. With `like`, those of its game do: the most alike, then the oldest.
        """
        if like is None:
            return await self._seeks("", "id DESC", limit, guild_id, user_id, pool)
        order = (
            "(clock != ?5) + (rated != ?6) + (options != ?7) + (rules_version != ?8)"
            " + 2 * ((deadline - created_at > 86400) != ?9), id"  # whether it is a slow one
        )
        slow = (like.deadline or 0) - like.created_at > 86400
        terms = (like.game, like.clock, like.rated, json.dumps(like.options), like.rules_version)
        return await self._seeks(
            "AND game = ?4", order, limit, guild_id, user_id, pool, *terms, slow
        )

    async def equal_seeks(
        self, guild_id: int, user_id: int, pool: bool, limit: int, own: Match
    ) -> list[Match]:
        """Those of `seeks` on the terms of one's `own`, the oldest first."""
        same = "AND game = ?4 AND clock = ?5 AND rated = ?6 AND options = ?7 AND rules_version = ?8"
        terms = (own.game, own.clock, own.rated, json.dumps(own.options), own.rules_version)
        return await self._seeks(same, "id", limit, guild_id, user_id, pool, *terms)

    async def _seeks(self, where: str, order: str, limit: int, *values: object) -> list[Match]:
        chosen = await self._column(
            "SELECT id FROM matches WHERE id IN ("
            f" SELECT id FROM matches WHERE guild_id = ?1 AND status = 'open' {where} UNION ALL"
            f" SELECT id FROM matches WHERE ?3 AND status = 'open' AND pooled {where})"
            " AND (SELECT max(user_id IS NULL AND computer IS NULL AND guild_id > 0)"
            "  AND NOT max(user_id IS ?2 OR (user_id IS NOT NULL AND NOT accepted))"
            f"  FROM seats WHERE match_id = id) ORDER BY {order} LIMIT {limit:d}",
            *values,
        )
        found = await self.several(chosen)
        return [found[number] for number in chosen if number in found]

    async def seeks_to_retry(self, now: float, limit: int) -> list[int]:
        sql = "SELECT id FROM matches WHERE remind_at <= ? AND +status = 'open' LIMIT ?"
        return await self._column(sql, now, limit)

    async def challenges_in(self, guild_id: int) -> list[Match]:
        """A server's own, and other servers' in which one of its members has a seat."""
        return await self._load(
            "SELECT id FROM matches WHERE guild_id = ?1 AND status = 'open' UNION"
            " SELECT id FROM matches CROSS JOIN seats ON match_id = id"
            " WHERE status = 'open' AND pooled AND seats.guild_id = ?1",
            guild_id,
        )

    async def stranded_across_servers(self, idle_since: float, limit: int) -> list[int]:
        """Those in which no clock runs, and nothing has happened since then."""
        return await self._column(
            "SELECT id FROM matches WHERE status = 'live' AND pooled AND stranded"
            " AND idle_since <= ? AND deadline IS NULL LIMIT ?",
            *(idle_since, limit),
        )

    async def results(self, guild_id: int, user_id: int) -> list[tuple[str, int, int, int, int]]:
        """(game, with the computer, wins, shared firsts, losses), of games from the first board."""
        return await self._query(
            "SELECT game, computer, sum(rank = 1 AND firsts = 1), sum(rank = 1 AND firsts > 1),"
            " sum(rank > 1) FROM (SELECT game, rank,"
            "   (SELECT count(computer) > 0 FROM seats WHERE match_id = id) AS computer,"
            "   (SELECT count(*) FROM seats WHERE match_id = id AND rank = 1) AS firsts"
            "  FROM seats CROSS JOIN matches ON id = match_id"
            f"  WHERE user_id = ? AND seats.guild_id = ? AND {_COUNTED})"
            " GROUP BY computer, game",
            *(user_id, guild_id),
        )

    async def head_to_head(
        self, guild_id: int, user_id: int, other_id: int
    ) -> list[tuple[str, int, int, int]]:
        """For each game: how often one finished ahead of the other, level with them, and behind."""
        return await self._query(
            "SELECT game, sum(own < theirs), sum(own = theirs), sum(own > theirs) FROM"
            " (SELECT game, rank AS own, (SELECT rank FROM seats"
            "   WHERE match_id = id AND user_id = ?3 AND guild_id = ?2) AS theirs"
            "  FROM seats CROSS JOIN matches ON id = match_id"
            f"  WHERE user_id = ?1 AND seats.guild_id = ?2 AND {_COUNTED})"
            " WHERE theirs GROUP BY game",
            *(user_id, guild_id, other_id),
        )

    async def played_by(self, user_id: int) -> list[int]:
        """Someone's games in every server, the newest first."""
        return await self._column(
            "SELECT match_id FROM seats CROSS JOIN matches ON id = match_id"
            f" WHERE user_id = ? AND {_PLAYED} ORDER BY match_id DESC",
            user_id,
        )

    async def overdue(self, now: float, limit: int) -> list[int]:
        """The matches with a deadline or a reminder that has come."""
        return await self._column(
            "SELECT id FROM matches WHERE deadline <= ?1"
            " UNION ALL SELECT id FROM matches WHERE remind_at <= ?1 AND deadline > ?1"
            " AND turn IS NOT NULL LIMIT ?2",
            now,
            limit,
        )

    async def runs_out_by(self, moment: float) -> bool:
        sql = "SELECT 1 FROM matches WHERE deadline < ? AND turn IS NOT NULL LIMIT 1"
        return bool(await self._query(sql, moment))

    async def timed_servers(self) -> list[int]:
        sql = f"SELECT DISTINCT {CLOCK_SERVER} FROM matches WHERE deadline IS NOT NULL"
        return await self._column(sql)

    async def thinking(self) -> list[int]:
        """The matches in which the computer is on turn."""
        return await self._column("SELECT id FROM matches WHERE thinking")

    async def add(self, match: Match) -> Match:
        """Store a new match, and return it with what is known of its people."""
        match.id = await self._add(match)
        for number, seat in enumerate(match.seats):
            seat.match_id, seat.number = match.id, number
        self._put(*match.seats)
        return await self.get(match.id)

    def save(self, match: Match) -> None:
        assert not match.visiting
        self.saved[match.id] = match
        self._put(match)
        self._put(*match.seats)

    def save_without_seats(self, matches: list[Match]) -> None:
        self.saved |= {match.id: match for match in matches}
        self._put(*matches)

    def anonymise(self, user_id: int) -> None:
        """Remove what would tell who sat in someone's seats, other than their id."""
        # A DM's channel belongs to one person, so its id is theirs too.
        in_dms = f"SELECT match_id FROM seats WHERE user_id = ?1 AND guild_id = {DIRECT}"
        own_seats = "SELECT match_id, number FROM seats WHERE user_id = ?1"
        for sql in (
            f"DELETE FROM views WHERE match_id IN ({in_dms})",
            f"UPDATE matches SET channel_id = NULL WHERE id IN ({in_dms})",
            "DELETE FROM views WHERE kind != 'channel' AND address = ?1",
            f"DELETE FROM posts WHERE (match_id, seat) IN ({own_seats})",
            "UPDATE seats SET rating_before = NULL, rating_after = NULL WHERE user_id = ?1",
        ):
            self._write(sql, user_id)

    def extend_deadlines(self, down_since: float, now: float, guild_ids: Collection[int]) -> None:
        """Give every running clock the part of an outage that it ran through."""
        lost = "max(0, ?2 - max(?1, running_since))"
        self._write(
            f"UPDATE matches SET deadline = deadline + {lost}, remind_at = remind_at + {lost}"
            f" WHERE deadline IS NOT NULL AND {among(CLOCK_SERVER, guild_ids)}",
            down_since,
            now,
        )

    async def log(self, match: Match) -> list[str]:
        sql = "SELECT text FROM lines WHERE match_id = ? AND seq < ? ORDER BY seq"
        return await self._column(sql, match.id, match.seq)

    async def entries(self, match: Match) -> list[LogEntry]:
        sql = (
            f"SELECT {LogEntry.selection()} FROM lines WHERE match_id = ? AND seq < ? ORDER BY seq"
        )
        return [LogEntry.take(iter(row)) for row in await self._query(sql, match.id, match.seq)]

    async def unfinished_between_people(self, game: str) -> list[Match]:
        """The games that are being played, or may yet go on, and that have left the first board."""
        return await self._load(
            "SELECT id FROM (SELECT id, seq FROM matches INDEXED BY one_game_a_channel"
            "  WHERE status = 'live' AND game = ?1"
            "  UNION ALL SELECT id, seq FROM matches WHERE suspended AND game = ?1)"
            " WHERE seq AND (SELECT count(user_id) FROM seats WHERE match_id = id) > 1",
            game,
        )

    def change_audience(self, guild_id: int, old: int, new: int) -> None:
        sql = "UPDATE matches SET audience_id = ? WHERE guild_id = ? AND audience_id = ?"
        self._write(sql, new, guild_id, old)

    async def last_turn(self, seat: Seat) -> list[LogEntry]:
        """The last move that a seat chose, and every entry since."""
        rows = await self._query(
            f"SELECT {LogEntry.selection()} FROM lines WHERE match_id = ?1"
            " AND seq >= (SELECT max(seq) FROM lines WHERE match_id = ?1 AND seat = ?2)"
            " ORDER BY seq",
            seat.match_id,
            seat.number,
        )
        return [LogEntry.take(iter(row)) for row in rows]

    def append(self, entries: list[LogEntry]) -> None:
        self._insert(entries)

    def truncate(self, match_id: int, seq: int) -> None:
        self._write("DELETE FROM lines WHERE match_id = ? AND seq >= ?", match_id, seq)
