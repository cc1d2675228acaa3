"""Finding an opponent: open challenges that meet, and calls to those who have asked for them."""

from bot.host import guards
from bot.host.actor import Actor, System
from bot.host.core import Change, Host
from bot.host.matches import notices, visibility
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.timing.clocks import Clock
from bot.host.timing.durations import DAY, HOUR
from bot.store.rows.matches import Match, Seat
from games.catalog import GAMES

SLOW_LIFE, FAST_LIFE = 7 * DAY, HOUR
CALL_EVERY, MOST_CALLED = 12 * HOUR, 10

_WANTED = {"me": 0, "opponent": -1}  # a seat, by whom its player asked to move first


def life(match: Match) -> float:
    """An open challenge starts unasked, so a fast one must not outlast its player's attention."""
    clock = Clock.stored(match.clock)
    return SLOW_LIFE if clock.slow or clock.base is None else FAST_LIFE


async def counterpart(
    change: Change, actor: Actor, own: Match, first: str
) -> tuple[Match, Seat] | None:
    """The challenge that a new one meets, nearest to full, and the seat to take in it."""
    found = await change.matches.seeking(own)
    for match in sorted(found, key=lambda match: -len(match.people)):
        waiting = all(seat.accepted or seat.vacant for seat in match.seats)
        if (
            not waiting
            or match.seat_of(actor.user_id)
            or change.clock_time(match) >= (match.deadline or 0)
        ):
            continue
        if not (
            await visibility.may_see(change.host, actor, match) and await _has_room(change, match)
        ):
            continue
        # Anyone who has gone is taken out of their challenges by this, and the search starts again.
        if (seat := _seat_for(match, first)) and await all_present(change.host, match, actor):
            return match, seat
    return None


async def all_present(host: Host, match: Match, actor: Actor) -> bool:
    """Whether the actor's opponents are all in their servers, by fresh answers."""
    for seat in match.people:
        if seat.user_id != actor.user_id and not await guards.is_member(
            host, seat.guild_id, seat.user_id or 0
        ):
            return False
    return True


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
        notices.in_channel(change, match, notices.Call())


@operation
async def called_to(host: Host, system: System, match: Match) -> list[int]:
    return await host.read.calls.called_to(match.guild_id, match.id)


@operation
async def calls_of(host: Host, actor: Actor) -> list[str]:
    """The games for which someone is called in the server where they ask."""
    return await host.read.calls.games_of(actor.guild_id, actor.user_id)


@operation
async def set_calls(host: Host, actor: Actor, game: str, wanted: bool) -> None:
    """Whether someone is called when a game is sought in their server."""
    guild_id = guards.member_here(actor).guild_id
    if game not in GAMES:
        raise Refusal("bad-choice", option="game", allowed=", ".join(GAMES))
    async with host.change(actor) as change:
        (change.calls.add if wanted else change.calls.remove)(guild_id, game, actor.user_id)
