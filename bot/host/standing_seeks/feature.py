"""Bringing each standing seek into line with its player's games, whenever those have changed."""

from contextlib import suppress
from functools import partial

from bot.host import guards
from bot.host.actor import SYSTEM, Actor, System
from bot.host.core import Change, Host
from bot.host.features import Feature, Jobs
from bot.host.matches import challenges, notices
from bot.host.matches.terms import Terms
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.standing_seeks import choosing
from bot.host.timing.durations import HOUR
from bot.store.rows.matches import Match, Seat
from bot.store.rows.seeks import StandingSeek

TRY_AGAIN = HOUR  # after a seek could not be posted
_AT_ONCE = 4


@operation
async def renew(host: Host, system: System, number: int) -> None:
    async with host.change(system) as change:
        if (seek := await change.standing_seeks.find(number)) is None:
            return
        wanted = await _wants_another(change, seek)
        change.standing_seeks.save(seek)
    if wanted:
        with suppress(Refusal), host.serving(actor := Actor(seek.user_id)):
            if place := await guards.find_place(host, seek.guild_id, seek.channel_id):
                await challenges.challenge(
                    host,
                    actor,
                    place,
                    Terms(seek.game, seek.options, seek.clock, seek.rated),
                    anywhere=seek.anywhere and (await host.server(seek.guild_id)).pool,
                    standing=True,
                    first=seek.first,
                )


async def _wants_another(change: Change, seek: StandingSeek) -> bool:
    """Also withdraws a seek that is no longer wanted, and says when to look again."""
    playing = waiting = 0
    for match in await change.matches.active_for(seek.user_id):
        if (seat := match.seat_of(seek.user_id)) and _counts(match, seat, seek):
            playing += match.status == "live"
            waiting += match.status == "open" and seat.standing
    back_at = (await change.people.get(seek.user_id)).away_until
    if seek.paused or back_at > change.now or playing >= seek.games:
        await choosing.withdraw(change, seek.user_id, seek.guild_id, seek.game)
        seek.due_at = back_at if back_at > change.now else None
        return False
    seek.due_at = None if waiting else change.now + TRY_AGAIN
    return not waiting


def _counts(match: Match, seat: Seat, seek: StandingSeek) -> bool:
    """Any friendly game of that kind against people, however it began."""
    friendly = not match.competition and not any(each.computer for each in match.seats)
    return friendly and (match.game, seat.guild_id) == (seek.game, seek.guild_id)


class StandingSeeks(Feature):
    async def jobs(self, host: Host) -> Jobs:
        due = await host.read.standing_seeks.due(host.now(), _AT_ONCE)
        return {("seek", number): partial(renew, host, SYSTEM, number) for number in due}

    async def match_ended(self, change: Change, match: Match) -> None:
        change.standing_seeks.wake(match.people, change.now)

    async def timed_out(self, change: Change, match: Match, seat: Seat) -> None:
        if await change.standing_seeks.pause(seat, match.game, change.now):
            notices.nudge(change, match, seat, "seek-paused")

    async def away_changed(self, change: Change, user_id: int, seconds: float, new: bool) -> None:
        change.standing_seeks.wake([Seat(user_id=user_id)], change.now)

    async def channel_lost(self, change: Change, guild_id: int, channel_id: int) -> None:
        change.standing_seeks.remove_in(channel_id)

    async def person_leaves(self, change: Change, user_id: int, guild_id: int | None) -> None:
        change.standing_seeks.remove_all(user_id, guild_id)


FEATURE = StandingSeeks()
