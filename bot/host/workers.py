"""A bounded pool of low-priority processes, for work that would hold up people's moves."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

log = logging.getLogger(__name__)

MOST_WORKERS = 4
T = TypeVar("T")


class Workers:
    """Processes start when first needed. Slow jobs always leave one free for the quick ones."""

    def __init__(self) -> None:
        self.size = max(2, min(MOST_WORKERS, os.cpu_count() or 1))
        self._slow_slots = asyncio.Semaphore(self.size - 1)
        self._pool: ProcessPoolExecutor | None = None

    async def quick(self, job: Callable[[], T]) -> T:
        try:
            return await self._submit(job)
        except BrokenProcessPool:
            log.warning("A worker process died; starting new ones")
            return await self._submit(job)

    async def slow(self, job: Callable[[], T]) -> T:
        async with self._slow_slots:
            return await self.quick(job)

    async def _submit(self, job: Callable[[], T]) -> T:
        pool = self._pool = self._pool or process_pool(self.size, niceness=10)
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


def process_pool(size: int, niceness: int = 0) -> ProcessPoolExecutor:
    """Processes that start when first needed, and never outlive this one."""
    # Spawned, not forked: a fork would inherit the database's lock and half of each thread.
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _begin_work, (niceness,))


def _begin_work(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """A bot that is killed outright must not leave its workers behind."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
