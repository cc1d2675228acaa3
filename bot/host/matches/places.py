"""Where someone who is on the page can start a game, and whom they can invite there."""

from contextlib import suppress

from bot.host import guards
from bot.host.actor import Actor
from bot.host.core import Host
from bot.host.directory import Place, Unavailable
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.rows.people import Member

MOST_SERVERS, MOST_NAMES = 10, 200


@operation
async def of(host: Host, actor: Actor) -> list[Place]:
    """In each of their servers, the channel where they last played or signed in."""
    found = []
    channels = await host.read.people.last_channels(actor.user_id, MOST_SERVERS)
    for guild_id, channel_id in channels.items():
        with suppress(Unavailable):
            if channel_id and await guards.can_see(host, actor, guild_id, channel_id):
                found.append(await guards.find_place(host, guild_id, channel_id))
    return [place for place in found if place and not place.locked]


async def servers_of(host: Host, actor: Actor) -> list[tuple[int, bool]]:
    """The servers that someone acts in, and whether they have a channel in each to play from."""
    if not actor.on_page:
        return [(actor.guild_id, True)] if actor.guild_id else []
    found = []
    channels = await host.read.people.last_channels(actor.user_id, MOST_SERVERS)
    for guild_id, channel_id in channels.items():
        with suppress(Unavailable):
            if await guards.is_member(host, guild_id, actor.user_id, fresh=False):
                found.append((guild_id, await guards.can_see(host, actor, guild_id, channel_id)))
    return found


@operation
async def players(host: Host, actor: Actor, place: Place) -> list[Member]:
    """The others in its server whom the bot knows, by name. They need not all be there still."""
    if not await guards.can_see(host, actor, place.guild_id, place.channel_id):
        raise Refusal("no-place")
    found = await host.read.people.members(place.guild_id, MOST_NAMES)
    blocks = await host.read.blocks.between(member.user_id for member in found)
    left_out = {actor.user_id, *(other for blocker, other in blocks if blocker == actor.user_id)}
    others = [member for member in found if member.user_id not in left_out]
    return sorted(others, key=lambda member: member.name.casefold())
