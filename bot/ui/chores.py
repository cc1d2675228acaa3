"""Work that no person waits for: notices, the computer's turns, and tournament rounds.

What is to be done is read from the database, so a restart picks up exactly where the bot stopped.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from bot.host import computer
from bot.host.scheduler import Scheduler
from bot.host.tournaments import rounds
from bot.store.link import StorageError
from bot.ui import survey
from bot.ui.delivery.courier import Courier
from bot.ui.request import App

log = logging.getLogger(__name__)

LANES_AT_ONCE = 16
STALLED = 10  # seconds after which a lane, held by a rate limit, gives its place to another
REST_AFTER_FAULT, REST_AFTER_STORAGE = 60, 5  # seconds before a chore that failed runs again

Key = tuple[str, object]


class Chores:
    def __init__(self, app: App, scheduler: Scheduler) -> None:
        self._app, self._scheduler, self._courier = app, scheduler, Courier(app)
        self._running: dict[Key, asyncio.Task[None]] = {}
        self._lanes_since: dict[Key, float] = {}
        self._resting: dict[Key, float] = {}
        self._poked = False
        self._open = False

    def open(self) -> None:
        self._open = True
        self._start(("survey", None), partial(survey.find_lost_channels, self._app))
        self.poke()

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
        host = self._app.host
        chores: dict[str, Callable[[Any], Awaitable[None]]] = {
            "lane": self._courier.empty_lane,
            "turn": partial(computer.take_turn, host),
            "round": partial(rounds.advance, host),
        }
        while self._poked:
            self._poked = False
            due = await host.read.housekeeping.chores(host.now())
            busy = sum(since > host.now() - STALLED for since in self._lanes_since.values())
            room = LANES_AT_ONCE - busy
            for kind, subject in due:
                if kind == "round" and self._scheduler.interrupted:
                    continue  # nothing starts while people cannot check in or move
                if kind != "lane":
                    self._start((kind, subject), partial(chores[kind], subject))
                elif room > 0:
                    room -= self._start((kind, subject), partial(chores[kind], subject))

    def _start(self, key: Key, chore: Callable[[], Awaitable[None]]) -> bool:
        resting = self._resting.get(key, 0) > self._app.host.now()
        if resting or key in self._running or not self._open:
            return False
        self._resting.pop(key, None)
        if key[0] == "lane":
            self._lanes_since[key] = self._app.host.now()
        self._running[key] = asyncio.create_task(self._run(key, chore))
        return True

    async def _run(self, key: Key, chore: Callable[[], Awaitable[None]]) -> None:
        try:
            await chore()
        except StorageError as error:
            log.warning("Could not save (%s %s): %s", *key, error.__cause__)
            self._resting[key] = self._app.host.now() + REST_AFTER_STORAGE
        except Exception:
            log.exception("Unexpected error (%s %s)", *key)
            self._resting[key] = self._app.host.now() + REST_AFTER_FAULT
        finally:
            del self._running[key]
            self._lanes_since.pop(key, None)
        if key[0] != "sweep":  # more of the same may have come up while it ran
            self.poke()
