"""Keeps a host going: each second it serves the deadlines that have come, and looks for jobs."""

import asyncio
import logging
from collections.abc import Callable
from time import monotonic

from bot.host.actor import SYSTEM
from bot.host.core import Host
from bot.host.timing.scheduler import Scheduler
from bot.runtime.jobs import Handlers, Jobs
from bot.store.link import StorageError

log = logging.getLogger(__name__)

TICK = 1
PULSE = 0.25  # seconds


class Timekeeper:
    def __init__(self, host: Host, handlers: Handlers | None = None) -> None:
        self._host = host
        self.scheduler = Scheduler(host)
        self.jobs = Jobs(host, handlers)
        self.ticked_at = monotonic()

    async def recover(self) -> None:
        """Pick up where the last run stopped, before any move is timed against an old deadline."""
        await self.scheduler.beat()
        async with self._host.change(SYSTEM) as change:
            change.outbox.reopen()

    async def tick(self) -> None:
        known = "storage" in self._host.outages.ongoing(None)
        try:
            await self.scheduler.tick()
        except StorageError as error:
            if not known:
                log.warning("Clocks are paused, as nothing can be saved: %s", error.__cause__)
        self.jobs.poke()

    def watch_jobs(self, told_to_wait: bool) -> None:
        """A job that waits for Discord or the disk is not stuck."""
        self.jobs.progress.tick()
        if told_to_wait or {"discord", "storage"} & set(self._host.outages.ongoing(None)):
            self.jobs.progress.excuse()
        self.jobs.restart_stuck()

    async def run(self, told_to_wait: Callable[[], bool]) -> None:
        await asyncio.gather(self._keep_ticking(told_to_wait), self._watch_for_stalls())

    async def _keep_ticking(self, told_to_wait: Callable[[], bool]) -> None:
        while True:
            await asyncio.sleep(TICK)
            try:
                self.watch_jobs(told_to_wait())
                await self.tick()
                self.ticked_at = monotonic()
            except Exception:
                log.exception("Unexpected error in the scheduler")

    async def _watch_for_stalls(self) -> None:
        """A frozen process, a sleeping machine and a wall clock set forward all look the same."""
        check = self._host.outages.health_check("stall")
        while True:
            check.ask()
            await asyncio.sleep(PULSE)
            check.confirm()
