"""Inviting someone by name: whether it is allowed, and how they hear of it."""

from collections.abc import Iterable

from bot.host.core import Change
from bot.host.matches import notices
from bot.host.refusal import Refusal
from bot.host.timing.durations import DAY
from bot.store.rows.matches import Match, Seat

MOST_UNANSWERED, COUNTED_FOR = 3, 3 * DAY  # from one person to another


def _invited(match: Match) -> list[Seat]:
    return [seat for seat in match.people if not seat.accepted]


async def require_no_block(change: Change, user_id: int, others: Iterable[int | None]) -> None:
    """Someone else's block is refused just as the limit is, so that it stays unknown."""
    if blocks := await change.blocks.between([user_id, *others]):
        own = any(blocker == user_id for blocker, _ in blocks)
        raise Refusal("you-blocked") if own else Refusal("cannot-invite")


async def send(change: Change, match: Match, sender_id: int) -> None:
    """The challenge's own message pings those who take pings in the channel."""
    for seat in _invited(match):
        target_id = seat.user_id or 0
        if await change.blocks.invitations(sender_id, target_id, change.now) >= MOST_UNANSWERED:
            raise Refusal("cannot-invite")
        change.blocks.count_invitation(sender_id, target_id, change.now + COUNTED_FOR)
        if notices.way(match, seat) == "dm":
            notices.by_dm(change, match, seat, "invited")


def accepted(change: Change, match: Match, seat: Seat) -> None:
    """Someone who agrees to play these people is not being pestered by them."""
    for other in match.people:
        if other is not seat:
            change.blocks.clear_invitations(other.user_id or 0, seat.user_id or 0)


def lapsed(change: Change, match: Match) -> None:
    """A seek lapses in silence, unless someone was named in it."""
    if _invited(match) or not any(seat.open for seat in match.seats):
        notices.nudge_all(change, match, match.people, "lapsed")
