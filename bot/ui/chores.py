"""Work that no person waits for: notices, the computer's turns, and tournament rounds.

What is to be done is read from the database, so a restart picks up exactly where the bot stopped.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bot.host import computer
from bot.host.tournaments import rounds
from bot.store.sql import StorageError
from bot.ui.delivery import courier
from bot.ui.request import App

log = logging.getLogger(__name__)

LANES_AT_ONCE = 16
REST_AFTER_FAULT, REST_AFTER_STORAGE = 60, 5  # seconds before a chore that failed runs again

Key = tuple[str, object]


class Chores:
    def __init__(self, app: App) -> None:
        self._app = app
        self._running: dict[Key, asyncio.Task[None]] = {}
        self._resting: dict[Key, float] = {}
        self._poked = False
        self._open = False

    def open(self) -> None:
        self._open = True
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
        app, host = self._app, self._app.host
        while self._poked:
            self._poked = False
            for lane in await host.read.outbox.due_lanes(host.now()):
                if sum(kind == "lane" for kind, _ in self._running) >= LANES_AT_ONCE:
                    break
                self._start(("lane", lane), partial(courier.empty_lane, app, lane))
            for match_id in await host.read.matches.thinking():
                self._start(("turn", match_id), partial(computer.take_turn, host, match_id))
            for event_id in await host.read.tournaments.due(host.now()):
                self._start(("round", event_id), partial(rounds.advance, host, event_id))

    def _start(self, key: Key, chore: Callable[[], Awaitable[None]]) -> None:
        rested = self._resting.get(key, 0) <= self._app.host.now()
        if self._open and rested and key not in self._running:
            self._resting.pop(key, None)
            self._running[key] = asyncio.create_task(self._run(key, chore))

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
        if key[0] != "sweep":  # more of the same may have come up while it ran
            self.poke()
