"""Finding an opponent: open challenges that meet, and calls to those who have asked for them."""

from collections.abc import Callable

from bot.host import notices
from bot.host.core import Change, Host, Refusal
from bot.host.timing.clocks import Clock
from bot.host.timing.durations import DAY, HOUR
from bot.store.rows.matches import Match, Seat
from bot.store.rows.people import Member
from games.catalog import GAMES

SLOW_LIFE, FAST_LIFE = 7 * DAY, HOUR
CALL_EVERY, MOST_CALLED = 12 * HOUR, 10

_WANTED = {"me": 0, "opponent": -1}  # a seat, by whom its player asked to move first


def life(match: Match) -> float:
    """An open challenge starts unasked, so a fast one must not outlast its player's attention."""
    clock = Clock.stored(match.clock)
    return SLOW_LIFE if clock.slow or clock.base is None else FAST_LIFE


async def counterpart(
    change: Change, own: Match, user_id: int, first: str, can_see: Callable[[int], bool]
) -> tuple[Match, Seat] | None:
    """The challenge that a new one meets, nearest to full, and the seat to take in it."""
    found = await change.matches.seeking(own)
    for match in sorted(found, key=lambda match: -len(match.people)):
        waiting = all(seat.accepted or seat.vacant for seat in match.seats)
        if (
            not waiting
            or match.seat_of(user_id)
            or change.clock_time(match) >= (match.deadline or 0)
        ):
            continue
        if match.channel_id and not (can_see(match.channel_id) and await _has_room(change, match)):
            continue
        if seat := _seat_for(match, first):
            return match, seat
    return None


async def _has_room(change: Change, match: Match) -> bool:
    return bool(match.parent_id) or not await change.matches.live_in(match.channel_id or 0)


def _seat_for(match: Match, first: str) -> Seat | None:
    """Someone who does not mind where they sit makes way for someone who does."""
    vacant = next((seat for seat in match.seats if seat.vacant), None)
    if vacant is None or first not in _WANTED:
        return vacant
    wanted = match.seats[_WANTED[first]]
    if wanted.vacant:
        return wanted
    if wanted.came not in ("random", "accept"):
        return None
    if match.challenger == wanted.number:
        match.challenger = vacant.number
    wanted.number, vacant.number = vacant.number, wanted.number
    match.seats.sort(key=lambda seat: seat.number)
    return vacant


async def call(change: Change, match: Match) -> None:
    if await change.calls.make(match.id, change.now, change.now - CALL_EVERY, MOST_CALLED):
        notices.call(change, match)


async def set_calls(host: Host, member: Member, game: str, wanted: bool) -> None:
    """Whether someone is called when a game is sought in their server."""
    if game not in GAMES:
        raise Refusal("bad-choice", option="game", allowed=", ".join(GAMES))
    async with host.change() as change:
        (change.calls.add if wanted else change.calls.remove)(member.guild_id, game, member.user_id)
