"""What a ladder tells its channel. Notices name rungs and seats, so /forget reaches them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.host.actor import System
from bot.host.core import Change, Host
from bot.host.operations import operation
from bot.host.outbox import user_lane
from bot.store.rows.ladders import Ladder, Placing, Rung
from bot.store.rows.matches import Match
from bot.store.rows.outbox import Notice


@dataclass(kw_only=True)
class News(Notice, kind="ladder"):
    topic: Literal["open", "result", "withheld", "idle", "sunk", "podium"]
    match: int = 0
    moves: Sequence[Sequence[int]] = ()  # a seat, its place before, and its place now
    forfeit: bool = False
    seat: int = 0  # whose climb is withheld
    rungs: Sequence[int] = ()  # who are warned
    pings: Sequence[int] = ()  # rungs
    swaps: Sequence[Sequence[int]] = ()  # the idle rung, the one that passes it, and that place
    season: int = 0


class DirectWarning(News, kind="ladder-dm"):
    """For someone who prefers a DM to a ping."""


@dataclass(frozen=True)
class Subjects:
    """What a piece of news is about, as it is now."""

    ladder: Ladder
    match: Match | None
    rungs: list[Rung]
    podium: list[Placing]
    gone: list[int]  # the seats of the match whose players have left the ladder


def announce(change: Change, ladder: Ladder, news: News) -> None:
    news.lane = news.lane or f"ladder:{ladder.id}"
    news.subject, news.guild_id = ladder.id, ladder.guild_id
    change.outbox.add(news)


def warn(change: Change, ladder: Ladder, rungs: Sequence[Rung]) -> None:
    """Of players who are idle for one reason. The channel names all, and pings those who wish."""
    if rungs:
        pings = [rung.id for rung in rungs if rung.person.pings == "channel"]
        announce(change, ladder, News(topic="idle", rungs=[rung.id for rung in rungs], pings=pings))
    for rung in rungs:
        if rung.person.pings in ("dm", "digest"):
            lane = user_lane(rung.user_id)
            announce(change, ladder, DirectWarning(lane=lane, topic="idle", rungs=[rung.id]))


@operation
async def subjects_of(host: Host, system: System, news: News) -> Subjects:
    store = host.read
    ladder = await store.ladders.get(news.subject)
    rung_ids = [*news.rungs, *(rung_id for swap in news.swaps for rung_id in swap[:2])]
    match = await store.matches.find(news.match)
    seats = match.seats if match and not ladder.closed else []
    return Subjects(
        ladder,
        match,
        await store.ladders.numbered(ladder, rung_ids),
        await store.ladders.podium(ladder, news.season),
        [seat.number for seat in seats if not await store.ladders.rung(ladder, seat.user_id)],
    )


@operation
async def ping_instead(host: Host, system: System, refused: DirectWarning) -> None:
    """Someone's DMs are closed, and a ping is better than nothing."""
    async with host.change(system) as change:
        ladder = await change.ladders.get(refused.subject)
        announce(change, ladder, News(topic="idle", rungs=refused.rungs, pings=refused.rungs))
        change.outbox.clear(refused)
