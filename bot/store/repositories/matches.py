"""Matches, their seats, and their logs."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.store.link import Link
from bot.store.repositories.views import Views
from bot.store.rows.matches import LogEntry, Match, Seat, Status
from bot.store.rows.people import Member, Person
from bot.store.rows.views import View
from bot.store.sql import Repository, among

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
            "  ON members.user_id = seats.user_id AND members.guild_id = matches.guild_id"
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
        sql = "SELECT id FROM matches WHERE channel_id = ? AND status = 'live'"
        return await self._one(sql, channel_id)

    async def last_in(self, channel_id: int) -> Match | None:
        """The game that ended last in a channel."""
        sql = "SELECT id FROM matches WHERE channel_id = ? AND ended_at IS NOT NULL"
        return await self._one(f"{sql} ORDER BY ended_at DESC, id DESC LIMIT 1", channel_id)

    async def rematch_of(self, match_id: int) -> Match | None:
        sql = "SELECT id FROM matches WHERE rematch_of = ? AND status != 'dropped'"
        return await self._one(sql, match_id)

    async def active_for(self, user_id: int) -> list[Match]:
        """Someone's challenges and unfinished games, in every server."""
        sql = "SELECT match_id FROM seats INDEXED BY active_seats WHERE user_id = ? AND active"
        return await self._load(sql, user_id)

    async def in_guild(self, guild_id: int, status: Status, limit: int = -1) -> list[Match]:
        sql = "SELECT id FROM matches WHERE guild_id = ? AND status = ? ORDER BY id DESC LIMIT ?"
        return await self._load(sql, guild_id, status, limit, order="matches.id DESC")

    async def stranded_in(self, guild_id: int) -> list[Match]:
        sql = "SELECT id FROM matches WHERE guild_id = ? AND status = 'live' AND stranded"
        return await self._load(sql, guild_id)

    async def in_tournament(self, tournament_id: int) -> list[Match]:
        return await self._load("SELECT id FROM matches WHERE tournament_id = ?", tournament_id)

    async def under(self, guild_id: int, channel_id: int) -> list[Match]:
        """The unfinished games in a channel or in its threads."""
        return await self._load(
            "SELECT id FROM matches WHERE guild_id = ?1 AND status = 'live'"
            " AND (channel_id = ?2 OR parent_id = ?2)",
            guild_id,
            channel_id,
        )

    async def channels_in_use(self) -> dict[int, list[int]]:
        """The channels and threads that have a game on, by server."""
        sql = "SELECT guild_id, channel_id FROM matches INDEXED BY one_game_a_channel"
        found: dict[int, list[int]] = {}
        for guild_id, channel_id in await self._query(f"{sql} WHERE status = 'live'"):
            if channel_id:
                found.setdefault(guild_id, []).append(channel_id)
        return found

    async def history(
        self, guild_id: int, user_id: int, game: str | None, skip: int, limit: int
    ) -> list[Match]:
        """Someone's games in a server, the newest first."""
        return await self._load(
            "SELECT match_id FROM seats CROSS JOIN matches ON id = match_id"
            f" WHERE user_id = ? AND guild_id = ? AND game = coalesce(?, game) AND {_PLAYED}"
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

    async def seeking(self, like: Match) -> list[Match]:
        """A server's open challenges that have the same terms as this one, the oldest first."""
        found = await self._load(
            "SELECT id FROM matches WHERE guild_id = ? AND status = 'open'"
            " AND game = ? AND rules_version = ? AND clock = ? AND rated = ?",
            *(like.guild_id, like.game, like.rules_version, like.clock, like.rated),
        )
        return [match for match in found if match.options == like.options]

    async def results(self, guild_id: int, user_id: int) -> list[tuple[str, int, int, int]]:
        """(game, wins, shared firsts, losses) for each game that someone has finished."""
        return await self._query(
            "SELECT game, sum(rank = 1 AND firsts = 1), sum(rank = 1 AND firsts > 1), sum(rank > 1)"
            " FROM (SELECT game, rank,"
            "   (SELECT count(*) FROM seats WHERE match_id = id AND rank = 1) AS firsts"
            "  FROM seats CROSS JOIN matches ON id = match_id"
            "  WHERE user_id = ? AND guild_id = ? AND status = 'over')"
            " GROUP BY game",
            user_id,
            guild_id,
        )

    async def overdue(self, now: float, limit: int) -> list[int]:
        """The matches with a deadline or a reminder that has come."""
        return await self._column(
            "SELECT id FROM matches WHERE deadline <= ?1"
            " UNION ALL SELECT id FROM matches WHERE remind_at <= ?1 AND deadline > ?1 LIMIT ?2",
            now,
            limit,
        )

    async def add(self, match: Match) -> Match:
        """Store a new match, and return it with what is known of its people."""
        match.id = await self._add(match)
        for number, seat in enumerate(match.seats):
            seat.match_id, seat.number = match.id, number
        self._put(*match.seats)
        return await self.get(match.id)

    def save(self, match: Match) -> None:
        self.saved[match.id] = match
        self._put(match)
        self._put(*match.seats)

    def save_without_seats(self, matches: list[Match]) -> None:
        self.saved |= {match.id: match for match in matches}
        self._put(*matches)

    def shown(self, match: Match, message_id: int, may_post: bool = False) -> None:
        """Note a match's newest message, and whether the bot may post there unasked."""
        if match.channel_id:
            view = View(match_id=match.id, address=match.channel_id, version=match.version)
            Views(self._link).save(replace(view, message_id=message_id))
        if may_post:
            sql = "UPDATE matches SET stranded = 0 WHERE id = ? AND channel_id = ?"
            self._write(sql, match.id, match.channel_id)

    def extend_deadlines(
        self, down_since: float, now: float, guild_ids: Collection[int] | None = None
    ) -> None:
        """Give every running clock the part of an outage that it ran through."""
        lost = "max(0, ?2 - max(?1, running_since))"
        self._write(
            f"UPDATE matches SET deadline = deadline + {lost}, remind_at = remind_at + {lost}"
            f" WHERE deadline IS NOT NULL AND {among('guild_id', guild_ids)}",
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

    async def live_with_log(self, game: str, lines: Sequence[str]) -> bool:
        """Whether a game that is being played has come by exactly these lines."""
        sql = "SELECT id FROM matches INDEXED BY one_game_a_channel WHERE status = 'live'"
        for match in await self._load(f"{sql} AND game = ? AND seq = ?", game, len(lines)):
            if await self.log(match) == list(lines):
                return True
        return False

    async def last_turn(self, seat: Seat) -> list[LogEntry]:
        """The last move that a seat chose, and every line since."""
        rows = await self._query(
            f"SELECT {LogEntry.selection()} FROM lines WHERE match_id = ?1"
            " AND seq >= (SELECT max(seq) FROM lines WHERE match_id = ?1 AND seat = ?2)"
            " ORDER BY seq",
            seat.match_id,
            seat.number,
        )
        return [LogEntry.take(iter(row)) for row in rows]

    def append(self, lines: list[LogEntry]) -> None:
        self._insert(lines)

    def truncate(self, match_id: int, seq: int) -> None:
        self._write("DELETE FROM lines WHERE match_id = ? AND seq >= ?", match_id, seq)
