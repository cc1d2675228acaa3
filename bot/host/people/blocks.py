"""Blocking someone. The guards that keep the two apart are beside what they guard."""

from bot.host.actor import Actor
from bot.host.core import Host
from bot.host.matches import lookup, seating
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.rows.matches import Match, Seat
from bot.store.rows.people import Member

MOST_BLOCKS = 100
_RECENT_GAMES = 25


@operation
async def of(host: Host, actor: Actor) -> list[tuple[int, str | None]]:
    """The number of each block, with a name unless that person has been forgotten."""
    return await host.read.blocks.of(actor.user_id)


@operation
async def block(host: Host, actor: Actor, target: Member) -> None:
    """Games in play go on. A challenge that has both of them loses whoever blocks."""
    if target.user_id == actor.user_id:
        raise Refusal("block-yourself")
    async with host.change(actor) as change:
        change.blocks.add(actor.user_id, target.user_id, target.name)
        if len(await change.blocks.of(actor.user_id)) > MOST_BLOCKS:
            raise Refusal("too-many-blocks", limit=MOST_BLOCKS)
        for match in await change.matches.active_for(actor.user_id):
            seat = match.seat_of(actor.user_id)
            if seat and match.status == "open" and match.seat_of(target.user_id):
                await seating.leave(change, match, seat, declining=True)


@operation
async def unblock(host: Host, actor: Actor, number: int) -> None:
    async with host.change(actor) as change:
        if number not in dict(await change.blocks.of(actor.user_id)):
            raise Refusal("block-gone")
        change.blocks.remove(actor.user_id, number)


@operation
async def recent_opponents(host: Host, actor: Actor) -> list[tuple[Match, Seat]]:
    """Those who are not blocked yet. Someone from another server can be named in no other way."""
    games = [
        *reversed(await lookup.own(host, actor)),
        *await lookup.ended(host, actor, _RECENT_GAMES),
    ]
    found: dict[int | None, tuple[Match, Seat]] = {}
    for match in games:
        for seat in match.people:
            found.setdefault(seat.user_id, (match, seat))
    blocks = await host.read.blocks.between(found)
    return [
        met
        for user_id, met in found.items()
        if user_id != actor.user_id and (actor.user_id, user_id) not in blocks
    ]
