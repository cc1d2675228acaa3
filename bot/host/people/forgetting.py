"""Erasing a person."""

from bot.host import guards
from bot.host.actor import Player
from bot.host.core import Change, Host
from bot.host.operations import operation
from bot.host.outbox import user_lane
from bot.host.people import away


@operation
async def forget(host: Host, actor: Player) -> None:
    """Leave everything, then erase the person. The games stay whole for their opponents."""
    async with host.change(actor, erasing=True) as change:
        await erase(change, actor.user_id)
    host.stop_serving(actor.user_id)  # also those who came on a sign-in that the commit has ended


async def erase(change: Change, user_id: int) -> None:
    await guards.leave_everything(change, user_id, None)
    await away.keep_days_used(change, user_id)
    for feature in change.host.features:
        await feature.person_forgotten(change, user_id)
    change.outbox.clear_lane(user_lane(user_id))
    change.people.erase(user_id)
    change.host.stop_serving(user_id)
