"""What a match owes to whom. These write to the outbox; a front end words and delivers them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from bot.host.actor import Actor, System, is_guest
from bot.host.core import Change, Host
from bot.host.matches import visibility
from bot.host.matches.terms import is_unhurried
from bot.host.operations import operation
from bot.host.outbox import user_lane
from bot.host.positions import Position
from bot.host.timing.durations import DAY
from bot.store.rows.matches import DIRECT, Match, Seat
from bot.store.rows.outbox import Notice
from bot.store.rows.people import Pings
from bot.store.rows.views import PackedEvent
from games.protocol import Event

# What the caller will show in its reply is first left to it. The outbox steps in after this long.
REPLY_WINDOW = 120

Topic = Literal[
    "turn", "reminder", "begun", "result", "offer", "stranded", "homeless",  # for one player
    "invited", "seek-paused", "homeless-across", "stranded-across",
    "lapsed", "homeless-elsewhere",  # for several, or for the rest of the table
    "away", "back", "paused", "resuming", "extended", "adjudicated",  # for the whole table
]  # fmt: skip


@dataclass(kw_only=True)
class Board(Notice, kind="board"):
    version: int
    events: list[PackedEvent]
    pings: list[int]  # seats


@dataclass(kw_only=True)
class OfferQuestion(Notice, kind="offer"):
    version: int | None
    offer: Sequence[str | int | None]  # its kind, and the seat that asks


class Invitation(Notice, kind="invitation"):
    """A new challenge."""


class Call(Notice, kind="call"):
    """A ping for those who have asked to hear of open challenges."""


class NewThread(Notice, kind="thread"):
    """A game that waits for a thread of its own."""


@dataclass(kw_only=True)
class ChallengeEdit(Notice, kind="challenge"):
    channel: int
    message: int | None


@dataclass(kw_only=True)
class Nudge(Notice, kind="nudge"):
    """A sentence in the game's channel, to `seat`, or to all of `seats`."""

    topic: Topic
    seat: int
    version: int
    seats: Sequence[int] = ()
    at: float = 0  # when play resumes
    seconds: int = 0  # of extra time
    new: bool = False  # a break has begun, and has not just been changed


@dataclass(kw_only=True)
class DirectMessage(Notice, kind="dm"):
    topic: Topic
    seat: int
    version: int
    missing: str = ""  # permissions


@dataclass(frozen=True)
class Update:
    """A board that is owed, with all that it takes to show it in the actor's server."""

    match: Match
    position: Position
    notice: Board


def match_of(result: Update | Match) -> Match:
    return result.match if isinstance(result, Update) else result


def lane(match: Match) -> str:
    """Each server has its own, so that an outage of one holds up no board in another."""
    return f"match:{match.id}:{match.guild_id}" if match.visiting else f"match:{match.id}"


def for_actor(change: Change, match: Match) -> Match:
    """The match as it is in the server that its actor plays from."""
    seat = match.seat_of(change.actor.user_id) if isinstance(change.actor, Actor) else None
    return match.in_server(seat.guild_id if seat else None)


def board(change: Change, match: Match, position: Position, alert: Iterable[Seat]) -> Update:
    """Owe each channel a board, and alert these seats in the way that each has chosen."""
    pinged, events = (
        [seat for seat in alert if _alert(change, match, seat)],
        packed(position.events),
    )
    own = for_actor(change, match)
    update = Update(own, position, Board(version=match.version, events=events, pings=[]))
    for local in match.in_each_server():
        pings = [seat.number for seat in pinged if seat.guild_id == local.guild_id]
        notice = Board(version=match.version, events=events, pings=pings)
        in_channel(change, local, notice, change.replying and local.guild_id == own.guild_id)
        if local.guild_id == own.guild_id:
            update = Update(own, position, notice)
    return update


def offer(change: Change, match: Match) -> None:
    own = for_actor(change, match).guild_id
    for local in match.in_each_server():
        question = OfferQuestion(version=match.offer_version, offer=[match.offer, match.offered_by])
        in_channel(change, local, question, change.replying and local.guild_id == own)


def in_channel(change: Change, match: Match, notice: Notice, replying: bool = False) -> None:
    notice.lane, notice.subject, notice.guild_id = lane(match), match.id, match.guild_id
    if replying:
        notice.due_at, notice.attempts = change.now + REPLY_WINDOW, 1
    if match.channel_id:
        change.outbox.add(notice)


def tell_table(change: Change, match: Match, nudge: Nudge) -> None:
    """One sentence in each channel. With `seats`, it names those who play from there."""
    for local in match.in_each_server():
        seats = [n for n in nudge.seats if match.seats[n].guild_id == local.guild_id]
        if seats or not nudge.seats:
            in_channel(change, local, replace(nudge, seats=seats))


