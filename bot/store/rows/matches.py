"""Matches, their seats, and their logs."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from bot.store.rows.people import Member, Person
from bot.store.rows.views import CHANNEL, View
from bot.store.sql import JOINED, Row
from games.catalog import rules_of
from games.protocol import Game, Value

Status = Literal["open", "live", "over", "aborted", "dropped"]
# Its channel is to come, gone, or shut; or its competition is paused.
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
    guild_id: int = DIRECT  # the server that it is played from
    channel_id: int | None = None  # only if that is not the match's: see `Match.channel_of`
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
    competition: str | None = None
    competition_id: int | None = None
    audience_id: int | None = None
    suspended: bool = False
    refused_offer: list[Any] | None = None  # its kind, its asker, why it closed, and by whom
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
    visiting: bool = field(default=False, metadata=JOINED)  # see `in_server`

    @property
    def rules(self) -> Game:
        return rules_of(self.game, self.rules_version)

    def channel_of(self, seat: Seat) -> int | None:
        return self.channel_id if seat.guild_id == self.guild_id else seat.channel_id

    def in_server(self, guild_id: int | None) -> "Match":
        """The match as the players of one server have it: with their channel as its own.

        Where that is not the match's own server, this is a copy for showing, and is never saved.
        """
        local = next((seat for seat in self.seats if seat.guild_id == guild_id), None)
        if local is None or local.guild_id == self.guild_id:
            return self
        copy = replace(
            self,
            guild_id=local.guild_id,
            channel_id=local.channel_id,
            audience_id=local.channel_id,
            parent_id=None,
            seats=[replace(seat, channel_id=self.channel_of(seat)) for seat in self.seats],
            visiting=True,
        )
        copy.message_id = copy.home.message_id if copy.home else None
        return copy

    def in_each_server(self) -> list["Match"]:
        guild_ids = dict.fromkeys([self.guild_id, *(seat.guild_id for seat in self.people)])
        return [self.in_server(guild_id) for guild_id in guild_ids]

    def move_to(self, guild_id: int, channel_id: int | None) -> None:
        """Give the players of one server another channel, or none."""
        if guild_id == self.guild_id:
            self.channel_id, self.message_id = channel_id, None
        else:
            for seat in self.seats:
                seat.channel_id = channel_id if seat.guild_id == guild_id else seat.channel_id

    @property
    def clock_server(self) -> int:
        """The server whose outages stop the clock: that of the seat on turn."""
        return (self.on_turn or self).guild_id

    @property
    def home(self) -> View | None:
        """The view in its own channel, once anything has been posted there."""
        return next((view for view in self.views if view.place == (CHANNEL, self.channel_id)), None)

    @property
    def seen(self) -> bool:
        """Whether the player on turn has been shown this version.

        A view of their own can only bring that sooner, so closing one stops no clock.
        """
        seat = self.on_turn
        channel_id = self.channel_of(seat) if seat else self.channel_id
        return channel_id is None or any(
            view.version >= self.version
            and view.address == (channel_id if view.kind == CHANNEL else seat and seat.user_id)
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
