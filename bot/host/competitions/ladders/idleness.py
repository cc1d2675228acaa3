"""Players who do not play are warned, and then give way to those who do."""

from bot.host.actor import System
from bot.host.competitions.ladders import news, reach
from bot.host.competitions.ladders.rules import GRACE, IDLE
from bot.host.core import Change, Host
from bot.host.operations import operation
from bot.host.timing.durations import DAY
from bot.store.rows.ladders import Ladder, Rung

BATCH = 10  # players in one transaction, which every move waits behind


def refresh(rung: Rung, now: float) -> None:
    rung.idle, rung.idle_at = None, max(now, rung.person.away_until) + IDLE


def mark_absent(rung: Rung, now: float) -> None:
    """Someone who had been warned already gains no time by missing a game."""
    if not rung.idle:
        rung.idle_at = max(now, rung.person.away_until) + GRACE
    rung.idle = "absent"


async def serve(change: Change, ladder: Ladder) -> None:
    warned, swaps = [], []
    for user_id in await change.ladders.idlers(ladder, change.now, BATCH):
        rung = await change.ladders.rung(ladder, user_id)
        assert rung is not None
        if until := await _excused_until(change, ladder, rung):
            rung.idle_at = until
        elif not rung.idle:
            rung.idle, rung.idle_at = "quiet", change.now + GRACE
            warned.append(rung)
        else:
            rung.idle_at = change.now + GRACE
            # A swap, so that nobody else moves: not someone away, nor someone who has not played.
            if other := await change.ladders.active_below(ladder, rung.place):
                rung.place, other.place = other.place, rung.place
                await change.ladders.save(other)
                swaps.append([rung.id, other.id, other.place])
        await change.ladders.save(rung)
    news.warn(change, ladder, warned)
    if swaps:
        news.announce(change, ladder, news.News(topic="sunk", swaps=swaps))


async def _excused_until(change: Change, ladder: Ladder, rung: Rung) -> float | None:
    """Nobody is idle who is away, is playing, or has nobody to challenge."""
    if rung.person.away_until > change.now:
        return rung.person.away_until + DAY
    near = await reach.of(change, ladder, rung, change.now)
    games = [each for each in near.in_hand(rung) if not each.stranded]
    if rung.idle == "absent":  # or being challenged again and again would keep their place
        return change.now + DAY if any(each.moves for each in games) else None
    return change.now + DAY if games or not (near.targets or near.held_back) else None


@operation
async def unreachable(host: Host, system: System, ladder_id: int) -> None:
    """Its channel is gone or shut, so nobody could hear a warning, or start a game."""
    async with host.change(system) as change:
        change.ladders.withdraw_warnings(ladder_id, change.now + IDLE)
