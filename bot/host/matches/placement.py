"""Where a game lives: giving it a thread, losing its channel, and resuming it in another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.host import guards
from bot.host.actor import Actor, System
from bot.host.core import Change, Host
from bot.host.directory import Place
from bot.host.matches import actions, challenges, notices, progress, views
from bot.host.matches.notices import NewThread, Topic, Update
from bot.host.matches.play import acting_seat
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.timing import clocks
from bot.host.timing.clocks import Clock
from bot.store.rows.audiences import Audience
from bot.store.rows.matches import Match
from bot.store.rows.outbox import Notice
from games.protocol import Value

THREAD_PACE = 2  # seconds between the threads of one competition
_GAMES_A_POST = 20  # whose players one message can mention


@dataclass(frozen=True)
class ThreadOrder:
    match: Match
    parent_id: int
    naming: Mapping[str, Value]


@dataclass(kw_only=True)
class ThreadDelay(Notice, kind="thread-delay"):
    """Discord is limiting new threads in the channel that is its subject."""

    matches: Sequence[int]
    at: float  # when the first of their threads can be made
    first: bool  # of several such notices


@operation
async def thread_order(host: Host, system: System, notice: NewThread) -> ThreadOrder | None:
    """None if the game no longer waits for a thread."""
    match = await host.read.matches.get(notice.subject)
    if match.paused != "thread":
        return None
    competition = host.competition_of(match)
    parent_id = await competition.thread_parent(host.read, match)
    return ThreadOrder(match, parent_id or 0, await competition.thread_name(host.read, match))


@operation
async def thread_made(
    host: Host, system: System, notice: NewThread, thread_id: int, parent: Audience
) -> None:
    """Move a game that waits for a thread into it. Its clock starts with the board there."""
    async with host.change(system) as change:
        match = await change.matches.get(notice.subject)
        change.outbox.clear(notice)
        if (competition := host.competition_of(match)).keeps_games_housed:
            await competition.threads_blocked(change, match, None)
            change.outbox.reschedule(notice.lane, change.now + THREAD_PACE)
        if match.paused == "thread":
            match.channel_id = thread_id
            match.parent_id = match.audience_id = parent.channel_id
            await change.audiences.save(parent)
            moved = any(seat.moves for seat in match.seats)
            await progress.open_board(change, match, None, "resume" if moved else "start")


@operation
async def thread_failed(host: Host, system: System, notice: NewThread, missing: str) -> bool:
    """Returns whether to try again. If not, the players are told to find their game a channel."""
    async with host.change(system) as change:
        match = await change.matches.get(notice.subject)
        if (competition := host.competition_of(match)).keeps_games_housed:
            await competition.threads_blocked(change, match, missing)
        else:
            evict(change, match, match.guild_id)
        return competition.keeps_games_housed


@operation
async def threads_delayed(
    host: Host, system: System, notice: NewThread, order: ThreadOrder, seconds: float
) -> list[int]:
    """Tell this game and those that queue behind it how long they will wait. Returns them all."""
    async with host.change(system) as change:
        queue = await change.outbox.lane(notice.lane)
        matches = [each.subject for each in queue if isinstance(each, NewThread)]
        for start in range(0, len(matches), _GAMES_A_POST):
            delay = ThreadDelay(
                lane=f"thread-delay:{order.parent_id}",
                subject=order.parent_id,
                guild_id=notice.guild_id,
                matches=matches[start : start + _GAMES_A_POST],
                at=change.now + seconds + start * THREAD_PACE,
                first=not start,
            )
            change.outbox.add(delay)
    return matches


@operation
async def still_waiting(
    host: Host, system: System, delay: ThreadDelay
) -> tuple[list[Match], int | None]:
    """Its games that have no thread yet, and any organiser who is to hear of it."""
    found = (await host.read.matches.several(delay.matches)).values()
    waiting = [match for match in found if match.status == "live" and match.paused == "thread"]
    if not (waiting and delay.first):
        return waiting, None
    return waiting, await host.competition_of(waiting[0]).organiser(host.read, waiting[0])


@operation
async def is_occupied(host: Host, system: System, channel_id: int) -> bool:
    return await host.read.matches.live_in(channel_id) is not None


@operation
async def channels_in_use(host: Host, system: System) -> dict[int, list[int]]:
    """By server."""
    return await host.read.matches.channels_in_use()


@operation
async def barred_channels(host: Host, system: System, guild_id: int) -> list[int]:
    """Those that have a game on, and in which the bot could not post."""
    found = [match.in_server(guild_id) for match in await host.read.matches.stranded_in(guild_id)]
    return [match.channel_id for match in found if match.channel_id]


@operation
async def channel_barred(
    host: Host, system: System, channel_id: int, missing: str = "", locked: bool = False
) -> None:
    """The bot may not post in a channel. Its game goes on by replies, unless it is locked."""
    if await host.read.matches.live_in(channel_id):
        async with host.change(system) as change:
            if match := await change.matches.live_in(channel_id):
                if not match.stranded:
                    _tell_players(change, match, channel_id, "stranded", missing)
                if locked and not clocks.has_run_out(change, match):
                    clocks.stop(match, change.clock_time(match))
                    match.paused, match.thinking = "locked", False
                    change.views.correct_at(match.id, change.now)
                match.stranded = True
                change.matches.save(match)


@operation
async def channel_reopened(host: Host, system: System, channel_id: int) -> None:
    """The bot may post again, so a game that waited for that gets its board."""
    async with host.change(system) as change:
        match = await change.matches.live_in(channel_id)
        if match and match.stranded and match.paused != "homeless":
            match.stranded = False
            if match.paused not in (None, "event") or not match.seen:
                await progress.open_board(change, match, None, "resume")
            else:
                change.matches.save(match)


@operation
async def unanswered(host: Host, system: System, seen: Match, at: float) -> None:
    """Discord failed the player on turn in mid-move, so their clock waits for a new board."""
    async with host.change(system, at=at) as change:
        match = await change.matches.get(seen.id)
        running = match.version == seen.version and match.deadline and seen.channel_id
        if running and not Clock.stored(match.clock).slow and not clocks.has_run_out(change, match):
            await progress.open_board(change, match, None, "resume")


def evict(change: Change, match: Match, guild_id: int, quietly: bool = False) -> None:
    """A game's channel in one server is gone. Its clock stops until it has another."""
    channel_id = match.in_server(guild_id).channel_id
    if match.status != "live" or (match.paused == "homeless" and channel_id is None):
        return
    rehoused = change.host.competition_of(match).keeps_games_housed
    if not (rehoused or quietly):
        _tell_players(change, match, channel_id, "homeless")
    clocks.stop(match, change.clock_time(match))
    views.leave_channel(change, match, guild_id)
    match.paused = "thread" if rehoused else "homeless"
    match.thinking, match.stranded = False, not rehoused
    change.matches.save(match)
    if rehoused and channel_id:
        notices.thread(change, match)


