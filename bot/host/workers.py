"""A bounded pool of low-priority processes, for work that would hold up people's moves."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from ctypes import c_double
from typing import TypeVar

from bot.host.fair_queue import FairQueue

log = logging.getLogger(__name__)

MOST_WORKERS = 4
T = TypeVar("T")
_REPORT_EVERY = 2  # seconds

_share_done: c_double | None = None  # in a worker: where the slow job says how far it has come


class Workers:
    """Each kind of work has its own queue and its own processes, so none waits for another.

    Processes start when first needed. `quick` is for what takes a second or two at most.
    """

    def __init__(self) -> None:
        thinkers = max(1, min(MOST_WORKERS, os.cpu_count() or 1) - 1)
        self.thinking, self.hints, self._slow = FairQueue(thinkers), FairQueue(1), FairQueue(1)
        self.size = thinkers + 3  # those, and one that is always free for quick jobs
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
        pool = self._pool = self._pool or process_pool(self.size, 10, self._share_done)
        try:
            return await asyncio.wrap_future(pool.submit(job))
        except BrokenProcessPool:
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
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
    # Spawned, not forked: a fork would inherit the database's lock and half of each thread.
    spawn = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(size, spawn, _begin_work, (niceness, share_done))


def _begin_work(niceness: int, share_done: c_double | None) -> None:
    global _share_done
    _share_done = share_done
    if sys.platform != "win32":
        os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """A bot that is killed outright must not leave its workers behind."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
