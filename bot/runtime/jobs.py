"""Work that no person waits for: delivering notices, and each feature's jobs.

What is to be done is read from the database, so a restart picks up exactly where the bot stopped.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

from bot.host.core import Commit, Host
from bot.host.timing.monotonic_clock import MonotonicClock
from bot.runtime.progress import Key, Progress
from bot.store.link import StorageError

log = logging.getLogger(__name__)

LANES_AT_ONCE = 16
STALLED = 10  # seconds after which a lane, held by a rate limit, gives its place to another
REST_AFTER_FAULT, REST_AFTER_STORAGE = 60, 5  # seconds before a job that failed runs again


Handlers = Mapping[str, Callable[[Any], Awaitable[None]]]


class Jobs:
    """A front end's `handlers` take a "lane" of the outbox, and the boards' "corrections"."""

    def __init__(self, host: Host, handlers: Handlers | None = None) -> None:
        self._host, self._now = host, MonotonicClock(host.now)
        self._handlers = handlers or {}
        self.progress = Progress(self._now)
        host.subscribe(self._hear)
        self._running: dict[Key, asyncio.Task[None]] = {}
        self._lanes_since: dict[Key, float] = {}
        self._resting: dict[Key, float] = {}
        self._poked = False
        self._open = False

    def open(self) -> None:
        self._open = True
        self.poke()

    def run(self, name: str, job: Callable[[], Awaitable[None]]) -> None:
        """Start a job of a front end's own, unless the one of that name is still running."""
        if self._start(key := (name, None), job):
            self.progress.ended(
                key, well=True
            )  # nothing would start it again, so it is not watched

    def poke(self) -> None:
        """Look for work. Any number of pokes during one look bring just one more."""
        self._poked = True
        self._start(("sweep", None), self._sweep)

    def restart_stuck(self) -> None:
        for key in self.progress.cancel_stuck():
            log.warning("A job has stopped moving, and starts again (%s %s)", *key)
        self._resting = {key: at for key, at in self._resting.items() if at > self._now()}

    def _hear(self, commit: Commit) -> None:
        self.progress.moved(commit.task)
        self.poke()

    async def close(self) -> None:
        self._open = False
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    async def _sweep(self) -> None:
        host = self._host
        while self._poked:
            self._poked = False
            deliveries, jobs = await asyncio.gather(
                host.read.housekeeping.deliveries(host.now()),
                asyncio.gather(*(feature.jobs(host) for feature in host.features)),
            )
            self.progress.moved(asyncio.current_task())
            for key, job in (each for due in jobs for each in due.items()):
                self._start(key, job)
            room = LANES_AT_ONCE - sum(
                t > self._now() - STALLED for t in self._lanes_since.values()
            )
            for kind, subject in deliveries:
                if kind in self._handlers and (kind != "lane" or room > 0):
                    started = self._start((kind, subject), partial(self._handlers[kind], subject))
                    room -= started and kind == "lane"

    def _start(self, key: Key, job: Callable[[], Awaitable[None]]) -> bool:
        resting = self._resting.get(key, 0) > self._now()
        if resting or key in self._running or not self._open:
            return False
        self._resting.pop(key, None)
        if key[0] == "lane":
            self._lanes_since[key] = self._now()
        self._running[key] = asyncio.create_task(self._run(key, job))
        self.progress.started(key, self._running[key])
        return True

    async def _run(self, key: Key, job: Callable[[], Awaitable[None]]) -> None:
        well = False
        try:
            await job()
            well = True
        except StorageError as error:
            log.warning("Could not save (%s %s): %s", *key, error.__cause__)
            self._resting[key] = self._now() + REST_AFTER_STORAGE
        except Exception:
            log.exception("Unexpected error (%s %s)", *key)
            self._resting[key] = self._now() + REST_AFTER_FAULT
        finally:
            self.progress.ended(key, well)
            del self._running[key]
            self._lanes_since.pop(key, None)
        if key[0] != "sweep":  # more of the same may have come up while it ran
            self.poke()
