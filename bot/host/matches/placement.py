"""Where a game lives: giving it a thread, losing its channel, and resuming it in another."""

from bot.host import guards, notices
from bot.host.competitions.tournaments import pauses
from bot.host.core import Change, Host, Place, Refusal
from bot.host.matches import challenges, views
from bot.host.matches.play import playing_seat
from bot.host.notices import Update
from bot.host.timing import clocks
from bot.host.timing.clocks import Clock
from bot.store.rows.matches import Match


async def settle_in(change: Change, match_id: int, thread_id: int, parent_id: int) -> None:
    """Move a game that waits for a thread into it. Its clock starts with the board there."""
    match = await change.matches.get(match_id)
    if match.paused == "thread":
        match.channel_id, match.parent_id = thread_id, parent_id
        moved = any(seat.moves for seat in match.seats)
        await pauses.open_board(change, match, None, "resume" if moved else "start")


async def channel_barred(
    host: Host, channel_id: int, missing: str = "", locked: bool = False
) -> None:
    """The bot may not post in a channel. Its game goes on by replies, unless it is locked."""
    if await host.read.matches.live_in(channel_id):
        async with host.change() as change:
            if match := await change.matches.live_in(channel_id):
                if not match.stranded:
                    _tell_players(change, match, "stranded", missing=missing)
                if locked and not clocks.has_run_out(change, match):
                    clocks.stop(match, change.clock_time(match))
                    match.paused, match.thinking = "locked", False
                    change.views.correct_at(match.id, change.now)
                match.stranded = True
                change.matches.save(match)


async def channel_reopened(host: Host, channel_id: int) -> None:
    """The bot may post again, so a game that waited for that gets its board."""
    async with host.change() as change:
        match = await change.matches.live_in(channel_id)
        if match and match.stranded:
            match.stranded = False
            if match.paused not in (None, "event") or not match.seen:
                await pauses.open_board(change, match, None, "resume")
            else:
                change.matches.save(match)


async def unanswered(host: Host, seen: Match, at: float) -> None:
    """Discord failed the player on turn in mid-move, so their clock waits for a new board."""
    async with host.change(at=at) as change:
        match = await change.matches.get(seen.id)
        running = match.version == seen.version and match.deadline and match.channel_id
        if running and not Clock.stored(match.clock).slow and not clocks.has_run_out(change, match):
            await pauses.open_board(change, match, None, "resume")


def evict(change: Change, match: Match, quietly: bool = False) -> None:
    """A game's channel is gone. Its clock stops until it has another."""
    if match.status != "live" or match.paused == "homeless":
        return
    had_channel = match.channel_id is not None
    clocks.stop(match, change.clock_time(match))
    views.leave_home(change, match)
    match.paused = "thread" if match.tournament_id else "homeless"
    match.thinking, match.stranded = False, not match.tournament_id
    change.matches.save(match)
    if match.tournament_id:
        if had_channel:
            notices.thread(change, match)
    elif not quietly:
        _tell_players(change, match, "homeless")


def _tell_players(change: Change, match: Match, topic: str, **facts: str) -> None:
    for seat in match.people:
        if seat.active and seat.person.pings != "off":
            notices.by_dm(change, match, seat, topic, **facts)


async def channel_deleted(host: Host, guild_id: int, channel_id: int) -> None:
    if await host.read.matches.under(guild_id, channel_id):
        async with host.change() as change:
            for match in await change.matches.under(guild_id, channel_id):
                evict(change, match)


async def removed_from_server(host: Host, guild_id: int) -> None:
    """Nothing is deleted: if the bot is invited back, every game can be resumed."""
    async with host.change() as change:
        for match in await change.matches.in_guild(guild_id, "open"):
            challenges.drop(change, match, "cancelled", refresh=False)
        for match in await change.matches.in_guild(guild_id, "live"):
            evict(change, match, quietly=True)


async def resume(
    host: Host, match_id: int, user_id: int, place: Place, *, replying: bool = False
) -> Update | Match:
    """Bring a stranded game here, or to a thread if a game is on here already."""
    async with host.change(replying=replying) as change:
        match = await change.matches.get(match_id)
        guards.require_same_server(match, place.guild_id)
        await guards.require_allowed(change, match.guild_id, place)
        seat = playing_seat(match, user_id)
        if not match.stranded:
            raise Refusal("not-stranded")
        resident = await change.matches.live_in(place.channel_id)
        clocks.stop(match, change.clock_time(match))
        views.leave_home(change, match)
        match.parent_id, match.stranded = place.parent_id, False
        if resident is None or resident.id == match.id:
            match.channel_id = place.channel_id
            return await pauses.open_board(change, match, seat, "resume")
        if place.parent_id is None:
            raise Refusal("channel-busy")
        match.paused, match.thinking = "thread", False
        change.matches.save(match)
        notices.thread(change, match)
        return match
