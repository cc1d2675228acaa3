"""A bounded pool of low-priority processes, for work that would hold up people's moves."""

import asyncio
import logging
import multiprocessing
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from ctypes import c_double
from typing import TypeVar

from bot.host.engine import Engine
from bot.host.fair_queue import FairQueue
from bot.host.processes import NICENESS, SPAWN, become_worker

log = logging.getLogger(__name__)

SIZE = 3  # processes: one for slow jobs, and the rest always free for quick ones
T = TypeVar("T")
_REPORT_EVERY = 2  # seconds

_share_done: c_double | None = None  # in a worker: where the slow job says how far it has come


class Workers:
    """Processes start when first needed. `quick` is for what takes a second or two at most.

    Whatever searches goes to the `engine` instead.
    """

    def __init__(self) -> None:
        self.engine, self._slow = Engine(), FairQueue(1)
        self._share_done = multiprocessing.RawValue(c_double)
        self._pool: ProcessPoolExecutor | None = None

    async def quick(self, job: Callable[[], T]) -> T:
        try:
            return await self._submit(job)
        except BrokenProcessPool:
            log.warning("A worker process died; starting new ones")
            return await self._submit(job)

    async def slow(
        self,
        job: Callable[[], T],
        owner: int | None = None,
        report: Callable[[float], Awaitable[None]] | None = None,
    ) -> T:
        """`report` hears now and then what the job has passed to `note_progress`."""
        async with self._slow.turn(owner):
            self._share_done.value = 0
            running = asyncio.ensure_future(self.quick(job))
            while report and not (await asyncio.wait([running], timeout=_REPORT_EVERY))[0]:
                await report(self._share_done.value)
            return await running

    async def _submit(self, job: Callable[[], T]) -> T:
        pool = self._pool = self._pool or process_pool(SIZE, NICENESS, self._share_done)
        try:
            return await asyncio.wrap_future(pool.submit(job))
        except BrokenProcessPool:
            if self._pool is pool:
                self._close_pool()
            raise

    def close(self) -> None:
        self.engine.close()
        self._close_pool()

    def _close_pool(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def note_progress(share: float) -> None:
    if _share_done is not None:
        _share_done.value = share


def process_pool(
    size: int, niceness: int = 0, share_done: c_double | None = None
) -> ProcessPoolExecutor:
    """Processes that start when first needed, and never outlive this one."""
    return ProcessPoolExecutor(size, SPAWN, _begin_work, (niceness, share_done))


def _begin_work(niceness: int, share_done: c_double | None) -> None:
    global _share_done
    _share_done = share_done
    become_worker(niceness)
