"""What a series does as time passes, when someone goes, and when its server's clock changes."""

from functools import partial

from bot.host.actor import SYSTEM
from bot.host.competitions.series import editions
from bot.host.core import Change, Host
from bot.host.features import Feature, Jobs
from bot.store.rows.people import Server


class Recurrence(Feature):
    async def jobs(self, host: Host) -> Jobs:
        return {
            ("series", number): partial(editions.advance, host, SYSTEM, number)
            for number, guild_id in await host.read.series.due(host.now())
            if not host.outages.holds_up(guild_id)
        }

    async def person_leaves(self, change: Change, user_id: int, guild_id: int | None) -> None:
        change.series.leave(user_id, guild_id)

    async def server_changed(self, change: Change, old: Server, new: Server) -> None:
        if old.timezone != new.timezone:
            for series in await change.series.in_guild(new.guild_id):
                await editions.follow_zone(change, series, old.timezone, new.timezone)


FEATURE = Recurrence()
