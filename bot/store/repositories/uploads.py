"""About an uploaded record: the lines tried in it, and the games that it may be a copy of."""

from bot.store.rows.uploads import UploadVariation
from bot.store.sql import Repository


class Uploads(Repository):
    async def note_variation(self, line: UploadVariation, most: int) -> None:
        line.id = await self._add(line)
        self._write(
            "DELETE FROM upload_lines WHERE id IN"
            " (SELECT id FROM upload_lines WHERE upload_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            *(line.upload_id, most),
        )

    async def variation(self, variation_id: int) -> UploadVariation | None:
        sql = f"SELECT {UploadVariation.selection()} FROM upload_lines WHERE id = ?"
        rows = await self._query(sql, variation_id)
        return UploadVariation.take(iter(rows[0])) if rows else None

    async def live_openings(self, game: str, length: int) -> list[list[str]]:
        """The first lines of each game that is being played, and has any."""
        rows = await self._query(
            "SELECT match_id, text FROM lines WHERE seq < ?2 AND match_id IN"
            " (SELECT id FROM matches INDEXED BY one_game_a_channel"
            "  WHERE status = 'live' AND game = ?1) ORDER BY seq",
            *(game, length),
        )
        found: dict[int, list[str]] = {}
        for match_id, text in rows:
            found.setdefault(match_id, []).append(text)
        return list(found.values())
