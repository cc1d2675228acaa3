"""Keeping stored names up to date."""

from collections.abc import Iterable
from contextlib import suppress

from bot.host.actor import System
from bot.host.core import Host
from bot.host.operations import operation
from bot.store.link import StorageError
from bot.store.rows.people import Member


@operation
async def rename(host: Host, system: System, members: Iterable[Member]) -> None:
    """Discord has said what these people are called. Anyone who is not stored stays unknown."""
    for member in members:
        if await host.stored_name(member.user_id, member.guild_id) not in (None, member):
            with suppress(StorageError):
                async with host.change(system) as change:
                    change.people.rename(member)
