"""Matches, their seats, and their logs."""

from dataclasses import dataclass, field
from typing import Literal

from bot.store.rows.people import Member, Person
from bot.store.rows.views import CHANNEL, View
from bot.store.sql import JOINED, Row
from games.catalog import rules_of
from games.protocol import Game, Value

Status = Literal["open", "live", "over", "aborted", "dropped"]
# Its channel is to come, gone, or shut; or its tournament is paused.
Pause = Literal["thread", "homeless", "locked", "event"]

DIRECT = 0  # in place of a server, for a game that is played in a DM


@dataclass(kw_only=True)
class Seat(Row):
    table, key = "seats", ("match_id", "number")

    match_id: int = 0
    number: int = 0
    user_id: int | None = None
    computer: str | None = None
    accepted: bool = False
    active: bool = True
    bank: float | None = None
    moves: int = 0
    agrees: bool = False
    rank: int | None = None
    rating_before: float | None = None
    rating_after: float | None = None
    came: str | None = None
    member: Member | None = field(default=None, metadata=JOINED)
    person: Person = field(default_factory=lambda: Person(user_id=0), metadata=JOINED)

    @property
    def vacant(self) -> bool:
        return not self.user_id and not self.computer


@dataclass(kw_only=True)
class Match(Row):
    """The migrations explain the columns."""

    table = "matches"

    id: int = 0
    guild_id: int
    game: str
    options: dict[str, Value]
    rules_version: int
    clock: str
    rated: bool
    created_at: float
    status: Status = "open"
    channel_id: int | None = None
    parent_id: int | None = None
    stranded: bool = False
    paused: Pause | None = None
    challenger: int | None = None
    rematch_of: int | None = None
    tournament_id: int | None = None
    ladder_id: int | None = None
    seq: int = 0
    version: int = 0
    turn: int | None = None
    thinking: bool = False
    planned: bool = False
    draft: str | None = None
    draft_at: float | None = None
    offer: str | None = None
    offered_by: int | None = None
    offer_version: int | None = None
    running_since: float | None = None
    deadline: float | None = None
    remind_at: float | None = None
    ended_at: float | None = None
    reason: str | None = None
    ended_by: int | None = None
    seats: list[Seat] = field(default_factory=list, metadata=JOINED)
    views: list[View] = field(default_factory=list, metadata=JOINED)
    message_id: int | None = field(default=None, metadata=JOINED)  # its home view's

    @property
    def rules(self) -> Game:
        return rules_of(self.game, self.rules_version)

    @property
    def in_competition(self) -> bool:
        """Whether a tournament or a ladder made it, and not its players' agreement."""
        return bool(self.tournament_id or self.ladder_id)

    @property
    def home(self) -> View | None:
        """The view in its own channel, once anything has been posted there."""
        return next((view for view in self.views if view.place == (CHANNEL, self.channel_id)), None)

    @property
    def seen(self) -> bool:
        """Whether the player on turn has been shown this version.

        A view of their own can only bring that sooner, so closing one stops no clock.
        """
        mine = self.on_turn.user_id if self.on_turn else None
        return self.channel_id is None or any(
            view.version >= self.version and (view.kind == CHANNEL or view.address == mine)
            for view in self.views
        )

    @property
    def on_turn(self) -> Seat | None:
        return None if self.turn is None else self.seats[self.turn]

    @property
    def people(self) -> list[Seat]:
        """The seats that people sit in."""
        return [seat for seat in self.seats if seat.user_id]

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.user_id == user_id), None)


@dataclass(kw_only=True)
class LogEntry(Row):
    table = "lines"

    match_id: int
    seq: int
    text: str
    seat: int | None = None
    bank: float | None = None
