"""The channel that a competition is run from, and who can therefore see it."""

from bot.host import guards
from bot.host.actor import Actor
from bot.host.core import Change, Host
from bot.host.directory import Place
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.rows.matches import DIRECT
from bot.store.rows.showcases import Contest


async def admit(change: Change, guild_id: int, place: Place, kind: str) -> None:
    """A competition makes a thread for each game, so it needs an ordinary text channel."""
    if place.parent_id != place.channel_id and not place.lacks_to_post:
        raise Refusal(f"{kind}-needs-channel")
    await guards.admit(change, guild_id, place, place.lacks_to_post or place.lacks_for_events)


async def may_see(host: Host, actor: Actor, guild_id: int, channel_id: int) -> bool:
    """Apart from its own players, a competition exists for organisers and its channel's readers."""
    return await guards.is_organiser(host, actor, guild_id) or await guards.can_see(
        host, actor, guild_id, channel_id
    )


@operation
async def numbered(host: Host, actor: Actor, kind: str, number: int) -> Contest:
    """A competition of any kind. One that is hidden is refused just as one that does not exist."""
    found = await host.read.showcases.contest(kind, number)
    in_dm = actor.guild_id == DIRECT and not actor.on_page
    if in_dm or not (found and await may_see(host, actor, found.guild_id, found.channel_id)):
        raise Refusal("no-such-competition")
    return found


@operation
async def managed(host: Host, actor: Actor, kind: str, number: int) -> Contest:
    """One that someone may run."""
    found = await numbered(host, actor, kind, number)
    await guards.require_organiser(host, actor, found.guild_id)
    return found


@operation
async def whats_on(host: Host, actor: Actor) -> list[Contest]:
    """A server's leagues, ladders and tournaments that are not over, and its series.

    An organiser also gets those that have stopped, to restart them.
    """
    store, guild_id = host.read, actor.guild_id
    organiser = await guards.is_organiser(host, actor, guild_id)
    found: list[Contest] = [
        *(each for each in await store.leagues.in_guild(guild_id) if not each.closed),
        *(each for each in await store.ladders.in_guild(guild_id) if not each.closed),
        *(each for each in await store.tournaments.in_guild(guild_id) if each.ongoing),
        *(each for each in await store.series.in_guild(guild_id) if organiser or not each.stopped),
    ]
    return [each for each in found if await may_see(host, actor, guild_id, each.channel_id)]
