"""Ratings, for each person, server and game."""

from bot.store.repositories.moderation import NOT_VOIDED, not_banned
from bot.store.rows.matches import POOL
from bot.store.rows.people import Member
from bot.store.rows.ratings import Rating
from bot.store.sql import Repository

_COMMUNITY = f"iif(pooled, {POOL}, matches.guild_id)"


class Ratings(Repository):
    async def _load(self, clause: str, *values: object) -> list[Rating]:
        rows = await self._query(
            f"SELECT {Rating.selection()}, {Member.selection()}"
            f" FROM ratings CROSS JOIN members USING (user_id, guild_id) WHERE {clause}",
            *values,
        )
        ratings = []
        for row in map(iter, rows):
            ratings.append(Rating.take(row))
            ratings[-1].member = Member.take(row)
        return ratings

    async def of(self, guild_id: int, user_id: int | None) -> dict[str, Rating]:
        found = await self._load("guild_id = ? AND user_id = ?", guild_id, user_id)
        return {rating.game: rating for rating in found}

    async def best(
        self, guild_id: int, game: str, skip: int, limit: int, shown_in: int
    ) -> list[Rating]:
        """Without those who are banned from the server that it is `shown_in`."""
        return await self._load(
            f"guild_id = ? AND game = ? AND {not_banned('ratings.user_id', '?')}"
            " ORDER BY provisional, mu DESC LIMIT ? OFFSET ?",
            *(guild_id, game, shown_in, limit, skip),
        )

    async def course(self, guild_id: int, user_id: int) -> dict[str, list[float]]:
        """For each game, someone's rating before their first rated game and after each."""
        rows = await self._query(
            "SELECT game, rating_before, rating_after"
            " FROM seats CROSS JOIN matches ON id = match_id"
            f" WHERE user_id = ? AND {_COMMUNITY} = ? AND rating_after IS NOT NULL"
            " ORDER BY ended_at, id",
            user_id,
            guild_id,
        )
        course: dict[str, list[float]] = {}
        for game, before, after in rows:
            course.setdefault(game, [before]).append(after)
        return course

    async def meetings(
        self,
        guild_id: int,
        game: str,
        user_id: int | None,
        other_id: int | None,
        forgotten_since: float,
    ) -> list[int]:
        """For each finished, rated game between two people, the fewer of their numbers of moves.

        Anyone who has been forgotten may be the other, so recent games with them are included.
        """
        return await self._column(
            "SELECT min(own.moves, other.moves)"
            " FROM seats AS own CROSS JOIN matches ON id = own.match_id"
            " CROSS JOIN seats AS other ON other.match_id = id"
            f" WHERE own.user_id = ? AND {_COMMUNITY} = ? AND game = ?"
            f" AND rated AND status = 'over' AND {NOT_VOIDED}"
            " AND (other.user_id = ? OR (other.user_id IS NULL AND ended_at > ?))"
            " AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = id AND moves = 0)",
            *(user_id, guild_id, game, other_id, forgotten_since),
        )

    def save(self, ratings: list[Rating]) -> None:
        self._put(*ratings)
