"""Messages about a match that will have to be rewritten: offers, claims, absences and DMs."""

from bot.store.rows.posts import Posted, Topic
from bot.store.sql import Repository


class Posts(Repository):
    async def about(self, match_id: int, topic: Topic) -> list[Posted]:
        sql = f"SELECT {Posted.selection()} FROM posts WHERE match_id = ? AND topic = ?"
        return [Posted.take(iter(row)) for row in await self._query(sql, match_id, topic)]

    def save(self, post: Posted) -> None:
        self._put(post)

    def remove(self, match_id: int, topic: Topic) -> None:
        self._write("DELETE FROM posts WHERE match_id = ? AND topic = ?", match_id, topic)
