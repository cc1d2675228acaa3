"""The places where matches are shown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.store.sql import Row
from games.protocol import Value

CHANNEL = "channel"
PackedEvent = tuple[str, int | None, Sequence[str], Mapping[str, Value]]  # an Event, for JSON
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
    events: list[PackedEvent] | None = None
    deadline: float | None = None
    paused: str | None = None
    correct_at: float | None = None

    @property
    def place(self) -> tuple[str, int]:
        return self.kind, self.address
