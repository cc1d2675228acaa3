"""What Discord says of channels: that one is gone, or that other people can see it now."""

from collections.abc import Iterable

from bot.host.actor import System
from bot.host.core import Host
from bot.host.operations import operation
from bot.store.rows.audiences import Audience


@operation
async def deleted(host: Host, system: System, guild_id: int, channel_id: int) -> None:
    async with host.change(system) as change:
        for feature in host.features:
            await feature.channel_lost(change, guild_id, channel_id)


@operation
async def last_audiences(host: Host, system: System, guild_id: int) -> list[Audience]:
    """Those of the channels that have had a game or a competition."""
    return await host.read.audiences.in_guild(guild_id)


@operation
async def note_audiences(host: Host, system: System, audiences: Iterable[Audience]) -> None:
    async with host.change(system) as change:
        for audience in audiences:
            await change.audiences.save(audience)


@operation
async def replace_audience(host: Host, system: System, old: Audience, new: Audience | None) -> None:
    """A channel of which nothing was known turns out to be a public thread, or with None gone."""
    async with host.change(system) as change:
        change.audiences.remove(old.channel_id)
        if new:
            await change.audiences.save(new)
            change.matches.change_audience(old.guild_id, old.channel_id, new.channel_id)
