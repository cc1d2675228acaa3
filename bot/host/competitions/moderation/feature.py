"""Recounting ratings, one server and game at a time."""

from functools import partial

from bot.host.actor import SYSTEM
from bot.host.competitions.moderation import recount
from bot.host.core import Change, Host
from bot.host.features import Feature, Jobs


class Moderation(Feature):
    async def jobs(self, host: Host) -> Jobs:
        number = await host.read.recounts.first()
        return {("recount", number): partial(recount.run, host, SYSTEM, number)} if number else {}

    async def person_forgotten(self, change: Change, user_id: int) -> None:
        """Or a recount that is under way would store their rating again."""
        change.recounts.restart_all()

    async def clock_set_back(self, change: Change) -> None:
        change.recounts.restart_all()


FEATURE = Moderation()
