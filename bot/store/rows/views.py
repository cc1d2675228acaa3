"""The places where matches are shown."""

from dataclasses import dataclass
from typing import Any

from bot.store.sql import Row

CHANNEL = "channel"
TOLERANCE = 1.5  # seconds by which a deadline on show may be wrong


@dataclass(kw_only=True)
class View(Row):
    """The third migration explains the columns."""

    table, key = "views", ("match_id", "kind", "address")

    match_id: int
    kind: str = CHANNEL
    address: int
    message_id: int | None = None
    version: int = 0
    events: list[Any] | None = None
    deadline: float | None = None
    paused: str | None = None
    correct_at: float | None = None

    @property
    def place(self) -> tuple[str, int]:
        return self.kind, self.address
