"""Planned replies: saving them, and showing their owner. `planned_replies` plays them."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.host.actor import Player
from bot.host.core import Host
from bot.host.matches.play import acting_seat
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.rows.matches import Match
from bot.store.rows.plans import Plan
from games import lookahead
from games.lookahead import Step
from games.protocol import State

MOST_PLANS, MOST_TURNS = 20, 20


@dataclass(frozen=True)
class Saved:
    plan: Plan
    replaced: int  # older plans that had another reply to the same position


@operation
async def of(host: Host, actor: Player, match: Match) -> list[Plan]:
    seat = match.seat_of(actor.user_id)
    return await host.read.plans.of(match.id, seat.number) if seat and match.planned else []


@operation
async def save(host: Host, actor: Player, seen: Match, turns: Sequence[str]) -> Saved:
    """Add a plan that starts with whoever is on turn. One's own first move is only a condition."""
    seat = (await acting_seat(host, actor, seen, "plan")).number
    if len(turns) > MOST_TURNS:
        raise Refusal("line-too-long", limit=MOST_TURNS)
    state = (await host.position(seen)).state
    steps = await asyncio.to_thread(list, lookahead.follow(state, turns))
    if len(steps) < 2 or steps[-1].seat != seat:
        raise Refusal("plan-no-reply")
    plan = Plan(match_id=seen.id, seat=seat, moves=[step.move for step in steps])
    known = await host.read.plans.of(seen.id, seat)
    verdicts = await asyncio.to_thread(lambda: [_compare(state, steps, old) for old in known])
    async with host.change(actor) as change:
        match = await change.current(seen)
        if await change.plans.of(match.id, seat) != known:
            raise Refusal("plans-changed")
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


def _compare(
    state: State, new: Sequence[Step], old: Plan
) -> Literal["covers", "covered", "conflicts", "apart"]:
    """Whether an older plan covers a new one, is covered by it, conflicts, or branches apart."""
    steps = zip(new, lookahead.follow(state, old.moves), strict=False)
    for number, (ours, theirs) in enumerate(steps):
        if ours.state != theirs.state:
            return "conflicts" if number and ours.seat == old.seat else "apart"
    return "covers" if len(old.moves) >= len(new) else "covered"


@operation
async def delete(host: Host, actor: Player, match: Match, plan_id: int | None) -> None:
    """One plan, or with None all of them. One that has gone already is no error."""
    seat = await acting_seat(host, actor, match, "plan")
    async with host.change(actor) as change:
        for plan in await change.plans.of(match.id, seat.number):
            if plan_id in (None, plan.id):
                change.plans.remove(plan)
