"""The places where matches are shown."""

from collections.abc import Collection

from bot.store.rows.views import TOLERANCE, View
from bot.store.sql import Repository, among

# As `Match.clock_server`, for a query that has `matches` in it.
CLOCK_SERVER = (
    "coalesce((SELECT guild_id FROM seats WHERE match_id = matches.id AND number = matches.turn),"
    " matches.guild_id)"
)
# The board on show in a live game's channel.
_CURRENT = (
    "FROM matches WHERE id = match_id AND status = 'live' AND kind = 'channel'"
    " AND views.version = matches.version"
)


class Views(Repository):
    def save(self, *views: View) -> None:
        """A view never goes back, in whichever order its boards are reported."""
        self._put(
            *views,
            provided="(excluded.version, coalesce(excluded.message_id, 0))"
            " >= (version, coalesce(message_id, 0))",
        )

    def remove(self, view: View) -> None:
        sql = "DELETE FROM views WHERE match_id = ? AND kind = ? AND address = ?"
        self._write(sql, view.match_id, view.kind, view.address)

    async def most_wrong(self, now: float) -> View | None:
        """Of the boards that are due a correction, the one whose time runs out first."""
        sql = f"SELECT {View.selection()} FROM views WHERE correct_at <= ? ORDER BY views.deadline"
        rows = await self._query(f"{sql} LIMIT 1", now)
        return View.take(iter(rows[0])) if rows else None

    def put_off(self, view: View, moment: float | None) -> None:
        sql = "UPDATE views SET correct_at = ? WHERE match_id = ? AND kind = ? AND address = ?"
        self._write(sql, moment, view.match_id, view.kind, view.address)

    def correct_at(self, match_id: int, moment: float) -> None:
        sql = "UPDATE views SET correct_at = ? WHERE match_id = ? AND kind = 'channel'"
        self._write(sql, moment, match_id)

    def correct_deadlines(self, guild_ids: Collection[int] | None, soon: float) -> None:
        """Discord shows a far deadline to the minute at best, so a smaller error can wait."""
        error = "abs(matches.deadline - views.deadline)"
        self._write(
            f"UPDATE views SET correct_at = iif({error} < 60, matches.deadline - ?, 0) {_CURRENT}"
            f" AND {among(CLOCK_SERVER, guild_ids)}"
            f" AND (views.paused IS NOT matches.paused OR {error} > {TOLERANCE})",
            soon,
        )

    def announce_pause(self, guild_ids: Collection[int], due_by: float) -> None:
        self._write(
            f"UPDATE views SET correct_at = 0 {_CURRENT} AND {among(CLOCK_SERVER, guild_ids)}"
            " AND views.paused IS NULL AND matches.deadline < ?",
            due_by,
        )
