"""Tournaments, their entrants and pairings, and the log of what organisers did."""

from dataclasses import dataclass, field
from typing import Any, Literal

from bot.store.rows.names import contained
from bot.store.rows.people import Member
from bot.store.sql import JOINED, Row
from games.catalog import rules_of
from games.protocol import Game, Value

TOURNAMENT = "tournament"  # as the competition of a match
Format = Literal["swiss", "round-robin", "double-round-robin", "knockout"]


@dataclass(kw_only=True)
class Tournament(Row):
    """The migrations explain the columns."""

    table = "tournaments"

    id: int = 0
    guild_id: int
    channel_id: int
    organiser_id: int | None
    name: str
    game: str
    options: dict[str, Value]
    format: Format
    clock: str
    capacity: int
    rated: bool
    language: str
    rounds: int | None = None
    at_once: bool = False
    starts_at: float | None = None
    check_in: Literal["none", "later", "open"] = "none"
    status: Literal["signup", "running", "finished", "cancelled"] = "signup"
    round: int = 0
    message_id: int | None = None
    blocked: bool = False
    due_at: float | None = None
    rules_version: int = 0  # by default, the newest
    breaks: int = 0
    manual: bool = False
    paused_at: float | None = None
    resumes_at: float | None = None
    waits: Literal["break", "word", "absent", "go"] | None = None
    waits_until: float | None = None
    series_id: int | None = None
    edition: int | None = None
    away_days: int | None = None
    listed: bool = False
    listing: list[Any] | None = None

    def __post_init__(self) -> None:
        self.name = contained(self.name)
        self.rules_version = self.rules.rules_version

    @property
    def rules(self) -> Game:
        return rules_of(self.game, self.rules_version)

    @property
    def ongoing(self) -> bool:
        return self.status in ("signup", "running")

    def asks(self, topic: str, round_: int) -> bool:
        """Whether an announcement still stands, and its buttons have a use."""
        if topic == "podium":  # until a ruling renames it
            return True
        if topic == "check-in":
            return self.status == "signup" and self.check_in == "open"
        return (self.status, self.waits, self.round) == ("running", topic, round_)


@dataclass(kw_only=True)
class Entrant(Row):
    table = "entrants"

    id: int = 0
    tournament_id: int
    user_id: int | None
    status: Literal["in", "waiting", "left", "no-show", "removed"] = "in"
    checked_in: bool = False
    seed: int | None = None
    given_seed: int | None = None
    missed: bool = False
    place: int | None = None
    points: int | None = None
    awaited_until: float | None = None
    member: Member | None = field(default=None, metadata=JOINED)


@dataclass(kw_only=True)
class Pairing(Row):
    """One table of one round. `players` are seeds, in seat order; a rank of None is an absence."""

    table = "pairings"

    id: int = 0
    tournament_id: int = 0
    round: int
    number: int
    players: list[int]
    ranks: list[int | None] | None = None
    match_id: int | None = None
    replays: int = 0
    overridden: bool = False
    claim_by: float | None = None
    claim_from: float | None = None
    earned: list[int | None] | None = None
    ruled_in: int | None = None
    pending: list[int] = field(default_factory=list)
    readmitted: list[list[Any]] = field(default_factory=list)
    bracket: list[dict[str, Any]] | None = None

    def forget_ruling(self) -> None:
        self.earned = self.ruled_in = self.bracket = None
        self.overridden, self.pending, self.readmitted = False, [], []

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1

    @property
    def placings(self) -> list[tuple[int, int | None]]:
        """(player, rank) in seat order. There are none until the table is decided."""
        return list(zip(self.players, self.ranks or (), strict=False))


@dataclass(kw_only=True)
class Action(Row):
    table = "actions"

    id: int = 0
    tournament_id: int
    at: float
    user_id: int | None
    kind: str
    target_id: int | None = None
    details: dict[str, Any] = field(default_factory=dict)


@dataclass(kw_only=True)
class Prompt(Row):
    table, key = "prompts", ("message_id",)

    message_id: int
    channel_id: int
    tournament_id: int
    topic: str
    round: int
