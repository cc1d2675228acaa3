"""Draws in a process of its own, since in a thread drawing competes with the event loop."""

import asyncio
import logging
import multiprocessing
import os
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import asynccontextmanager, suppress
from functools import partial

import render
from bot.host.positions import Position
from bot.host.workers import process_pool
from bot.locales import LANGUAGES, words
from games.catalog import GAMES
from games.protocol import Game
from render import Look, Marks, Name, Picture

log = logging.getLogger(__name__)

Job = Callable[[], Picture]

TIMEOUT = 10  # seconds for one picture, its wait included
RESTART_DELAY = 5
PIPE_BYTES = 1 << 20


class Renderer:
    """Whatever the process does not draw, because it has failed or is not ready, a thread does."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._failed = asyncio.Event()

    async def board(
        self,
        game: Game,
        position: Position,
        names: Sequence[Name],
        look: Look,
        marks: Marks | None = None,
        aborted: bool = False,
        cards: bool = True,
    ) -> Picture:
        job = partial(
            render.board, game, position.state, look, names=names, aborted=aborted, cards=cards
        )
        return await self.draw(partial(job, events=position.events, marks=marks or Marks()))

    async def draw(self, job: Job) -> Picture:
        if pool := self._pool:
            try:
                async with asyncio.timeout(TIMEOUT):
                    return await asyncio.wrap_future(pool.submit(job))
            except (BrokenProcessPool, TimeoutError):
                if pool is self._pool:
                    self._pool = None
                    self._failed.set()
        return await asyncio.to_thread(job)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        keeper = asyncio.create_task(self._keep_a_process())
        try:
            yield
        finally:
            keeper.cancel()
            await asyncio.wait([keeper])

    async def _keep_a_process(self) -> None:
        while True:
            pool, pid = process_pool(1), None
            _widen_pipe(pool)
            try:
                with suppress(BrokenProcessPool):
                    pid = await asyncio.wrap_future(pool.submit(_warm_up))
                    self._pool = pool
                    self._failed.clear()
                    await self._failed.wait()
            finally:
                self._pool = None
                for child in multiprocessing.active_children():
                    if child.pid == pid:  # it may be stuck, and a pool only asks
                        child.kill()
                pool.shutdown(wait=False)
            log.warning("The drawing process died or hung; starting another")
            await asyncio.sleep(RESTART_DELAY)


def _widen_pipe(pool: ProcessPoolExecutor) -> None:
    """A board is larger than a usual pipe, so the process would stand idle while each is read."""
    if sys.platform == "linux":
        import fcntl

        # The executor has no setting for this, and without it only speed is lost.
        with suppress(AttributeError, OSError):
            results = pool._result_queue._writer  # type: ignore[attr-defined]
            fcntl.fcntl(results, fcntl.F_SETPIPE_SZ, PIPE_BYTES)


def _warm_up() -> int:
    """Fill the caches before a player waits for them."""
    # Freeing one large block teaches glibc to keep a canvas's memory for the next picture.
    # Otherwise a third of each one's time goes on asking the system for it again.
    bytearray(16 << 20)
    for game in GAMES.values():
        render.board(game, game.start(), Look(words()))
    for language in LANGUAGES:
        words(language)
    return os.getpid()
