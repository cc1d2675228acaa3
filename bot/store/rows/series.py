"""Tournaments that come back."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.store.rows.people import Member
from bot.store.sql import Row

SERIES = "series"


@dataclass(kw_only=True)
class Series(Row):
    """The migration explains the columns."""

    table = "series"
    id: int = 0
    guild_id: int
    channel_id: int
    organiser_id: int | None
    name: str
    terms: dict[str, Any]
    rhythm: dict[str, Any]
    slot: int = 0
    editions: int = 1
    unentered: int = 0
    stopped: bool = False
    due_at: float | None = None


class Total(NamedTuple):
    """One line of a series' table."""

    place: int
    points: int
    played: int
    won: int
    member: Member