def nudge(change: Change, match: Match, seat: Seat, topic: Topic) -> None:
    """Owe one player a sentence about a game, in the channel or by DM."""
    if _alert(change, match, seat, topic):
        ping(change, match, seat, topic)


def nudge_all(change: Change, match: Match, seats: Sequence[Seat], topic: Topic) -> None:
    """As `nudge`, with one sentence for all who are pinged in the same channel."""
    if pinged := [seat.number for seat in seats if _alert(change, match, seat, topic)]:
        notice = Nudge(topic=topic, seat=pinged[0], version=match.version, seats=pinged)
        tell_table(change, match, notice)


def ping(change: Change, match: Match, seat: Seat, topic: Topic) -> None:
    notice = Nudge(topic=topic, seat=seat.number, version=match.version)
    in_channel(change, match.in_server(seat.guild_id), notice)


def by_dm(change: Change, match: Match, seat: Seat, topic: Topic, missing: str = "") -> None:
    if seat.user_id:
        notice = DirectMessage(
            topic=topic, seat=seat.number, version=match.version, missing=missing
        )
        notice.lane, notice.subject = user_lane(seat.user_id), match.id
        notice.guild_id = seat.guild_id
        change.outbox.add(notice)


def way(match: Match, seat: Seat) -> Pings:
    """How someone hears of this game: as they have chosen, where that can work."""
    chosen = seat.person.pings if seat.user_id and not is_guest(seat.user_id) else "off"
    if chosen == "digest" and match.status in ("open", "dropped"):  # a challenge has no clock yet
        return "digest" if is_unhurried(match) else "dm"
    too_soon = chosen == "digest" and seat.bank is not None and seat.bank <= DAY
    how = "channel" if too_soon or (chosen == "dm" and seat.guild_id == DIRECT) else chosen
    return "dm" if how == "channel" and match.pooled and seat.stranded else how


def is_pinged_here(match: Match, seat: Seat) -> bool:
    return seat.guild_id == match.guild_id and way(match, seat) == "channel"


def _alert(change: Change, match: Match, seat: Seat, topic: Topic | None = None) -> bool:
    """Owe a DM to someone who prefers one. Returns whether to ping them in the channel instead."""
    how = way(match, seat)
    if topic and (how == "digest" or (how == "channel" and match.channel_of(seat) is None)):
        how = "dm"  # a reminder cannot wait for the digest, and the page cannot give one
    if how == "dm":
        news: Topic = "turn" if seat is match.on_turn else "begun" if seat.active else "result"
        by_dm(change, match, seat, topic or news)
    return how == "channel"


def thread(change: Change, match: Match) -> None:
    """A competition that houses its games makes their threads in one lane, which sets the pace."""
    shared = change.host.competition_of(match).keeps_games_housed
    own = thread_lane(match.competition, match.competition_id) if shared else lane(match)
    change.outbox.add(NewThread(lane=own, subject=match.id, guild_id=match.guild_id))


def thread_lane(competition: str | None, number: int | None) -> str:
    return f"threads:{competition}:{number}"


def packed(events: Iterable[Event]) -> list[PackedEvent]:
    return [(event.kind, event.seat, event.cells, dict(event.facts)) for event in events]


def unpacked(stored: Iterable[PackedEvent]) -> tuple[Event, ...]:
    return tuple(Event(kind, seat, tuple(cells), facts) for kind, seat, cells, facts in stored)


def events_of(boards: Sequence[Board]) -> tuple[Event, ...]:
    return unpacked(event for each in boards for event in each.events)


def pings_of(boards: Sequence[Board]) -> list[int]:
    return [seat for each in boards for seat in each.pings]


@operation
async def subject_of(host: Host, system: System, notice: Notice) -> Match:
    """The match that a notice is about, as it is now in the server that the notice is for."""
    match = await host.read.matches.get(notice.subject)
    return visibility.in_or_outside(match, notice.guild_id or match.guild_id)


@operation
async def afresh(host: Host, system: System, seen: Match) -> Match:
    """A match as it is now, in the same server."""
    return (await host.read.matches.get(seen.id)).in_server(seen.guild_id)


@operation
async def asked(host: Host, system: System, match: Match) -> None:
    """The reply has put an offer's question."""
    async with host.change(system) as change:
        change.outbox.clear_kind(lane(match), OfferQuestion.kind)


@operation
async def release(host: Host, system: System, match: Match) -> None:
    """The reply will not show what was left to it, so the outbox need wait no longer."""
    async with host.change(system) as change:
        change.outbox.reschedule(lane(match), change.now)


@operation
async def ping_instead(host: Host, system: System, refused: DirectMessage) -> None:
    """Someone's DMs are closed, and the channel is better than nothing."""
    async with host.change(system) as change:
        match = await change.matches.get(refused.subject)
        ping(change, match, match.seats[refused.seat], refused.topic)
        change.outbox.clear(refused)
