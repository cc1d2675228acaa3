"""Sign-ins to the page, links for watching, and links for guests."""

from bot.store.rows.access import Kind, SignIn
from bot.store.sql import Repository


class Access(Repository):
    def add(self, sign_in: SignIn, most: int) -> None:
        """Beyond `most` of its kind for one person, the oldest ends."""
        self._insert([sign_in])
        self._write(
            "DELETE FROM sign_ins WHERE digest IN (SELECT digest FROM sign_ins"
            " WHERE user_id = ? AND kind = ? ORDER BY expires_at DESC LIMIT -1 OFFSET ?)",
            *(sign_in.user_id, sign_in.kind, most),
        )

    async def holder(self, digest: str, kind: Kind, now: float) -> int | None:
        sql = "SELECT user_id FROM sign_ins WHERE digest = ? AND kind = ? AND expires_at > ?"
        return next(iter(await self._column(sql, digest, kind, now)), None)

    def remove(self, digest: str) -> None:
        self._write("DELETE FROM sign_ins WHERE digest = ?", digest)

    def remove_all(self, user_id: int) -> None:
        self._write("DELETE FROM sign_ins WHERE user_id = ?", user_id)

    async def watch_keys(self, match_id: int) -> dict[bool, str]:
        """A match's keys, by whether a player made them."""
        sql = "SELECT by_player, key FROM watch_links WHERE match_id = ?"
        return dict(await self._query(sql, match_id))

    def add_watch_key(self, match_id: int, key: str, by_player: bool) -> None:
        self._write("INSERT OR IGNORE INTO watch_links VALUES (?, ?, ?)", key, match_id, by_player)

    def remove_watch_keys(self, match_id: int) -> None:
        self._write("DELETE FROM watch_links WHERE match_id = ?", match_id)

    async def watched(self, key: str) -> int | None:
        sql = "SELECT match_id FROM watch_links WHERE key = ?"
        return next(iter(await self._column(sql, key)), None)

    def add_guest_link(self, digest: str, match_id: int, seat: int) -> None:
        """In place of any earlier one for that seat."""
        self._write("INSERT OR REPLACE INTO guest_links VALUES (?, ?, ?)", digest, match_id, seat)

    async def guest_seat(self, digest: str) -> tuple[int, int] | None:
        """A match, and a seat in it."""
        sql = "SELECT match_id, seat FROM guest_links WHERE digest = ?"
        return next(iter(await self._query(sql, digest)), None)

    def remove_guest_links(self, match_id: int, seat: int | None = None) -> None:
        sql = "DELETE FROM guest_links WHERE match_id = ? AND seat = coalesce(?, seat)"
        self._write(sql, match_id, seat)
