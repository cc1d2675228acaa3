"""What players do on a ladder: join, challenge and leave."""

from math import ceil

from bot.host import guards
from bot.host.actor import Actor
from bot.host.competitions.ladders import idleness, lookup, reach
from bot.host.competitions.moderation import bans
from bot.host.core import Change, Host
from bot.host.matches import notices, progress, seating
from bot.host.matches.terms import Terms, new_match
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.timing.durations import HOUR
from bot.store.rows.ladders import LADDER, Ladder, Rung
from bot.store.rows.matches import Match, Seat


async def _playable(change: Change, actor: Actor, ladder_id: int) -> Ladder:
    """A ladder on which a game could have its thread, and this person could see it there."""
    host = change.host
    await lookup.still_open(host, actor, ladder_id)
    if (ladder := await change.ladders.get(ladder_id)).closed:  # just now
        raise Refusal("ladder-closed")
    if (place := await guards.find_place(host, ladder.guild_id, ladder.channel_id)) is None:
        raise Refusal("ladder-channel-gone")
    member = await guards.require_member(host, actor, ladder.guild_id)
    if lacking := place.lacks_for_threads:
        raise Refusal("ladder-channel-shut", channel=ladder.channel_id, permissions=lacking)
    if not await guards.can_see(host, actor, ladder.guild_id, ladder.channel_id):
        raise Refusal("ladder-channel-hidden")
    await change.remember(member, actor.language)
    return ladder


@operation
async def join(host: Host, actor: Actor, ladder_id: int) -> Rung:
    async with host.change(actor) as change:
        ladder = await _playable(change, actor, ladder_id)
        if rung := await change.ladders.rung(ladder, actor.user_id):
            raise Refusal("ladder-joined", place=str(rung.place))
        await bans.require_welcome(change, guards.member_here(actor), ladder)
        if until := await change.restrictions.kept_off(actor.user_id, ladder.id, change.now):
            raise Refusal("ladder-forgotten", hours=ceil((until - change.now) / HOUR))
        place = await change.ladders.size(ladder.id) + 1
        rung = Rung(ladder_id=ladder.id, user_id=actor.user_id, place=place, idle_at=0)
        rung.person = await change.people.get(actor.user_id)
        idleness.refresh(rung, change.now)
        await change.ladders.save(rung)
        return rung


@operation
async def challenge(host: Host, actor: Actor, ladder_id: int, target_id: int) -> Match:
    """Nobody is asked: the game is on, and its clock starts with the board in its thread."""
    async with host.change(actor) as change:
        ladder = await _playable(change, actor, ladder_id)
        me = await _own_rung(change, ladder, actor.user_id)
        if (target := await change.ladders.rung(ladder, target_id)) is None:
            raise Refusal("ladder-they-are-not-on")
        near = await reach.of(change, ladder, me, change.now)
        if obstacle := near.obstacle(target):
            raise obstacle
        seats = [Seat(user_id=rung.user_id, accepted=True) for rung in near.table(target) or ()]
        terms = Terms(ladder.game, ladder.options, ladder.clock, ladder.rated, ladder.rules_version)
        match = new_match(ladder.guild_id, terms, seats, change.now)
        # Anyone who has gone is taken off the ladder by this, and the table is chosen again.
        if not await seating.all_present(host, match, actor):
            raise Refusal("not-in-server")
        for other in (Actor(seat.user_id or 0) for seat in seats if seat.user_id != me.user_id):
            if not await guards.can_see(host, other, ladder.guild_id, ladder.channel_id):
                raise Refusal("ladder-hidden-from-them")
        host.random.shuffle(seats)
        match.status, match.paused = "live", "thread"
        match.competition, match.competition_id = LADDER, ladder.id
        match.parent_id = match.audience_id = ladder.channel_id
        match.challenger = [seat.user_id for seat in seats].index(me.user_id)
        match = await change.matches.add(match)
        notices.thread(change, match)
        if me.idle != "absent":  # who have still to show that they will move
            idleness.refresh(me, change.now)
            await change.ladders.save(me)
        return match


@operation
async def leave(host: Host, actor: Actor, ladder_id: int) -> None:
    ladder = await lookup.still_open(host, actor, ladder_id)
    async with host.change(actor) as change:
        await step_off(change, ladder, actor.user_id)


async def step_off(change: Change, ladder: Ladder, user_id: int) -> None:
    """Games in hand are resigned first, so that leaving denies nobody a win."""
    await _own_rung(change, ladder, user_id)
    for match in await change.matches.active_for(user_id):
        own = (match.competition, match.competition_id) == (LADDER, ladder.id)
        if own and (seat := match.seat_of(user_id)):
            await progress.resign(change, match, seat)
    change.ladders.remove(await _own_rung(change, ladder, user_id))  # as those results left it


async def _own_rung(change: Change, ladder: Ladder, user_id: int) -> Rung:
    if (rung := await change.ladders.rung(ladder, user_id)) is None:
        raise Refusal("ladder-you-are-not-on")
    return rung
