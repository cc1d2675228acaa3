"""Planned replies: saving them, and showing their owner. `following` plays them."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from bot.host.core import Host, Refusal
from bot.host.matches.play import playing_seat
from bot.host.timing.clocks import Clock
from bot.store.rows.matches import Match
from bot.store.rows.plans import Plan
from games import lookahead
from games.lookahead import Step
from games.protocol import State

MOST_PLANS, MOST_TURNS = 20, 20


@dataclass(frozen=True)
class Saved:
    plan: Plan
    replaced: int  # older lines that had another reply to the same position


def allowed(match: Match) -> bool:
    clock = Clock.stored(match.clock)
    return match.status == "live" and (clock.slow or clock.base is None)


async def of(host: Host, match: Match, user_id: int) -> list[Plan]:
    seat = match.seat_of(user_id)
    return await host.read.plans.of(match.id, seat.number) if seat and match.planned else []


async def save(host: Host, seen: Match, user_id: int, turns: Sequence[str]) -> Saved:
    """Add a line that starts with whoever is on turn. One's own first move is only a condition."""
    seat = playing_seat(seen, user_id).number
    if not allowed(seen):
        raise Refusal("plan-fast-clock")
    if len(turns) > MOST_TURNS:
        raise Refusal("line-too-long", limit=MOST_TURNS)
    state = (await host.position(seen)).state
    steps = await asyncio.to_thread(list, lookahead.follow(state, turns))
    if len(steps) < 2 or steps[-1].seat != seat:
        raise Refusal("plan-no-reply")
    plan = Plan(match_id=seen.id, seat=seat, moves=[step.move for step in steps])
    async with host.change() as change:
        match = await change.current(seen)
        known = await change.plans.of(match.id, seat)
        verdicts = await asyncio.to_thread(lambda: [_compare(state, steps, old) for old in known])
        if "covers" in verdicts:
            return Saved(known[verdicts.index("covers")], 0)
        if verdicts.count("apart") >= MOST_PLANS:
            raise Refusal("too-many-plans", limit=MOST_PLANS)
        for old, verdict in zip(known, verdicts, strict=True):
            if verdict != "apart":
                change.plans.remove(old)
        await change.plans.add(plan)
        match.planned = True
        change.matches.save(match)
    return Saved(plan, verdicts.count("conflicts"))


def _compare(state: State, new: Sequence[Step], old: Plan) -> str:
    """Whether an older line covers a new one, is covered by it, conflicts, or branches apart."""
    steps = zip(new, lookahead.follow(state, old.moves), strict=False)
    for number, (ours, theirs) in enumerate(steps):
        if ours.state != theirs.state:
            return "conflicts" if number and ours.seat == old.seat else "apart"
    return "covers" if len(old.moves) >= len(new) else "covered"


async def delete(host: Host, match: Match, user_id: int, plan_id: int | None = None) -> None:
    """One line, or all of them. One that has gone already is no error."""
    seat = playing_seat(match, user_id)
    async with host.change() as change:
        for plan in await change.plans.of(match.id, seat.number):
            if plan_id in (None, plan.id):
                change.plans.remove(plan)
