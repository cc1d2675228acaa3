"""Keeps a host going: each second it serves the deadlines that have come, and looks for jobs."""

import asyncio
import logging

from bot.host.core import Host
from bot.host.scheduler import Scheduler
from bot.runtime.jobs import Deliver, Jobs
from bot.store.link import StorageError

log = logging.getLogger(__name__)

TICK = 1
ASLEEP = 30  # a tick this late means that the machine was suspended


class Timekeeper:
    def __init__(self, host: Host, deliver: Deliver | None = None) -> None:
        self._host = host
        self.scheduler = Scheduler(host)
        self.jobs = Jobs(host, self.scheduler, deliver)
        self.waiting_for: set[object] = set()  # whatever keeps people from moving

    async def recover(self) -> None:
        """Pick up where the last run stopped, before any move is timed against an old deadline."""
        await self.scheduler.beat()
        self.scheduler.interrupt()  # and connecting takes time too
        async with self._host.change() as change:
            change.outbox.reopen()

    async def tick(self) -> None:
        if not self.waiting_for:
            try:
                await self.scheduler.tick()
            except StorageError as error:
                log.warning("Clocks are paused, as nothing can be saved: %s", error.__cause__)
        self.jobs.poke()

    async def run(self) -> None:
        while True:
            before = self._host.now()
            await asyncio.sleep(TICK)
            if self._host.now() - before > ASLEEP:
                self.scheduler.interrupt()
            try:
                await self.tick()
            except Exception:
                log.exception("Unexpected error in the scheduler")
