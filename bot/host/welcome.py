"""Saying hello to a server that has just added the bot, once."""

from bot.host.actor import System
from bot.host.core import Host
from bot.host.operations import operation
from bot.host.timing.durations import DAY
from bot.store.rows.outbox import Notice

STILL_NEW = 7 * DAY  # for a server that added the bot while it was not running


class Welcome(Notice, kind="welcome"):
    """Its subject is a server."""


@operation
async def owe(host: Host, system: System, guild_id: int, joined_at: float) -> None:
    """A server that has used the bot before knows it already."""
    until, lane = joined_at + STILL_NEW, f"welcome:{guild_id}"
    if host.now() >= until or guild_id in await host.read.departures.servers_with_data():
        return
    async with host.change(system) as change:
        if not await change.housekeeping.has_alerted(lane, change.now):
            change.housekeeping.alerted(lane, until)
            change.outbox.add(Welcome(lane=lane, subject=guild_id, guild_id=guild_id))
