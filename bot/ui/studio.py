"""Draws boards in a process of its own.

Drawing holds the interpreter's lock, so in a thread it competes with the event loop, and so do the
two threads behind a ProcessPoolExecutor. This talks to one child over asyncio's own pipes instead.
"""

import asyncio
import logging
import pickle
import signal
import struct
import sys
from asyncio.subprocess import PIPE
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import render
from bot.locales import words
from games.catalog import GAMES
from render import Look, Picture

log = logging.getLogger(__name__)

Job = Callable[[], Picture]

RESTART_DELAY = 5
_PIPE_BYTES = 1 << 20  # room for several pictures, so that the child never waits for us to read
_LENGTH = struct.Struct(">I")


def _framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return _LENGTH.pack(len(data)) + data


class Studio:
    """Whatever the child does not draw, because it has failed or is not running, a thread does."""

    def __init__(self) -> None:
        self._jobs: asyncio.StreamWriter | None = None
        self._owed: deque[asyncio.Future[Picture | None]] = deque()

    async def draw(self, job: Job) -> Picture:
        if self._jobs and not self._jobs.is_closing():
            self._jobs.write(_framed(job))
            answer: asyncio.Future[Picture | None] = asyncio.Future()
            self._owed.append(answer)
            if picture := await asyncio.shield(answer):
                return picture
        return await asyncio.to_thread(job)

    @asynccontextmanager
    async def staffed(self) -> AsyncIterator[None]:
        keeper = asyncio.create_task(self._keep_a_child())
        try:
            yield
        finally:
            keeper.cancel()
            await asyncio.wait([keeper])

    async def _keep_a_child(self) -> None:
        while True:
            # -P: a file called bot.py in the working directory must not stand in for this package.
            command = sys.executable, "-P", "-m", __name__
            child = await asyncio.create_subprocess_exec(
                *command, stdin=PIPE, stdout=PIPE, limit=_PIPE_BYTES, pipesize=_PIPE_BYTES
            )
            assert child.stdin and child.stdout
            self._jobs = child.stdin
            try:
                with suppress(asyncio.IncompleteReadError):
                    await self._collect(child.stdout)
            finally:
                self._jobs = None
                while self._owed:
                    self._owed.popleft().set_result(None)
                child.stdin.close()
                await child.communicate()
            log.warning("The drawing process ended (%s); starting another", child.returncode)
            await asyncio.sleep(RESTART_DELAY)

    async def _collect(self, pictures: asyncio.StreamReader) -> None:
        while True:
            (length,) = _LENGTH.unpack(await pictures.readexactly(_LENGTH.size))
            picture = pickle.loads(await pictures.readexactly(length))
            self._owed.popleft().set_result(picture)


def _serve() -> None:
    """The child. It ends when its input does, so it never outlives the bot."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    jobs, pictures = sys.stdin.buffer, sys.stdout.buffer
    for game in GAMES.values():  # fill the caches before a player waits for them
        render.board(game, game.start(), Look(words()))
    while header := jobs.read(_LENGTH.size):
        picture = None
        with suppress(Exception):  # the parent tries again itself, and logs what goes wrong
            picture = pickle.loads(jobs.read(*_LENGTH.unpack(header)))()
        pictures.write(_framed(picture))
        pictures.flush()


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        _serve()
