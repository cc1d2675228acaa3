"""A queue for a worker, in which people take turns."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass

_LEAST_THOUGHT = 0.05  # seconds


@dataclass(frozen=True)
class Turn:
    waited: float  # seconds
    behind: float  # jobs still waiting, for each worker

    def seconds(self, most: float, wait: float) -> float:
        """How long to think, so that those behind are also served within `wait` seconds."""
        return max(_LEAST_THOUGHT, min(most, (wait - self.waited) / (1 + self.behind)))


class FairQueue:
    """So many jobs run at once. Owners take turns, so one with many jobs holds up nobody else."""

    def __init__(self, places: int) -> None:
        self._places = self._free = places
        self._waiting: dict[Hashable, deque[asyncio.Future[None]]] = {}

    @asynccontextmanager
    async def turn(self, owner: Hashable) -> AsyncIterator[Turn]:
        loop = asyncio.get_running_loop()
        joined, called = loop.time(), loop.create_future()
        self._waiting.setdefault(owner, deque()).append(called)
        self._call_next()
        try:
            await called
            behind = sum(map(len, self._waiting.values()))
            yield Turn(loop.time() - joined, behind / self._places)
        finally:
            if not called.cancelled():
                self._free += 1
                self._call_next()

    def _call_next(self) -> None:
        while self._free and self._waiting:
            owner = next(iter(self._waiting))
            jobs = self._waiting.pop(owner)
            if not (called := jobs.popleft()).cancelled():
                called.set_result(None)
                self._free -= 1
            if jobs:
                self._waiting[owner] = jobs  # to the back
