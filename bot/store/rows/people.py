"""People, their names in each server, and the servers' settings."""

from dataclasses import dataclass, field
from typing import Literal

from bot.store.rows.names import contained
from bot.store.sql import Row

Pings = Literal["channel", "dm", "off", "digest"]
THEMES = ("dark", "light", "contrast")


@dataclass(kw_only=True)
class Person(Row):
    """Someone's own settings, which follow them to every server."""

    table, key = "people", ("user_id",)

    user_id: int
    pings: Pings = "channel"
    reminders: bool = True
    confirm: bool = True
    language: str | None = None
    locale: str | None = None
    away_until: float = 0
    away_year: int = 0
    away_used: float = 0
    digest_at: float | None = None
    digest_from: float | None = None
    timezone: str | None = None
    erase_at: float | None = None


@dataclass(kw_only=True)
class Member(Row):
    """What someone is called in one server."""

    table, key = "members", ("user_id", "guild_id")

    user_id: int
    guild_id: int
    name: str
    username: str

    def __post_init__(self) -> None:
        # The only stored text that can be empty.
        self.name, self.username = contained(self.name or ""), self.username or ""


@dataclass(kw_only=True)
class Server(Row):
    table, key = "servers", ("guild_id",)

    guild_id: int
    channels: list[int] = field(default_factory=list)
    threads: bool = False
    clock: str = "3d"
    language: str | None = None
    theme: str = "dark"
    keep_pictures: bool = False
    organiser_role: int | None = None
    watching: bool = True
    pool: bool = False
    guests: bool = True
    timezone: str = "UTC"
    puzzle_channel: int | None = None
    puzzle_at: float | None = None  # when the next daily puzzle is due
    puzzle_day: int = 0  # the day of the last one, as a date's ordinal

    @property
    def admits_guests(self) -> bool:
        """A guest sees a game from outside the server, as a watcher does."""
        return self.guests and self.watching
