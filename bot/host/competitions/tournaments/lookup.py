"""Finding tournaments. One that someone may not see is refused just as one that does not exist."""

from bot.host import guards
from bot.host.actor import Actor
from bot.host.competitions import venues
from bot.host.core import Host
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.rows.tournaments import Tournament


async def _visible(host: Host, actor: Actor, found: list[Tournament]) -> list[Tournament]:
    entered = {each.id for each in await host.read.tournaments.entered_by(actor.user_id)}
    return [
        each
        for each in found
        if each.guild_id == actor.guild_id
        if each.id in entered or await venues.may_see(host, actor, each.guild_id, each.channel_id)
    ]


@operation
async def in_server(host: Host, actor: Actor) -> list[Tournament]:
    """The ongoing ones first, and the newest first."""
    return await _visible(host, actor, await host.read.tournaments.in_guild(actor.guild_id))


async def numbered(host: Host, actor: Actor, number: int) -> Tournament:
    tournament = await host.read.tournaments.find(number)
    if not (tournament and await _visible(host, actor, [tournament])):
        raise Refusal("no-such-tournament")
    return tournament


@operation
async def managed(host: Host, actor: Actor, number: int) -> Tournament:
    """One that someone may run."""
    tournament = await numbered(host, actor, number)
    await guards.require_organiser(host, actor, tournament.guild_id)
    return tournament


@operation
async def may_run(host: Host, actor: Actor, number: int) -> bool:
    return await guards.is_organiser(host, actor, (await numbered(host, actor, number)).guild_id)
