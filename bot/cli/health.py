"""`hexhost health`: ask the running bot how it is.

The bot answers on a loopback port, which it notes in a file beside its database. So a bot that has
died or frozen gives no answer, and one with a full disk still can.
"""

import argparse
import asyncio
import json
import secrets
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

from bot import config
from bot.config import BadSettings

PATIENCE = 5  # seconds
_LOOPBACK = "127.0.0.1"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """There are none: it reads the same settings as `hexhost run`."""


def run(options: argparse.Namespace) -> int:
    try:
        found = ask(config.load().database)
    except BadSettings as problem:
        found = [str(problem)]
    print("\n".join(found) or "ok")
    return int(bool(found))


def ask(database: Path) -> list[str]:
    """What is wrong with the bot that uses this database."""
    try:
        port, run_id = _note(database).read_text().split()
        with socket.create_connection((_LOOPBACK, int(port)), PATIENCE) as connection:
            answer = json.loads(connection.makefile("rb").readline(1 << 16))
        return list(answer[run_id])  # another program may have that port by now
    except TimeoutError:
        return ["The bot does not answer, so it has frozen. Restart it."]
    except PermissionError as error:
        return [f"Cannot read {error.filename}. Run this as the user that runs the bot."]
    except (OSError, ValueError, LookupError, TypeError):
        return [f"No bot is running on {database}. Start it with `hexhost run`."]


@asynccontextmanager
async def answering(database: Path, problems: Callable[[], list[str]]) -> AsyncIterator[None]:
    def answer(_: object, writer: asyncio.StreamWriter) -> None:
        with closing(writer):
            writer.write(json.dumps({run_id: problems()}).encode() + b"\n")

    run_id, note = secrets.token_hex(8), _note(database)
    with closing(await asyncio.start_server(answer, _LOOPBACK, 0)) as server:
        try:
            with suppress(OSError):  # a full disk must not keep the bot from starting
                note.write_text(f"{server.sockets[0].getsockname()[1]} {run_id}\n")
            yield
        finally:
            with suppress(OSError):
                note.unlink()


def _note(database: Path) -> Path:
    return Path(f"{database.resolve()}.health")
