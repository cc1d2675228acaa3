"""Finding ladders. One that someone may not see is refused just as one that does not exist."""

from bot.host import guards
from bot.host.actor import Actor
from bot.host.competitions import venues
from bot.host.core import Host
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.rows.ladders import Ladder
from bot.store.rows.matches import DIRECT


async def _may_see(host: Host, actor: Actor, ladder: Ladder) -> bool:
    store, user_id = host.read.ladders, actor.user_id
    if not actor.reaches(ladder.guild_id):
        return False
    if await store.rung(ladder, user_id) or await store.was_placed(ladder.id, user_id):
        await guards.require_still_member(host, actor, ladder.guild_id)
        return True
    if actor.guild_id == DIRECT and not actor.on_page:  # a DM reaches only one's own
        return False
    return await venues.may_see(host, actor, ladder.guild_id, ladder.channel_id)


@operation
async def numbered(host: Host, actor: Actor, number: int) -> Ladder:
    ladder = await host.read.ladders.find(number)
    if ladder is None or not await _may_see(host, actor, ladder):
        raise Refusal("not-your-ladder") if actor.on_page else Refusal("no-such-ladder")
    return ladder


async def still_open(host: Host, actor: Actor, number: int) -> Ladder:
    if (ladder := await numbered(host, actor, number)).closed:
        raise Refusal("ladder-closed")
    return ladder


@operation
async def in_server(host: Host, actor: Actor) -> list[Ladder]:
    """The open ones first, and the newest first."""
    found = await host.read.ladders.in_guild(actor.guild_id)
    return [ladder for ladder in found if await _may_see(host, actor, ladder)]


@operation
async def own_places(host: Host, actor: Actor) -> list[tuple[Ladder, int, int]]:
    """(ladder, place, size) for each that someone is on."""
    found = await host.read.ladders.places_of(actor.user_id)
    return [
        each
        for each in found
        if actor.reaches(guild_id := each[0].guild_id)
        if actor.guild_id == guild_id or await guards.may_be_member(host, guild_id, actor.user_id)
    ]
