"""Taking notices from the outbox, for a front end that delivers them."""

from bot.host.actor import System
from bot.host.core import Host
from bot.host.operations import operation
from bot.store.rows.outbox import Notice


def user_lane(user_id: int) -> str:
    return f"user:{user_id}"


@operation
async def waiting_in(host: Host, system: System, lane: str, limit: int = -1) -> list[Notice]:
    return await host.read.outbox.lane(lane, limit)


@operation
async def settle(host: Host, system: System, notice: Notice, retry_in: float | None) -> None:
    """Try a notice again after so many seconds, or with None be done with it."""
    async with host.change(system) as change:
        if retry_in is None:
            change.outbox.clear(notice)
        else:
            change.outbox.retry(notice, change.now + retry_in)
