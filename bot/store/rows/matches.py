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

# A seat's channel is to come, deleted, gone with its server, locked, or barred to the bot.
Trouble = Literal["thread", "homeless", "removed", "locked", "barred"]
_PAUSES: dict[Trouble, Pause] = {
    "removed": "homeless", "homeless": "homeless", "locked": "locked", "thread": "thread",
}  # fmt: skip
First = Literal["me", "opponent", "random"]  # who someone has asked to move first

# In place of a server: for a game in a DM, for a guest's seat, and for the pool's ratings.
DIRECT, GUEST, POOL = 0, -1, -2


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
    # These three only if that is not the match's: see `Match.in_server`.
    channel_id: int | None = None
    parent_id: int | None = None
    audience_id: int | None = None
    standing: bool = False
    trouble: Trouble | None = None
    clock_used: float = 0
    away_used: float = 0
    member: Member | None = field(default=None, metadata=JOINED)
    person: Person = field(default_factory=lambda: Person(user_id=0), metadata=JOINED)

    @property
    def vacant(self) -> bool:
        return not self.user_id and not self.computer

    @property
    def open(self) -> bool:
        """In a challenge: whether anyone may take it."""
        return self.vacant and self.guild_id != GUEST

    @property
    def stranded(self) -> bool:
        return self.trouble not in (None, "thread")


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
    pooled: bool = False
    stranded: bool = False
    idle_since: float | None = None
    paused: Pause | None = None
    challenger: int | None = None
    rematch_of: int | None = None
    competition: str | None = None
    competition_id: int | None = None
    audience_id: int | None = None
    suspended: bool = False
    refused_offer: list[Any] | None = None  # its kind, its asker, why it closed, and by whom
    opening_seq: int = 0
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
    remind_at: float | None = None  # the player on turn; or a seek, to look for its equal again
    ended_at: float | None = None
    reason: str | None = None
    ended_by: int | None = None
    away_limit: int | None = None
    away_from: float | None = None
    seats: list[Seat] = field(default_factory=list, metadata=JOINED)
    views: list[View] = field(default_factory=list, metadata=JOINED)
    message_id: int | None = field(default=None, metadata=JOINED)  # its home view's
    voided: bool = field(default=False, metadata=JOINED)  # known only in a history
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
        copy = self.from_outside(local.guild_id)
        copy.move_to(local.guild_id, local.channel_id, local.parent_id, local.audience_id)
        copy.message_id = copy.home.message_id if copy.home else None
        return copy

    def from_outside(self, guild_id: int) -> "Match":
        """A copy for showing in another server, which leads to no channel."""
        copy = replace(self, guild_id=guild_id, seats=list(map(replace, self.seats)), visiting=True)
        copy.move_to(self.guild_id, self.channel_id, self.parent_id, self.audience_id)
        copy.move_to(guild_id, None, None, None)
        return copy

    def in_each_server(self) -> list["Match"]:
        """Wherever Discord shows it, so not as its guests have it."""
        others = (s.guild_id for s in self.seats if s.guild_id > 0 and (s.user_id or s.channel_id))
        return [self.in_server(guild_id) for guild_id in dict.fromkeys([self.guild_id, *others])]

    def move_to(
        self, guild_id: int, channel_id: int | None, parent_id: int | None, audience_id: int | None
    ) -> None:
        """Give the players of one server another channel, or none."""
        visitors = [seat for seat in self.seats if seat.guild_id == guild_id != self.guild_id]
        if guild_id == self.guild_id:
            self.channel_id, self.parent_id, self.audience_id = channel_id, parent_id, audience_id
            self.message_id = None
        for seat in visitors:
            seat.channel_id, seat.parent_id, seat.audience_id = channel_id, parent_id, audience_id

    def people_in(self, guild_id: int) -> list[Seat]:
        return [seat for seat in self.people if seat.guild_id == guild_id]

    def set_trouble(self, guild_id: int, trouble: Trouble | None) -> None:
        for seat in self.people_in(guild_id):
            seat.trouble = trouble
        self.sum_up_trouble()

    def sum_up_trouble(self) -> None:
        """A game waits for the channels of those who are still playing, and for no others."""
        playing = [seat for seat in self.people if seat.active]
        pauses = (pause for why, pause in _PAUSES.items() if any(s.trouble == why for s in playing))
        self.paused = next(pauses, "event" if self.paused == "event" else None)
        self.stranded = any(seat.stranded for seat in playing)

    @property
    def challenger_seat(self) -> Seat:
        return self.seats[self.challenger or 0]

    @property
    def community(self) -> int:
        """Whose ratings it counts towards."""
        return POOL if self.pooled else self.guild_id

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
