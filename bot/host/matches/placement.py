"""A game that loses its channel, and resuming it in another."""

from bot.host import guards
from bot.host.actor import Actor, System
from bot.host.core import Change, Host
from bot.host.directory import Place
from bot.host.matches import actions, notices, progress, seating, views
from bot.host.matches.notices import Topic, Update
from bot.host.matches.play import acting_seat
from bot.host.operations import operation
from bot.host.positions import Position
from bot.host.refusal import Refusal
from bot.host.timing import clocks
from bot.host.timing.clocks import Clock
from bot.host.timing.durations import DAY
from bot.store.rows.matches import Match, Seat, Trouble
from games import referee

GIVEN_UP_AFTER = 14 * DAY  # with no move, in a game that one of its servers cannot show
_BATCH = 50
_SHUT = ("barred", "locked")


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
    return [m.channel_id for m in found if m.channel_id and _trouble(m, guild_id) in _SHUT]


def _trouble(match: Match, guild_id: int) -> Trouble | None:
    return next((seat.trouble for seat in match.people_in(guild_id) if seat.active), None)


def _server_of(match: Match, channel_id: int) -> int:
    return next(m.guild_id for m in match.in_each_server() if m.channel_id == channel_id)


def _note_trouble(change: Change, match: Match, guild_id: int, trouble: Trouble) -> None:
    if not match.stranded:
        match.idle_since = change.now
    match.set_trouble(guild_id, trouble)
    if match.paused:
        clocks.stop(match, change.clock_time(match))
        match.thinking = False
        change.views.correct_at(match.id, change.now)
    change.matches.save(match)


@operation
async def channel_barred(
    host: Host, system: System, channel_id: int, missing: str = "", locked: bool = False
) -> None:
    """The bot may not post in a channel. Its game goes on by replies, unless it is locked."""
    if await host.read.matches.live_in(channel_id):
        async with host.change(system) as change:
            if match := await change.matches.live_in(channel_id):
                before = _trouble(match, guild_id := _server_of(match, channel_id))
                locked = before == "locked" or (locked and not clocks.has_run_out(change, match))
                _note_trouble(change, match, guild_id, "locked" if locked else "barred")
                if before is None:
                    topic: Topic = "stranded-across" if match.pooled else "stranded"
                    _tell_players(change, match, guild_id, topic, missing)


@operation
async def channel_reopened(host: Host, system: System, channel_id: int) -> None:
    """The bot may post again, so a game that waited for that gets its board."""
    async with host.change(system) as change:
        match = await change.matches.live_in(channel_id)
        if match and _trouble(match, guild_id := _server_of(match, channel_id)) in _SHUT:
            if match.paused not in (None, "event") or not match.seen:
                await go_on(change, match, guild_id, None, "resume")
            else:
                match.set_trouble(guild_id, None)
                change.matches.save(match)


@operation
async def unanswered(host: Host, system: System, seen: Match, at: float) -> None:
    """Discord failed the player on turn in mid-move, so their clock waits for a new board."""
    async with host.change(system, at=at) as change:
        match = await change.matches.get(seen.id)
        running = match.version == seen.version and match.deadline and seen.channel_id
        if running and not Clock.stored(match.clock).slow and not clocks.has_run_out(change, match):
            await progress.open_board(change, match, None, "resume")


def evict(change: Change, match: Match, guild_id: int, removed: bool = False) -> None:
    """A game's channel in one server is gone. Its clock stops until it has another."""
    before, had_one = _trouble(match, guild_id), match.in_server(guild_id).channel_id is not None
    if match.status != "live":
        return
    rehoused = change.host.competition_of(match).keeps_games_housed
    views.leave_channel(change, match, guild_id)
    trouble: Trouble = "thread" if rehoused else "removed" if removed else "homeless"
    _note_trouble(change, match, guild_id, trouble)
    if rehoused and had_one:
        notices.thread(change, match)
    if rehoused or before in ("homeless", "removed") or not _trouble(match, guild_id):
        return
    if match.pooled:
        others = [seat for seat in match.people if seat.active and not seat.stranded]
        notices.nudge_all(change, match, others, "homeless-elsewhere")
    if match.pooled and match.version:
        _tell_players(change, match, guild_id, "homeless-across")
    elif not removed:
        _tell_players(change, match, guild_id, "homeless")


