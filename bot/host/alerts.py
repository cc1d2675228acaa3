"""Which troubles the owner has been told of, so that a restart does not tell them again."""

from bot.host.actor import System
from bot.host.core import Host
from bot.host.operations import operation


@operation
async def were_told(host: Host, system: System, kind: str) -> bool:
    return await host.read.housekeeping.has_alerted(kind, host.now())


@operation
async def told(host: Host, system: System, kind: str, until: float) -> None:
    async with host.change(system) as change:
        change.housekeeping.alerted(kind, until)
