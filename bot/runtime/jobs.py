"""Work that no person waits for: notices, the computer's turns, and tournament rounds.

What is to be done is read from the database, so a restart picks up exactly where the bot stopped.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from bot.host import computer
from bot.host.core import Host
from bot.host.scheduler import Scheduler
from bot.host.tournaments import rounds
from bot.store.link import StorageError

log = logging.getLogger(__name__)

LANES_AT_ONCE = 16
STALLED = 10  # seconds after which a lane, held by a rate limit, gives its place to another
REST_AFTER_FAULT, REST_AFTER_STORAGE = 60, 5  # seconds before a job that failed runs again

Key = tuple[str, object]


Deliver = Callable[[str], Awaitable[None]]  # empties one lane of the outbox


class Jobs:
    """Without a front end to `deliver` them, notices stay in the outbox."""

    def __init__(self, host: Host, scheduler: Scheduler, deliver: Deliver | None = None) -> None:
        self._host, self._scheduler = host, scheduler
        self._kinds: dict[str, Callable[[Any], Awaitable[None]] | None] = {
            "lane": deliver,
            "turn": partial(computer.take_turn, host),
            "round": partial(rounds.advance, host),
        }
        host.subscribe(lambda _: self.poke())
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
        self._start((name, None), job)

    def poke(self) -> None:
        """Look for work. Any number of pokes during one look bring just one more."""
        self._poked = True
        self._start(("sweep", None), self._sweep)

    async def close(self) -> None:
        self._open = False
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    async def _sweep(self) -> None:
        host = self._host
        while self._poked:
            self._poked = False
            due = await host.read.housekeeping.chores(host.now())
            busy = sum(since > host.now() - STALLED for since in self._lanes_since.values())
            room = LANES_AT_ONCE - busy
            for kind, subject in due:
                if kind == "round" and self._scheduler.interrupted:
                    continue  # nothing starts while people cannot check in or move
                if job := self._kinds[kind]:
                    if kind != "lane":
                        self._start((kind, subject), partial(job, subject))
                    elif room > 0:
                        room -= self._start((kind, subject), partial(job, subject))

    def _start(self, key: Key, job: Callable[[], Awaitable[None]]) -> bool:
        resting = self._resting.get(key, 0) > self._host.now()
        if resting or key in self._running or not self._open:
            return False
        self._resting.pop(key, None)
        if key[0] == "lane":
            self._lanes_since[key] = self._host.now()
        self._running[key] = asyncio.create_task(self._run(key, job))
        return True

    async def _run(self, key: Key, job: Callable[[], Awaitable[None]]) -> None:
        try:
            await job()
        except StorageError as error:
            log.warning("Could not save (%s %s): %s", *key, error.__cause__)
            self._resting[key] = self._host.now() + REST_AFTER_STORAGE
        except Exception:
            log.exception("Unexpected error (%s %s)", *key)
            self._resting[key] = self._host.now() + REST_AFTER_FAULT
        finally:
            del self._running[key]
            self._lanes_since.pop(key, None)
        if key[0] != "sweep":  # more of the same may have come up while it ran
            self.poke()
