"""What is owed to whom. These write to the outbox; the interface words and delivers them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from bot.host.core import Change, Host, Position
from bot.host.timing.durations import DAY
from bot.store.rows.matches import DIRECT, Match, Seat
from bot.store.rows.outbox import Notice
from bot.store.rows.people import Pings
from games.protocol import Event

# What the caller will show in its reply is first left to it. The outbox steps in after this long.
REPLY_WINDOW = 120


@dataclass(frozen=True)
class Update:
    """A board that is owed, with all that it takes to show it."""

    match: Match
    position: Position
    notice: Notice


def match_lane(match_id: int) -> str:
    return f"match:{match_id}"


def user_lane(user_id: int) -> str:
    return f"user:{user_id}"


def thread_lane(tournament_id: int) -> str:
    return f"threads:{tournament_id}"


def board(
    change: Change, match: Match, position: Position, alert: Iterable[Seat], replying: bool
) -> Update:
    """Owe the channel a board, and alert these seats in the way that each has chosen."""
    details = {
        "version": match.version,
        "events": packed(position.events),
        "pings": [seat.number for seat in alert if _alert(change, match, seat)],
    }
    return Update(match, position, _post(change, match, "board", details, replying))


def offer(change: Change, match: Match) -> None:
    """Owe the channel the question that goes with the open offer."""
    details = {"version": match.offer_version, "offer": [match.offer, match.offered_by]}
    _post(change, match, "offer", details, change.replying)


def invitation(change: Change, match: Match) -> None:
    """Owe the channel a new challenge."""
    _post(change, match, "invitation", {}, change.replying)


def call(change: Change, match: Match) -> None:
    """Owe the channel a ping for those who are called to a challenge."""
    _post(change, match, "call", {})


async def asked(host: Host, match: Match) -> None:
    """The reply has put an offer's question."""
    async with host.change() as change:
        change.outbox.clear_kind(match_lane(match.id), "offer")


async def release(host: Host, match: Match) -> None:
    """The reply will not show what was left to it, so the outbox need wait no longer."""
    async with host.change() as change:
        change.outbox.reschedule(match_lane(match.id), change.now)


def _post(
    change: Change, match: Match, kind: str, details: dict[str, Any], replying: bool = False
) -> Notice:
    notice = Notice(lane=match_lane(match.id), kind=kind, subject=match.id, details=details)
    if replying:
        notice.due_at, notice.attempts = change.now + REPLY_WINDOW, 1
    if match.channel_id:
        change.outbox.add(notice)
    return notice


def packed(events: Iterable[Event]) -> list[Any]:
    return [[event.kind, event.seat, event.cells, dict(event.facts)] for event in events]


def unpacked(stored: Iterable[Any]) -> tuple[Event, ...]:
    return tuple(Event(kind, seat, tuple(cells), facts) for kind, seat, cells, facts in stored)


def events_of(notices: Sequence[Notice]) -> tuple[Event, ...]:
    return unpacked(event for notice in notices for event in notice.details["events"])


def pings_of(notices: Sequence[Notice]) -> list[int]:
    return [seat for notice in notices for seat in notice.details["pings"]]


def nudge(change: Change, match: Match, seat: Seat, topic: str) -> None:
    """Owe one player a line about a game, in the channel or by DM."""
    if _alert(change, match, seat, topic):
        in_channel(change, match, seat, topic)


def way(match: Match, seat: Seat) -> Pings:
    """How someone hears of this game: as they have chosen, where that can work."""
    chosen = seat.person.pings if seat.user_id else "off"
    too_soon = chosen == "digest" and seat.bank is not None and seat.bank <= DAY
    return "channel" if too_soon or (chosen == "dm" and match.guild_id == DIRECT) else chosen


def _alert(change: Change, match: Match, seat: Seat, topic: str | None = None) -> bool:
    """Owe a DM to someone who prefers one. Returns whether to ping them in the channel instead."""
    how = way(match, seat)
    if how == "dm" or (how == "digest" and topic):  # a reminder cannot wait for the digest
        news = "turn" if seat is match.on_turn else "begun" if seat.active else "result"
        by_dm(change, match, seat, topic or news)
    return how == "channel"


def in_channel(change: Change, match: Match, seat: Seat, topic: str, **facts: Any) -> None:
    details = {"topic": topic, "seat": seat.number, "version": match.version, **facts}
    _post(change, match, "nudge", details)


def by_dm(change: Change, match: Match, seat: Seat, topic: str, **facts: Any) -> None:
    if seat.user_id:
        details = {"topic": topic, "seat": seat.number, "version": match.version, **facts}
        owe(change, user_lane(seat.user_id), "dm", match.id, **details)


def thread(change: Change, match: Match) -> None:
    """Owe a game its thread. A tournament's share one lane, which sets their pace."""
    lane = thread_lane(match.tournament_id) if match.tournament_id else match_lane(match.id)
    owe(change, lane, "thread", match.id)


def owe(change: Change, lane: str, kind: str, subject: int, **details: Any) -> None:
    change.outbox.add(Notice(lane=lane, kind=kind, subject=subject, details=details))
