"""A champion who goes gives the role up."""

from bot.host.competitions.showcase import champions
from bot.host.core import Change
from bot.host.features import Feature


class Showcases(Feature):
    async def person_leaves(self, change: Change, user_id: int, guild_id: int | None) -> None:
        await champions.dethrone(change, user_id, guild_id)


FEATURE = Showcases()
