"""Running out of time. The rule is the same whether a tick or a late press finds it out."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.host.actor import SYSTEM, Actor, System
from bot.host.core import Change, Host
from bot.host.matches import invitations, notices, progress, seating
from bot.host.matches.terms import life
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.timing import clocks
from bot.store.rows.matches import Match
from games import referee


@asynccontextmanager
async def in_time(
    host: Host, actor: Actor, match: Match | int, replying: bool, at: float | None = None
) -> AsyncIterator[tuple[Change, Match]]:
    """A change to a match whose flag has not fallen: one as it was seen, or one by its id."""
    try:
        async with host.change(actor, replying=replying, at=at) as change:
            if isinstance(match, int):
                current = await change.matches.get(match)
            else:
                current = await change.current(match)
            if current.status == "live" and clocks.has_run_out(change, current):
                raise Refusal("out-of-time")
            yield change, current
    except Refusal as refusal:
        if refusal.code == "out-of-time":
            await serve(host, SYSTEM, current.id)
        raise


@operation
async def serve(host: Host, system: System, match_id: int) -> None:
    """Act on a match's deadline or its reminder, whichever has come."""
    async with host.change(system) as change:
        match = await change.matches.get(match_id)
        if match.deadline and clocks.has_run_out(change, match):
            late = match.on_turn.user_id if match.on_turn else None
            heard = host.outages.could_answer_at(match.clock_server, match.deadline)
            if heard and not host.is_hearing(late, by=match.deadline):
                await _expire(change, match)
        elif match.on_turn and match.remind_at and match.remind_at <= change.clock_time(match):
            _remind(change, match)


def _remind(change: Change, match: Match) -> None:
    match.remind_at = None
    change.matches.save(match)
    if match.on_turn and match.on_turn.person.reminders:
        notices.nudge(change, match, match.on_turn, "reminder")


async def _expire(change: Change, match: Match) -> None:
    if (late := match.on_turn) is None:
        await _lapse(change, match)
        return
    if not match.competition and not all(s.moves for s in match.seats if s.active):
        match.ended_by = next(s.number for s in (late, *match.seats) if s.active and not s.moves)
        await progress.abort(change, match, "never-moved")
    else:
        await progress.declare(change, match, referee.departure(referee.TIMEOUT, late.number))
        if not late.moves:
            await change.host.competition_of(match).no_show(change, match, late)
    for feature in change.host.features:
        await feature.timed_out(change, match, late)


async def _lapse(change: Change, match: Match) -> None:
    """A standing seek waits on under the same message, unless others were waiting with it."""
    if all(seat.standing for seat in match.people):
        match.running_since, match.deadline = change.now, change.now + life(match)
        change.matches.save(match)
        seating.refresh_posts(change, match)
    else:
        await seating.drop(change, match, "expired")
        invitations.lapsed(change, match)
