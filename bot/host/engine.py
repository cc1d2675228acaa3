"""The one process that searches. It starts when first needed, and runs each job in a thread.

Until the engines' machine code is in its cache, another process compiles it, and this one runs them
as plain Python. So nobody waits for the compiler, and its memory is given back.
"""

import asyncio
import logging
import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, TypeVar

from bot.host.fair_queue import FairQueue
from bot.host.processes import NICENESS, SPAWN, become_worker
from games.ai import cache

log = logging.getLogger(__name__)

T = TypeVar("T")
_TRIES = 3  # at compiling
_MOST_THINKERS = 2  # each one's tree may take 32 MB
_THREADS = _MOST_THINKERS + 5  # one for each place in a queue, and two for jobs that take no time


class EngineDied(Exception):
    """The process ended before it had answered."""


class Engine:
    """Each kind of long job has a queue of its own, so none waits for another."""

    def __init__(self) -> None:
        self.thinking = FairQueue(max(1, min(_MOST_THINKERS, (os.cpu_count() or 1) - 1)))
        self.hints, self.analyses, self.reviews = FairQueue(1), FairQueue(1), FairQueue(1)
        self._process: _Process | None = None
        self._compiler: BaseProcess | None = None
        self.compiled, self._tries = False, _TRIES

    def prepare(self, spare_folder: Path | None = None) -> None:
        """Start compiling, if that is needed. The cache may go in the spare folder."""
        if spare_folder:
            cache.fall_back_on(spare_folder)
        self.compiled = self.compiled or cache.is_complete()
        failed = self._compiler and self._compiler.exitcode  # killed for want of memory, perhaps
        if not self.compiled and (failed or not self._compiler) and self._tries:
            if failed:
                log.warning("Compiling the engines ended with status %s; trying again", failed)
            self._tries -= 1
            self._compiler = SPAWN.Process(target=_compile, daemon=True)
            self._compiler.start()

    @property
    def is_compiling(self) -> bool:
        """Or has failed to, as it may not after a restart."""
        self.prepare()
        return not self.compiled and bool(self._compiler and self._compiler.exitcode != 0)

    async def run(self, job: Callable[[], T]) -> T:
        try:
            return await asyncio.wrap_future(self._current().submit(job))
        except EngineDied:
            log.warning("The engine process died; starting a new one")
            if self.compiled and not cache.is_complete():  # it found its cache unfit
                self.compiled, self._compiler = False, None
            return await asyncio.wrap_future(self._current().submit(job))

    def _current(self) -> "_Process":
        self.prepare()
        if self._process and self._process.compiled != self.compiled:
            self._process.retire()
        if not (self._process and self._process.open):
            self._process = _Process(self.compiled)
        return self._process

    def close(self) -> None:
        if self._compiler:
            self._compiler.terminate()
        if self._process:
            self._process.process.terminate()
        self._process = self._compiler = None


class _Process:
    def __init__(self, compiled: bool) -> None:
        self.compiled, self.open = compiled, True
        self._pipe, theirs = SPAWN.Pipe()
        self._numbers, self._lock = count(), threading.Lock()
        self._waiting: dict[int, Future[Any]] = {}
        self.process = SPAWN.Process(target=_serve, args=(theirs, compiled), daemon=True)
        self.process.start()
        theirs.close()
        # A pipe that is full blocks its writer, which must never be the event loop.
        self._sender = ThreadPoolExecutor(1)
        threading.Thread(target=self._collect, daemon=True).start()

    def submit(self, job: Callable[[], T]) -> Future[T]:
        answer: Future[T] = Future()
        answer.set_running_or_notify_cancel()  # so it can be answered, even if nobody waits
        number = next(self._numbers)
        message = pickle.dumps((number, job))
        with self._lock:
            if not self.open:
                raise EngineDied
            self._waiting[number] = answer
            self._sender.submit(self._pipe.send_bytes, message)
        return answer

    def retire(self) -> None:
        """It ends once it has answered what it has been asked."""
        with self._lock:
            if self.open:
                self._sender.submit(self._pipe.send, None)
            self.open = False

    def _collect(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                number, result, error = self._pipe.recv()
                answer = self._waiting.pop(number)
                answer.set_exception(error) if error else answer.set_result(result)
        with self._lock:
            self.open = False
        self._sender.shutdown()
        self._pipe.close()
        for answer in self._waiting.values():
            answer.set_exception(EngineDied())


def _serve(pipe: Any, compiled: bool) -> None:
    become_worker(NICENESS)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy would start one for each core, all idle
    if not compiled:
        os.environ["NUMBA_DISABLE_JIT"] = "1"
    elif not cache.load():
        return
    sending = threading.Lock()

    def answer(number: int, job: Callable[[], object]) -> None:
        try:
            message = pickle.dumps((number, job(), None))
        except Exception as error:
            failure = RuntimeError("".join(traceback.format_exception(error)))
            message = pickle.dumps((number, None, failure))
        with sending:
            pipe.send_bytes(message)

    with ThreadPoolExecutor(_THREADS) as threads, suppress(EOFError):
        while asked := pipe.recv():
            threads.submit(answer, *asked)


def _compile() -> None:
    become_worker(NICENESS)
    if problem := cache.build():
        print(f"The computer will play more weakly: {problem}.", file=sys.stderr)
