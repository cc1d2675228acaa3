"""Whether the jobs are moving. A job moves when it saves something, or ends without an error."""

import asyncio
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from math import inf

from bot.host.timing.durations import MINUTE

SLOW = 3 * MINUTE  # without moving, after which the bot is not healthy
STUCK = 6 * MINUTE  # and after which a job is started again. aiohttp gives a request up after five
_NO_LONGER_DUE = 2 * MINUTE  # after its end, if a job that failed has not been started again
_LONGEST_TICK = 2 * MINUTE

Key = tuple[str, Hashable]  # a job's kind and subject


@dataclass
class _Job:
    task: asyncio.Task[None]
    began_at: float
    moved_at: float
    ended_at: float = inf
    restarts: int = 0  # since it last moved


class Progress:
    def __init__(self, now: Callable[[], float]) -> None:
        self._clock, self._ticked_at = now, now()
        self._now = 0.0  # seconds for which the jobs have been watched
        self._jobs: dict[Key, _Job] = {}  # running, or last ended without moving

    def tick(self) -> None:
        """A machine that has slept, or a clock that was set forward, is no fault of a job's."""
        last, self._ticked_at = self._ticked_at, self._clock()
        self._now += min(self._ticked_at - last, _LONGEST_TICK)

    def started(self, key: Key, task: asyncio.Task[None]) -> None:
        job = self._jobs.setdefault(key, _Job(task, self._now, self._now))
        job.task, job.began_at, job.ended_at = task, self._now, inf

    def moved(self, task: object) -> None:
        for job in self._jobs.values():
            if job.task is task:
                job.moved_at, job.restarts = self._now, 0

    def ended(self, key: Key, well: bool) -> None:
        if well:
            self._jobs.pop(key, None)
        elif job := self._jobs.get(key):
            job.ended_at = self._now

    def excuse(self) -> None:
        """Whatever waits has a good reason to."""
        for job in self._jobs.values():
            job.moved_at, job.restarts = self._now, 0

    def slow(self, seconds: float = SLOW) -> list[str]:
        """The kinds of job that have not moved for so long."""
        late = (key for key, job in self._jobs.items() if self._now - job.moved_at > seconds)
        return sorted({kind for kind, _ in late})

    @property
    def most_restarts(self) -> int:
        return max((job.restarts for job in tuple(self._jobs.values())), default=0)

    def cancel_stuck(self) -> list[Key]:
        """What they were to do is still in the database, so each starts again."""
        stuck, now = [], self._now
        for key, job in tuple(self._jobs.items()):
            if now - job.ended_at > _NO_LONGER_DUE:
                del self._jobs[key]
            elif job.ended_at == inf and now - max(job.began_at, job.moved_at) > STUCK:
                job.began_at, job.restarts = now, job.restarts + 1
                job.task.cancel()
                stuck.append(key)
        return stuck
