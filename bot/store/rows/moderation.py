"""What moderators did."""

from dataclasses import dataclass
from typing import Literal

from bot.store.sql import Row

Kind = Literal["ban", "unban", "void", "restore", "remove-ladder", "remove-league"]


@dataclass(kw_only=True)
class Decision(Row):
    """The migration explains the columns."""

    table = "decisions"
    id: int = 0
    guild_id: int
    at: float
    user_id: int | None
    kind: Kind
    target_id: int | None = None
    match_id: int | None = None
    games: int = 0
    stands: bool = False
