"""Working a server's ratings out again from its games."""

from collections.abc import Sequence
from itertools import chain, groupby
from typing import NamedTuple

from bot.store.repositories.moderation import NOT_VOIDED
from bot.store.rows.matches import Seat
from bot.store.rows.ratings import Rating
from bot.store.sql import Repository

_AT_ONCE = 1000  # rows in one statement


class Result(NamedTuple):
    """A rated game. Its seats have only what ratings go by."""

    ended_at: float
    match_id: int
    counts: bool
    ended_by: int | None
    seats: list[Seat]


class Recounts(Repository):
    def order(self, decision_id: int) -> None:
        """For each kind of game among the rated ones that a decision voids."""
        self._write(
            "INSERT OR REPLACE INTO recounts (guild_id, game) SELECT DISTINCT guild_id, game"
            " FROM voids CROSS JOIN matches ON id = match_id WHERE decision_id = ? AND rated",
            decision_id,
        )

    def restart_all(self) -> None:
        self._write("REPLACE INTO recounts (guild_id, game) SELECT guild_id, game FROM recounts")

    async def first(self) -> int | None:
        found: int | None = (await self._column("SELECT min(id) FROM recounts"))[0]
        return found

    async def find(self, number: int) -> tuple[int, str] | None:
        """Its server and its game."""
        rows = await self._query("SELECT guild_id, game FROM recounts WHERE id = ?", number)
        return next(iter(rows), None)

    async def results(
        self, guild_id: int, game: str, after: tuple[float, int], limit: int
    ) -> list[Result]:
        """In the order in which they ended, which is the order in which they were rated."""
        rows = await self._query(
            "SELECT ended_at, id, counts, ended_by,"
            " number, user_id, moves, rank, rating_before, rating_after"
            f" FROM (SELECT ended_at, id, ended_by, {NOT_VOIDED} AS counts"
            "  FROM matches INDEXED BY rated_results WHERE guild_id = ? AND game = ?"
            "  AND rated AND status = 'over' AND NOT pooled AND (ended_at, id) > (?, ?)"
            "  ORDER BY ended_at, id LIMIT ?)"
            " CROSS JOIN seats ON match_id = id ORDER BY ended_at, id, number",
            *(guild_id, game, *after, limit),
        )
        names = "match_id", "number", "user_id", "moves", "rank", "rating_before", "rating_after"
        return [
            Result(
                ended_at,
                match_id,
                bool(counts),
                ended_by,
                [Seat(**dict(zip(names, (match_id, *row[4:]), strict=True))) for row in seats],
            )
            for (ended_at, match_id, counts, ended_by), seats in groupby(
                rows, key=lambda row: row[:4]
            )
        ]

    def correct(self, results: Sequence[Result]) -> None:
        """Store how these games are rated, and nothing else of them."""
        seats = [
            (s.match_id, s.number, s.rating_before, s.rating_after)
            for r in results
            for s in r.seats
        ]
        games = [(result.match_id, result.ended_by) for result in results]
        self._update(
            "seats SET rating_before = column3, rating_after = column4",
            "match_id = column1 AND number = column2",
            seats,
        )
        self._update(
            "matches SET ended_by = column2", "id = column1 AND ended_by IS NOT column2", games
        )

    def _update(self, change: str, where: str, rows: Sequence[tuple[object, ...]]) -> None:
        if rows:
            marks = ", ".join([f"({', '.join('?' * len(rows[0]))})"] * len(rows))
            self._write(f"UPDATE {change} FROM (VALUES {marks}) WHERE {where}", *chain(*rows))

    def finish(self, guild_id: int, game: str, ratings: Sequence[Rating]) -> None:
        for table in "recounts", "ratings":
            self._write(f"DELETE FROM {table} WHERE guild_id = ? AND game = ?", guild_id, game)
        for start in range(0, len(ratings), _AT_ONCE):
            self._insert(ratings[start : start + _AT_ONCE])
