"""The computer's reviews, kept so that one reads the same each time."""

from bot.store.rows.reviews import KeptReview
from bot.store.sql import Repository


class Reviews(Repository):
    async def get(
        self, match_id: int | None, upload_id: int | None, version: int
    ) -> KeptReview | None:
        rows = await self._query(
            f"SELECT {KeptReview.selection()} FROM reviews"
            " WHERE (match_id = ? OR upload_id = ?) AND version = ?",
            *(match_id, upload_id, version),
        )
        return KeptReview.take(iter(rows[0])) if rows else None

    async def keep(self, review: KeptReview) -> KeptReview:
        """Returns the one that stands: of two that were made at once, the first."""
        subject = review.match_id, review.upload_id
        if earlier := await self.get(*subject, review.version):
            return earlier
        sql = "SELECT 1 FROM matches WHERE id = ? UNION ALL SELECT 1 FROM uploads WHERE id = ?"
        if await self._query(sql, *subject):  # it may have been erased in the meantime
            self._write("DELETE FROM reviews WHERE match_id = ? OR upload_id = ?", *subject)
            await self._add(review)
        return review
