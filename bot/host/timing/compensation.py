"""Giving back the time that outages took, and following a wall clock that has been set back."""

from collections import defaultdict
from contextlib import ExitStack

from bot.host.actor import SYSTEM
from bot.host.core import Change, Host
from bot.host.timing import clocks
from bot.host.timing.durations import HOUR
from bot.host.timing.outages import Span, length_of

SOON = HOUR  # a deadline this near is shown to the second
_SMALLEST_JUMP = 1  # seconds


class Compensation:
    def __init__(self, host: Host) -> None:
        self._host, self._outages = host, host.outages
        self._lost: dict[int, float] = {}  # by server, in the outage that it is in

    async def settle(self) -> float:
        """Repay what can be, with the heartbeat. Returns the most that any server got.

        What is in memory changes inside the transaction, so that the next one sees both or
        neither. `undo` puts it back if the commit fails.
        """
        with ExitStack() as undo:
            async with self._host.change(SYSTEM) as change:
                self._host.storage.confirm()
                await self._follow_wall_clock(change, undo)
                lost = await self._repay(change, undo) if self._outages.unsettled() else 0
                # After a crash, everything since the heartbeat is given back.
                waiting = [outage.repaid for outage in self._outages.unsettled()]
                change.housekeeping.beat(min([change.now, *waiting]))
            undo.pop_all()
        self._outages.forget_old()
        return lost

    async def _follow_wall_clock(self, change: Change, undo: ExitStack) -> None:
        """A jump forward needs nothing of its own, since it looks like a stall."""
        if (jump := self._host.now.ahead) >= _SMALLEST_JUMP:
            for keeper in (self._host.now, self._outages):
                keeper.set_back(jump)
                undo.callback(keeper.set_back, -jump)
            change.now -= jump
            change.housekeeping.set_back(jump)
            change.views.correct_deadlines(None, SOON)
            for feature in self._host.features:
                await feature.clock_set_back(change)

    async def _repay(self, change: Change, undo: ExitStack) -> float:
        outages, servers = self._outages, set[int]()
        for feature in self._host.features:
            servers.update(await feature.timed_servers(change))
        # Only while the gateway alone is down can a board be told that its clock waits.
        deaf = [g for g in servers if set(outages.ongoing(g, clocks.NOTICEABLE)) == {"gateway"}]
        if deaf:
            change.views.announce_pause(deaf, change.now + SOON)
        if outages.ongoing(None):  # no flag can fall meanwhile, so once at the end is enough
            return 0
        owed: defaultdict[tuple[Span, ...], list[int]] = defaultdict(list)
        for guild_id in servers:
            owed[tuple(outages.spans(guild_id, change.now, change.now)[0])].append(guild_id)
        repaid = outages.unsettled()
        over = [outage for outage in repaid if outage.until <= change.now]
        for outage in repaid:
            undo.callback(setattr, outage, "repaid", outage.repaid)
            outage.repaid = max(outage.repaid, min(outage.until, change.now))
        undo.callback(setattr, self, "_lost", dict(self._lost))
        most = max((self._extend(change, *each) for each in owed.items()), default=0)
        if over:
            await self._resume(change, [g for g in servers if any(o.touches(g) for o in over)])
        return most

    def _extend(self, change: Change, spans: tuple[Span, ...], guild_ids: list[int]) -> float:
        if lost := length_of(spans):
            for feature in self._host.features:
                feature.give_time_back(change, guild_ids, spans)
            for guild_id in guild_ids:
                self._lost[guild_id] = self._lost.get(guild_id, 0) + lost
        return lost

    async def _resume(self, change: Change, guild_ids: list[int]) -> None:
        back = [guild_id for guild_id in guild_ids if not self._outages.ongoing(guild_id)]
        change.views.correct_deadlines(back, SOON)
        change.outbox.hasten(change.now)
        delays = {guild_id: self._lost.pop(guild_id, 0) for guild_id in back}
        for feature in self._host.features:
            await feature.outage_over(change, delays)
