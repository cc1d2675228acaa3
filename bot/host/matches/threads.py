"""Giving a game a thread of its own, in each server where it needs one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.host.actor import System
from bot.host.core import Host
from bot.host.matches import notices, placement
from bot.host.matches.notices import NewThread
from bot.host.operations import operation
from bot.store.rows.audiences import Audience
from bot.store.rows.matches import Match
from bot.store.rows.outbox import Notice
from games.protocol import Value

THREAD_PACE = 2  # seconds between the threads of one competition
UNHURRIED_PACE = 7  # Discord is reported to allow a server 50 new threads in five minutes
_GAMES_A_POST = 20  # whose players one message can mention


@dataclass(frozen=True)
class ThreadOrder:
    match: Match
    parent_id: int
    naming: Mapping[str, Value]
    crowded: bool


@dataclass(kw_only=True)
class ThreadDelay(Notice, kind="thread-delay"):
    """Discord is limiting new threads in the channel that is its subject."""

    matches: Sequence[int]
    at: float  # when the first of their threads can be made
    first: bool  # of several such notices


@operation
async def thread_order(host: Host, system: System, notice: NewThread) -> ThreadOrder | None:
    """None if the game no longer waits for a thread."""
    match = await notices.subject_of(host, system, notice)
    if not _waits(match):
        return None
    competition = host.competition_of(match)
    parent_id = await competition.thread_parent(host.read, match)
    naming = await competition.thread_name(host.read, match)
    return ThreadOrder(
        match, parent_id or 0, naming, await competition.is_crowded(host.read, match)
    )


def _waits(local: Match) -> bool:
    coming = any(seat.trouble == "thread" for seat in local.people_in(local.guild_id))
    return (
        local.status == "live"
        and not local.channel_id
        and (coming if local.pooled else local.paused == "thread")
    )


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
            pace = THREAD_PACE if competition.hurried else UNHURRIED_PACE
            change.outbox.put_off_next(notice.lane, change.now + pace)
        if _waits(local := match.in_server(notice.guild_id)):
            match.move_to(local.guild_id, thread_id, parent.channel_id, parent.channel_id)
            await change.audiences.save(parent)
            moved = any(seat.moves for seat in match.seats)
            await placement.go_on(
                change, match, local.guild_id, None, "resume" if moved else "start"
            )


@operation
async def thread_failed(host: Host, system: System, notice: NewThread, missing: str) -> bool:
    """Returns whether to try again. If not, the players are told to find their game a channel."""
    async with host.change(system) as change:
        match = await change.matches.get(notice.subject)
        if (competition := host.competition_of(match)).keeps_games_housed:
            await competition.threads_blocked(change, match, missing)
        else:
            placement.evict(change, match, notice.guild_id or match.guild_id)
        return competition.keeps_games_housed


@operation
async def threads_delayed(
    host: Host, system: System, notice: NewThread, order: ThreadOrder, seconds: float
) -> list[int]:
    """Tell this game and those that queue behind it how long they will wait. Returns them all."""
    if not host.competition_of(order.match).hurried:
        return []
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
    waiting = list(filter(_waits, (match.in_server(delay.guild_id) for match in found)))
    if not (waiting and delay.first):
        return waiting, None
    return waiting, await host.competition_of(waiting[0]).organiser(host.read, waiting[0])
