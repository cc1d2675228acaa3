"""Who has blocked whom, and the invitations that count towards a limit."""

from collections.abc import Iterable

from bot.store.repositories.restrictions import digest_of
from bot.store.sql import Repository, among


class Blocks(Repository):
    async def of(self, user_id: int) -> list[tuple[int, str | None]]:
        """The number of each block, and the name of whoever is blocked. The newest first."""
        sql = "SELECT id, name FROM blocks WHERE user_id = ? ORDER BY id DESC"
        return await self._query(sql, user_id)

    async def between(self, people: Iterable[int | None]) -> set[tuple[int, int]]:
        """Each block that is among these people, as (who blocks, who is blocked)."""
        user_ids = set(filter(None, people))
        sql = f"SELECT user_id, digest FROM blocks WHERE {among('user_id', user_ids)}"
        rows = await self._query(sql)
        known = {digest_of(user_id): user_id for user_id in user_ids} if rows else {}
        return {(user_id, known[digest]) for user_id, digest in rows if digest in known}

    def add(self, user_id: int, target_id: int, name: str) -> None:
        self._write(
            "INSERT INTO blocks (user_id, digest, name) VALUES (?1, ?2, ?3)"
            " ON CONFLICT (user_id, digest) DO UPDATE SET name = ?3",
            *(user_id, digest_of(target_id), name),
        )

    def remove(self, user_id: int, number: int) -> None:
        self._write("DELETE FROM blocks WHERE user_id = ? AND id = ?", user_id, number)

    def erase_name(self, target_id: int) -> None:
        self._write("UPDATE blocks SET name = NULL WHERE digest = ?", digest_of(target_id))

    async def invitations(self, sender_id: int, target_id: int, now: float) -> int:
        sql = "SELECT 1 FROM invitations WHERE target_id = ? AND digest = ? AND expires_at > ?"
        return len(await self._query(sql, target_id, digest_of(sender_id), now))

    def count_invitation(self, sender_id: int, target_id: int, until: float) -> None:
        sql = "INSERT INTO invitations VALUES (?, ?, ?)"
        self._write(sql, digest_of(sender_id), target_id, until)

    def clear_invitations(self, sender_id: int, target_id: int) -> None:
        sql = "DELETE FROM invitations WHERE target_id = ? AND digest = ?"
        self._write(sql, target_id, digest_of(sender_id))