def _tell_players(
    change: Change, match: Match, guild_id: int, topic: Topic, missing: str = ""
) -> None:
    for seat in match.people_in(guild_id):
        if seat.active and seat.person.pings != "off":
            notices.by_dm(change, match, seat, topic, missing)


@operation
async def give_up_stranded(host: Host, system: System) -> None:
    """Nobody can do anything about another server's channel, so nobody waits for it for ever."""
    for number in await host.read.matches.stranded_across_servers(
        host.now() - GIVEN_UP_AFTER, _BATCH
    ):
        async with host.change(system) as change:
            match = await change.matches.get(number)
            if match.status == "live" and (match.idle_since or 0) <= change.now - GIVEN_UP_AFTER:
                await _give_up(change, match)


async def _give_up(change: Change, match: Match) -> None:
    """Someone who could have resumed it loses on time, or locking a thread would undo a loss."""
    late = match.on_turn
    if (
        late
        and late.trouble not in (None, "thread", "removed")
        and all(seat.moves for seat in match.seats if seat.active)
        and late.bank is not None
        and max(match.idle_since or 0, late.person.away_until) + late.bank <= change.now
    ):
        await progress.declare(change, match, referee.departure(referee.TIMEOUT, late.number))
    else:
        await progress.abort(change, match, "no-channel")


@operation
async def removed_from_server(host: Host, system: System, guild_id: int) -> None:
    """Nothing is deleted: if the bot is invited back, every game can be resumed."""
    async with host.change(system) as change:
        for match in await change.matches.challenges_in(guild_id):
            views.leave_channel(change, match, guild_id)  # its message there cannot be edited
            await seating.withdraw_server(change, match, guild_id, "cancelled")
        for match in await change.matches.played_from(guild_id):
            evict(change, match, guild_id, removed=True)


@operation
async def resume(
    host: Host, actor: Actor, seen: Match, place: Place, *, replying: bool = False
) -> Update | Match:
    """Bring a stranded game here, or to a thread if a game is on here already."""
    guild_id = (await acting_seat(host, actor, seen, "resume")).guild_id
    async with host.change(actor, replying=replying) as change:
        match = await change.matches.get(seen.id)
        seat = actions.seat_for(match, actor.user_id, "resume")
        await guards.admit(change, guild_id, place, place.lacks_to_post)
        resident = await change.matches.live_in(place.channel_id)
        busy = resident is not None and resident.id != match.id
        if busy and not place.threads_in:
            raise Refusal("channel-busy")
        clocks.stop(match, change.clock_time(match))
        views.leave_channel(change, match, guild_id)
        match.move_to(*place.for_match)
        if not busy:
            return await go_on(
                change, match, guild_id, seat, "resume" if match.version else "start"
            )
        views.leave_channel(change, match, guild_id)
        _note_trouble(change, match, guild_id, "thread")
        notices.thread(change, match.in_server(guild_id))
        return match.in_server(guild_id)


async def go_on(
    change: Change, match: Match, guild_id: int, actor: Seat | None, why: str
) -> Update | Match:
    """One server can show a game again. It goes on once each can."""
    match.set_trouble(guild_id, None)
    if match.paused in (None, "event"):
        return await progress.open_board(change, match, actor, why)
    change.matches.save(match)
    if match.version:  # moves go on meanwhile, so this server needs its board
        return await progress.publish(
            change,
            match,
            Position((await change.position(match)).state, ()),
            actor,
            [],
            keep_offer=True,
        )
    return match.in_server(guild_id)
