"""Work that no person waits for: notices, the computer's turns, and tournament rounds.

What is to be done is read from the database, so a restart picks up exactly where the bot stopped.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from bot.host import computer
from bot.host.tournaments import rounds
from bot.store.link import StorageError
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
        host = self._app.host
        chores: dict[str, Callable[[Any], Awaitable[None]]] = {
            "lane": partial(courier.empty_lane, self._app),
            "turn": partial(computer.take_turn, host),
            "round": partial(rounds.advance, host),
        }
        while self._poked:
            self._poked = False
            due = await host.read.housekeeping.chores(host.now())
            room = LANES_AT_ONCE - sum(kind == "lane" for kind, _ in self._running)
            for kind, subject in due:
                if kind != "lane":
                    self._start((kind, subject), partial(chores[kind], subject))
                elif room > 0:
                    room -= self._start((kind, subject), partial(chores[kind], subject))

    def _start(self, key: Key, chore: Callable[[], Awaitable[None]]) -> bool:
        resting = self._resting.get(key, 0) > self._app.host.now()
        if resting or key in self._running or not self._open:
            return False
        self._resting.pop(key, None)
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
        if key[0] != "sweep":  # more of the same may have come up while it ran
            self.poke()
