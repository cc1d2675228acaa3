"""Ladders, the places on them, and the seasons that they keep."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.store.rows.names import contained
from bot.store.rows.people import Member, Person
from bot.store.sql import JOINED, Row
from games.catalog import rules_of
from games.protocol import Game, Value

LADDER = "ladder"  # as the competition of a match


@dataclass(kw_only=True)
class Ladder(Row):
    """The ladders' migration explains the columns."""

    table = "ladders"

    id: int = 0
    guild_id: int
    channel_id: int
    organiser_id: int | None
    name: str
    game: str
    options: dict[str, Value]
    rules_version: int = 0  # by default, the newest
    clock: str
    rated: bool = False
    language: str
    season_days: int | None = None
    season: int = 1
    season_ends_at: float | None = None
    closed: bool = False

    def __post_init__(self) -> None:
        self.name = contained(self.name)
        self.rules_version = self.rules.rules_version

    @property
    def rules(self) -> Game:
        return rules_of(self.game, self.rules_version)


@dataclass(kw_only=True)
class Rung(Row):
    table = "rungs"

    id: int = 0
    ladder_id: int
    user_id: int
    place: int
    played: int = 0
    won: int = 0
    earned: bool = False
    idle: Literal["quiet", "absent"] | None = None
    idle_at: float
    member: Member | None = field(default=None, metadata=JOINED)
    person: Person = field(default_factory=lambda: Person(user_id=0), metadata=JOINED)


@dataclass(kw_only=True)
class Placing(Row):
    table, key = "placings", ("ladder_id", "season", "place")

    ladder_id: int
    season: int
    place: int
    user_id: int | None
    played: int
    won: int
    medal: int | None
    member: Member | None = field(default=None, metadata=JOINED)


class Sitting(NamedTuple):
    """One person's seat in a ladder's game."""

    ladder_id: int
    match_id: int
    user_id: int
    challenging: bool
    active: bool  # still playing
    moves: int
    stranded: bool
    ended_at: float | None
