"""Bringing each standing seek into line with its player's games, whenever those have changed."""

from dataclasses import dataclass
from functools import partial

from bot.host import guards
from bot.host.actor import SYSTEM, Actor, System
from bot.host.core import Change, Host
from bot.host.features import Feature, Jobs
from bot.host.matches import challenges, notices, seeks
from bot.host.matches.terms import Terms
from bot.host.operations import operation
from bot.host.outbox import user_lane
from bot.host.refusal import Refusal
from bot.host.standing_seeks import choosing
from bot.host.timing.durations import HOUR
from bot.store.rows.matches import Match, Seat
from bot.store.rows.outbox import Notice
from bot.store.rows.people import Server
from bot.store.rows.seeks import StandingSeek

TRY_AGAIN = HOUR  # after a seek could not be posted
LOOK_AGAIN = 6 * HOUR  # for a seek that its own could not meet when it was posted
MOST_QUICK, QUICK_MOVES = 3, 3  # so that nobody can ping its owner by joining and resigning
_AT_ONCE = 4
_BAD_CHANNEL = ("no-place", "missing-permission", "channel-not-allowed")


@dataclass(kw_only=True)
class SeekPaused(Notice, kind="seek-paused"):
    """A standing seek has nowhere to post. Its subject is a person."""

    game: str


@operation
async def renew(host: Host, system: System, number: int) -> None:
    async with host.change(system) as change:
        if (seek := await change.standing_seeks.find(number)) is None:
            return
        wanted, waiting = await _review(change, seek)
        change.standing_seeks.save(seek)
    try:
        if wanted:
            with host.serving(actor := Actor(seek.user_id)):
                await _seek(host, actor, seek, waiting)
    except Refusal as refusal:  # anything else may pass
        if refusal.code in _BAD_CHANNEL:
            await _pause(host, system, number)


async def _review(change: Change, seek: StandingSeek) -> tuple[bool, Match | None]:
    """Whether a game is wanted, and the seek that waits for it. One that is not is withdrawn."""
    own = [m for m in await change.matches.active_for(seek.user_id) if _counts(m, seek)]
    waiting = [m for m in own if m.status == "open" and _is_standing(m, seek)]
    back_at = (await change.people.get(seek.user_id)).away_until
    if seek.paused or back_at > change.now or sum(m.status == "live" for m in own) >= seek.games:
        await choosing.withdraw(change, seek.user_id, seek.guild_id, seek.game)
        seek.due_at = back_at if back_at > change.now else None
        return False, None
    seek.due_at = change.now + (LOOK_AGAIN if waiting else TRY_AGAIN)
    ended = await change.matches.ended_for(seek.user_id, change.now - LOOK_AGAIN, 4 * MOST_QUICK)
    quick = [m for m in ended if _is_standing(m, seek) and m.seq < QUICK_MOVES * len(m.seats)]
    return len(quick) < MOST_QUICK, next(iter(waiting), None)


async def _seek(host: Host, actor: Actor, seek: StandingSeek, waiting: Match | None) -> None:
    anywhere = seek.anywhere and (await host.server(seek.guild_id)).pool
    if waiting:  # the pool may have been off when it was posted
        await seeks.meet_again(host, actor, waiting, anywhere)
        return
    if (place := await guards.find_place(host, seek.guild_id, seek.channel_id)) is None:
        raise Refusal("no-place")
    terms = Terms(seek.game, seek.options, seek.clock, seek.rated)
    await challenges.challenge(
        host, actor, place, terms, anywhere=anywhere, standing=True, first=seek.first
    )


async def _pause(host: Host, system: System, number: int) -> None:
    async with host.change(system) as change:
        if seek := await change.standing_seeks.find(number):
            seek.paused, seek.due_at = "channel", change.now
            change.standing_seeks.save(seek)
            if (await change.people.get(seek.user_id)).pings != "off":
                lane = user_lane(seek.user_id)
                change.outbox.add(SeekPaused(lane=lane, subject=seek.user_id, game=seek.game))


def _is_standing(match: Match, seek: StandingSeek) -> bool:
    seat = match.seat_of(seek.user_id)
    return seat is not None and seat.standing and _counts(match, seek)


def _counts(match: Match, seek: StandingSeek) -> bool:
    """Any friendly game of that kind against people, however it began."""
    here = any(seat.user_id == seek.user_id for seat in match.people_in(seek.guild_id))
    return here and match.game == seek.game and _is_friendly(match)


def _is_friendly(match: Match) -> bool:
    return not match.competition and not any(seat.computer for seat in match.seats)


class StandingSeeks(Feature):
    async def jobs(self, host: Host) -> Jobs:
        due = await host.read.standing_seeks.due(host.now(), _AT_ONCE)
        return {("seek", number): partial(renew, host, SYSTEM, number) for number in due}

    async def match_ended(self, change: Change, match: Match) -> None:
        change.standing_seeks.wake(match.people, change.now)

    async def timed_out(self, change: Change, match: Match, seat: Seat) -> None:
        if _is_friendly(match) and await change.standing_seeks.pause(seat, match.game, change.now):
            notices.nudge(change, match, seat, "seek-paused")

    async def away_changed(self, change: Change, user_id: int, seconds: float, new: bool) -> None:
        change.standing_seeks.wake([Seat(user_id=user_id)], change.now)

    async def channel_lost(self, change: Change, guild_id: int, channel_id: int) -> None:
        change.standing_seeks.wake_server(guild_id, change.now)

    async def server_changed(self, change: Change, old: Server, new: Server) -> None:
        if old.pool != new.pool:
            change.standing_seeks.wake_server(new.guild_id, change.now)

    async def person_leaves(self, change: Change, user_id: int, guild_id: int | None) -> None:
        change.standing_seeks.remove_all(user_id, guild_id)


FEATURE = StandingSeeks()
