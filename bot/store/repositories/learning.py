"""How far people have come in the lessons and the puzzles."""

from bot.store.rows.learning import Bookmark, Solver
from bot.store.sql import Repository


class Learning(Repository):
    async def bookmarks(self, user_id: int) -> dict[str, Bookmark]:
        sql = f"SELECT {Bookmark.selection()} FROM bookmarks WHERE user_id = ?"
        found = (Bookmark.take(iter(row)) for row in await self._query(sql, user_id))
        return {bookmark.game: bookmark for bookmark in found}

    async def is_new_to(self, user_id: int, game: str) -> bool:
        """Whether someone has neither met a game's lesson nor made a move in that game."""
        sql = (
            "SELECT 1 FROM bookmarks WHERE user_id = ?1 AND game = ?2"
            " UNION ALL SELECT 1 FROM seats CROSS JOIN matches ON id = match_id"
            " WHERE user_id = ?1 AND game = ?2 AND seats.moves LIMIT 1"
        )
        return not await self._query(sql, user_id, game)

    async def solvers(self, user_id: int) -> dict[str, Solver]:
        sql = f"SELECT {Solver.selection()} FROM solvers WHERE user_id = ?"
        found = (Solver.take(iter(row)) for row in await self._query(sql, user_id))
        return {solver.game: solver for solver in found}

    async def solver(self, user_id: int, game: str) -> Solver:
        return (await self.solvers(user_id)).get(game) or Solver(user_id=user_id, game=game)

    async def tried(self, user_id: int) -> set[str]:
        return set(await self._column("SELECT puzzle FROM tries WHERE user_id = ?", user_id))

    def note_try(self, user_id: int, puzzle: str) -> None:
        self._write("INSERT INTO tries VALUES (?, ?)", user_id, puzzle)

    async def due_a_puzzle(self, now: float, limit: int) -> list[int]:
        sql = "SELECT guild_id FROM servers WHERE puzzle_at <= ? LIMIT ?"
        return await self._column(sql, now, limit)

    def save(self, row: Bookmark | Solver) -> None:
        self._put(row)
