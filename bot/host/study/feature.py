"""The computer's turns and the daily puzzle, which happen without anyone asking."""

from functools import partial

from bot.host.actor import SYSTEM
from bot.host.core import Change, Host
from bot.host.features import Feature, Jobs
from bot.host.study import computer, daily_puzzle


class Study(Feature):
    async def jobs(self, host: Host) -> Jobs:
        thinking = await host.read.matches.thinking()
        return {("turn", n): partial(computer.take_turn, host, SYSTEM, n) for n in thinking}

    async def tick(self, host: Host) -> None:
        await daily_puzzle.owe(host)

    async def channel_lost(self, change: Change, guild_id: int, channel_id: int) -> None:
        server = await change.people.server(guild_id)
        if server.puzzle_channel == channel_id:
            server.puzzle_channel = server.puzzle_at = None
            change.people.save(server)


FEATURE = Study()
