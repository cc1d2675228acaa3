"""How far people have come in the lessons and the puzzles."""

from dataclasses import dataclass

from bot.store.sql import Row


@dataclass(kw_only=True)
class Bookmark(Row):
    """Someone who has one has opened that game's lesson, or been offered it."""

    table, key = "bookmarks", ("user_id", "game")

    user_id: int
    game: str
    step: int = 0  # from 0; one past the last is the lesson's end
    finished: bool = False  # at some time


@dataclass(kw_only=True)
class Solver(Row):
    table, key = "solvers", ("user_id", "game")

    user_id: int
    game: str
    level: int = 0
    streak: int = 0
    best: int = 0
    puzzle: str | None = None  # the one that was last dealt
