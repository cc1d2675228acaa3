"""What players do on a ladder: join, challenge and leave."""

from math import ceil

from bot.host import guards, notices
from bot.host.competitions.ladders import idleness, reach
from bot.host.competitions.ladders.rules import REST
from bot.host.core import Change, Host, Refusal
from bot.host.matches import challenges, progress
from bot.host.timing.durations import HOUR
from bot.store.rows.ladders import Ladder, Rung
from bot.store.rows.matches import Match, Seat
from bot.store.rows.people import Member
from games import referee


async def join(host: Host, ladder_id: int, member: Member, locale: str | None = None) -> Rung:
    async with host.change() as change:
        ladder = await guards.open_ladder(change, ladder_id, member)
        if rung := await change.ladders.rung(ladder, member.user_id):
            raise Refusal("ladder-joined", place=str(rung.place))
        if until := await change.restrictions.kept_off(member.user_id, ladder.id, change.now):
            raise Refusal("ladder-forgotten", hours=ceil((until - change.now) / HOUR))
        await change.remember(member, locale)
        place = await change.ladders.size(ladder.id) + 1
        rung = Rung(ladder_id=ladder.id, user_id=member.user_id, place=place, idle_at=0)
        rung.person = await change.people.get(member.user_id)
        idleness.refresh(rung, change.now)
        await change.ladders.save(rung)
        return rung


async def challenge(host: Host, ladder_id: int, member: Member, target_id: int) -> Match:
    """Nobody is asked: the game is on, and its clock starts with the board in its thread."""
    async with host.change() as change:
        ladder = await guards.open_ladder(change, ladder_id, member)
        me = await _own_rung(change, ladder, member.user_id)
        if (target := await change.ladders.rung(ladder, target_id)) is None:
            raise Refusal("ladder-they-are-not-on")
        near = await reach.of(change, ladder, me, change.now)
        if obstacle := near.obstacle(target):
            raise obstacle
        seats = [Seat(user_id=rung.user_id, accepted=True) for rung in near.table(target) or ()]
        host.random.shuffle(seats)
        terms = challenges.Terms(
            ladder.game, ladder.options, ladder.clock, ladder.rated, ladder.rules_version
        )
        match = challenges.new_match(ladder.guild_id, terms, seats, change.now)
        match.status, match.paused = "live", "thread"
        match.ladder_id, match.parent_id = ladder.id, ladder.channel_id
        match.challenger = [seat.user_id for seat in seats].index(me.user_id)
        match = await change.matches.add(match)
        notices.thread(change, match)
        if me.idle != "absent":  # who have still to show that they will move
            idleness.refresh(me, change.now)
            await change.ladders.save(me)
        return match


async def leave(host: Host, ladder_id: int, member: Member) -> None:
    async with host.change() as change:
        await _step_off(change, await guards.open_ladder(change, ladder_id, member), member.user_id)


async def forget(change: Change, user_id: int) -> None:
    """Their seats will no longer say whom they met, so they sit out the rest between games."""
    for ladder, _, _ in await change.ladders.places_of(user_id):
        await _step_off(change, ladder, user_id)
    for sitting in await change.ladders.sittings([user_id], change.now - REST):
        change.restrictions.keep_off(
            user_id, sitting.ladder_id, (sitting.ended_at or change.now) + REST
        )
    change.ladders.erase(user_id)


async def _step_off(change: Change, ladder: Ladder, user_id: int) -> None:
    """Games in hand are resigned first, so that leaving denies nobody a win."""
    await _own_rung(change, ladder, user_id)
    for match in await change.matches.active_for(user_id):
        if match.ladder_id == ladder.id and (seat := match.seat_of(user_id)):
            await progress.declare(change, match, referee.departure(referee.RESIGN, seat.number))
    change.ladders.remove(await _own_rung(change, ladder, user_id))  # as those results left it


async def _own_rung(change: Change, ladder: Ladder, user_id: int) -> Rung:
    if (rung := await change.ladders.rung(ladder, user_id)) is None:
        raise Refusal("ladder-you-are-not-on")
    return rung
