"""Records that people have uploaded, and the variations tried in them."""

from bot.store.rows.uploads import UploadVariation
from bot.store.sql import Repository


class Uploads(Repository):
    async def keep(self, user_id: int, text: str, until: float, most: int) -> int:
        """Store a record, and drop the oldest if this person now has more than `most`."""
        sql = "INSERT INTO uploads (user_id, text, expires_at) VALUES (?, ?, ?) RETURNING id"
        (upload_id,) = await self._column(sql, user_id, text, until)
        self._write(
            "DELETE FROM uploads WHERE id IN"
            " (SELECT id FROM uploads WHERE user_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            user_id,
            most,
        )
        return int(upload_id)

    async def text(self, upload_id: int, user_id: int) -> str | None:
        sql = "SELECT text FROM uploads WHERE id = ? AND user_id = ?"
        return next(iter(await self._column(sql, upload_id, user_id)), None)

    async def note_variation(self, variation: UploadVariation, most: int) -> None:
        variation.id = await self._add(variation)
        self._write(
            "DELETE FROM upload_variations WHERE id IN"
            " (SELECT id FROM upload_variations WHERE upload_id = ?"
            " ORDER BY id DESC LIMIT -1 OFFSET ?)",
            *(variation.upload_id, most),
        )

    async def variation(self, variation_id: int) -> UploadVariation | None:
        sql = f"SELECT {UploadVariation.selection()} FROM upload_variations WHERE id = ?"
        rows = await self._query(sql, variation_id)
        return UploadVariation.take(iter(rows[0])) if rows else None
