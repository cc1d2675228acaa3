"""Leagues, their players, and their seasons. The migration explains the columns."""

from dataclasses import dataclass, field
from typing import Literal

from bot.store.rows.names import contained
from bot.store.rows.people import Member
from bot.store.sql import JOINED, Row
from games.catalog import rules_of
from games.protocol import Game, Value

LEAGUE = "league"  # as the competition of a match
UP, DOWN = -1, 1  # a step, which is added to a division's number


@dataclass(kw_only=True)
class League(Row):
    table = "leagues"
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
    division_size: int = 6
    season_days: int = 60
    away_days: int = 7
    season: int = 0
    phase: Literal["waiting", "playing", "ending", "closed"] = "waiting"
    starts_at: float | None = None
    ends_at: float | None = None
    warned: bool = False
    blocked_at: float | None = None
    closing: bool = False
    due_at: float | None = None

    def __post_init__(self) -> None:
        self.name = contained(self.name)
        self.rules_version = self.rules.rules_version

    @property
    def rules(self) -> Game:
        return rules_of(self.game, self.rules_version)

    @property
    def closed(self) -> bool:
        return self.phase == "closed"


@dataclass(kw_only=True)
class LeaguePlayer(Row):
    table = "league_players"
    id: int = 0
    league_id: int = 0
    user_id: int
    division: int | None = None
    position: int | None = None
    step: int = 0


@dataclass(kw_only=True)
class Entry(Row):
    table = "league_entries"
    id: int | None = None  # so that many can be inserted at once
    league_id: int
    season: int
    division: int
    seed: int
    user_id: int | None
    status: Literal["in", "left", "no-show", "removed"] = "in"
    place: int | None = None
    medal: int | None = None
    step: int = 0
    member: Member | None = field(default=None, metadata=JOINED)


@dataclass(kw_only=True)
class Fixture(Row):
    table = "fixtures"
    id: int | None = None
    league_id: int
    season: int
    division: int
    players: list[int]
    ranks: list[int | None] | None = None
    match_id: int | None = None
    adjudicated: bool = False
