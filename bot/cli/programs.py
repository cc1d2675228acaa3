"""Someone else's engine in the arena: a process that speaks the Universal Game Interface."""

import asyncio
import os
import shlex
import signal
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from games.protocol import Options

PREFIX = "cmd:"
TO_START, GRACE = 60, 2  # seconds: for its first answers, and beyond the time for a turn
_TO_QUIT = 1


class Forfeit(Exception):
    """A program loses its game. The message says what it did."""


def command_of(player: str) -> list[str]:
    """As a shell would split it. On Windows a backslash is part of a path."""
    text = player.removeprefix(PREFIX)
    return shlex.split(text.replace("\\", "\\\\") if sys.platform == "win32" else text)


class Program:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process

    async def prepare(self, game: str, options: Options) -> None:
        await self._ask(["ugi"], "ugiok", TO_START)
        settings = [f"setoption name {k} value {v}" for k, v in {"game": game, **options}.items()]
        await self._ask([*settings, "isready"], "readyok", TO_START)
        await self._ask(["uginewgame", "isready"], "readyok", TO_START)

    async def move(self, lines: Sequence[str], seconds: float) -> str:
        """After these lines of the game's record."""
        moves = ["moves", *(line.replace(" ", ":") for line in lines)] if lines else []
        commands = [" ".join(["position startpos", *moves]), f"go movetime {round(1000 * seconds)}"]
        return next(iter(await self._ask(commands, "bestmove", seconds + GRACE)), "")

    async def _ask(self, commands: Sequence[str], answer: str, seconds: float) -> list[str]:
        """The words that follow the answer. Any other line is passed over."""
        process = self._process
        assert process.stdin is not None and process.stdout is not None
        try:
            async with asyncio.timeout(seconds):
                with suppress(ConnectionError):  # it has ended, and its exit status says more
                    process.stdin.write("".join(f"{each}\n" for each in commands).encode())
                    await process.stdin.drain()
                async for line in process.stdout:
                    if (words := line.decode(errors="replace").split())[:1] == [answer]:
                        return words[1:]
                status = await process.wait()
        except TimeoutError:
            raise Forfeit(f"gave no {answer} within {seconds:g} s") from None
        except ValueError:
            raise Forfeit("wrote a line of over 64 kB") from None
        raise Forfeit(f"exited with status {status} before its {answer}")

    async def end(self) -> None:
        process = self._process
        assert process.stdin is not None
        with suppress(ConnectionError, TimeoutError):
            async with asyncio.timeout(_TO_QUIT):
                await process.communicate(b"quit\n")
        with suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                process.kill()
            else:  # with whatever it has started, as a wrapper script does
                os.killpg(process.pid, signal.SIGKILL)
        with suppress(TimeoutError):  # a child that has escaped may keep its pipes open
            await asyncio.wait_for(process.communicate(), _TO_QUIT)
        process._transport.close()  # type: ignore[attr-defined]


@asynccontextmanager
async def running(player: str) -> AsyncIterator[Program]:
    """What it writes to its standard error is shown, so that its author sees a traceback."""
    pipe = asyncio.subprocess.PIPE
    try:
        process = await asyncio.create_subprocess_exec(
            *command_of(player), stdin=pipe, stdout=pipe, start_new_session=True
        )
    except OSError as error:
        fix = 'Name its interpreter too, as in "cmd:python mine.py"'
        raise Forfeit(f"could not be started ({error.strerror}). {fix}") from None
    program = Program(process)
    try:
        yield program
    finally:
        await program.end()
