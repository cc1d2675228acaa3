"""The places where matches are shown."""

from collections.abc import Collection

from bot.store.rows.views import TOLERANCE, View
from bot.store.sql import Repository, among

# The board on show in a live game's channel.
_CURRENT = (
    "FROM matches WHERE id = match_id AND status = 'live' AND kind = 'channel'"
    " AND address = channel_id AND views.version = matches.version"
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

    async def most_wrong(self, now: float) -> int | None:
        """Of the matches whose board is due a correction, the one whose time runs out first."""
        sql = "SELECT match_id FROM views WHERE correct_at <= ? ORDER BY deadline LIMIT 1"
        return next(iter(await self._column(sql, now)), None)

    def correct_at(self, match_id: int, moment: float | None) -> None:
        sql = "UPDATE views SET correct_at = ? WHERE match_id = ? AND kind = 'channel'"
        self._write(sql, moment, match_id)

    def correct_deadlines(self, guild_ids: Collection[int] | None, soon: float) -> None:
        """Discord shows a far deadline to the minute at best, so a smaller error can wait."""
        error = "abs(matches.deadline - views.deadline)"
        self._write(
            f"UPDATE views SET correct_at = iif({error} < 60, matches.deadline - ?, 0) {_CURRENT}"
            f" AND {among('guild_id', guild_ids)}"
            f" AND (views.paused IS NOT matches.paused OR {error} > {TOLERANCE})",
            soon,
        )

    def announce_pause(self, guild_ids: Collection[int], due_by: float) -> None:
        self._write(
            f"UPDATE views SET correct_at = 0 {_CURRENT} AND {among('guild_id', guild_ids)}"
            " AND views.paused IS NULL AND matches.deadline < ?",
            due_by,
        )
