"""Erasing a person."""

from bot.host import guards
from bot.host.actor import Actor
from bot.host.core import Host
from bot.host.operations import operation
from bot.host.outbox import user_lane
from bot.host.people import away


@operation
async def forget(host: Host, actor: Actor) -> None:
    """Leave everything, then erase the person. The games stay whole for their opponents."""
    user_id = actor.user_id
    async with host.change(actor, erasing=True) as change:
        await guards.leave_everything(change, user_id, None)
        await away.keep_days_used(change, user_id)
        for feature in host.features:
            await feature.person_forgotten(change, user_id)
        change.outbox.clear_lane(user_lane(user_id))
        change.people.erase(user_id)
        host.stop_serving(user_id)
    host.stop_serving(user_id)  # also those who came on a sign-in that the commit has now ended