def _tell_players(
    change: Change, match: Match, channel_id: int | None, topic: Topic, missing: str = ""
) -> None:
    for seat in match.people:
        if seat.active and seat.person.pings != "off" and match.channel_of(seat) == channel_id:
            notices.by_dm(change, match, seat, topic, missing)


@operation
async def removed_from_server(host: Host, system: System, guild_id: int) -> None:
    """Nothing is deleted: if the bot is invited back, every game can be resumed."""
    async with host.change(system) as change:
        for match in await change.matches.in_guild(guild_id, "open"):
            challenges.drop(change, match, "cancelled", refresh=False)
        for match in await change.matches.played_from(guild_id):
            evict(change, match, guild_id, quietly=True)


@operation
async def resume(
    host: Host, actor: Actor, seen: Match, place: Place, *, replying: bool = False
) -> Update | Match:
    """Bring a stranded game here, or to a thread if a game is on here already."""
    guild_id = (await acting_seat(host, actor, seen, "resume")).guild_id
    async with host.change(actor, replying=replying) as change:
        match = await change.matches.get(seen.id)
        seat, at_home = actions.seat_for(match, actor.user_id, "resume"), guild_id == match.guild_id
        await guards.admit(change, guild_id, place, place.lacks_to_post)
        resident = await change.matches.live_in(place.channel_id)
        busy = resident is not None and resident.id != match.id
        if busy and not (at_home and place.threads_in):
            raise Refusal("channel-busy")
        clocks.stop(match, change.clock_time(match))
        views.leave_channel(change, match, guild_id)
        match.move_to(guild_id, None if busy else place.channel_id)
        if at_home:
            match.parent_id, match.audience_id = place.threads_in, place.audience.channel_id
        match.stranded = False
        if busy:
            match.paused, match.thinking = "thread", False
            notices.thread(change, match)
        elif all(local.channel_id for local in match.in_each_server()):
            return await progress.open_board(change, match, seat, "resume")
        else:  # another server's players have yet to find a channel
            match.stranded = True
        change.matches.save(match)
        return notices.for_actor(change, match)
