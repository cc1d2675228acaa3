"""Ratings, for each person, server and game."""

from dataclasses import dataclass, field

from bot.store.rows.people import Member
from bot.store.sql import JOINED, Row


@dataclass(kw_only=True)
class Rating(Row):
    table, key = "ratings", ("user_id", "guild_id", "game")

    user_id: int
    guild_id: int
    game: str
    mu: float
    sigma: float
    games: int = 0
    provisional: bool = True
    member: Member | None = field(default=None, metadata=JOINED)
