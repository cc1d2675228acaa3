"""Standing seeks."""

from dataclasses import dataclass
from typing import Literal

from bot.store.rows.matches import First
from bot.store.sql import Row
from games.protocol import Value


@dataclass(kw_only=True)
class StandingSeek(Row):
    """The thirteenth migration explains the columns."""

    table = "standing_seeks"

    id: int = 0
    user_id: int
    guild_id: int
    channel_id: int
    game: str
    options: dict[str, Value]
    clock: str
    rated: bool
    first: First
    anywhere: bool
    games: int
    paused: Literal["timeout", "channel"] | None = None
    due_at: float | None = None
