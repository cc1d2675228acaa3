"""Messages about a match that will have to be rewritten: offers, claims, absences and DMs."""

from dataclasses import dataclass
from typing import Literal

from bot.store.sql import Row

Topic = Literal["board", "offer", "claim", "away", "invitation"]


@dataclass(kw_only=True)
class Posted(Row):
    """The fifth migration explains the columns."""

    table, key = "posts", ("match_id", "topic", "seat", "private")

    match_id: int
    topic: Topic
    seat: int
    private: bool = False
    channel_id: int
    message_id: int
    version: int

    @property
    def slot(self) -> tuple[int, bool]:
        """A match has one post of each topic in each slot."""
        return self.seat, self.private
