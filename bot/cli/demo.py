"""`hexhost demo`: the page, with the real bot in a simulated Discord beside it, on this machine."""

import argparse
import asyncio
import logging
import socket
import sys
import tempfile
import webbrowser
from contextlib import AsyncExitStack, closing
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from bot.cli import process
from bot.config import BadSettings
from bot.host.core import Host
from bot.host.matches.terms import Terms
from bot.host.workers import Workers
from bot.runtime.timekeeping import TICK
from bot.store.database import open_database
from bot.ui.client import Hexhost
from bot.web.server import serving
from bot.web.site import Site
from games.catalog import GAMES

if TYPE_CHECKING:
    from bot.cli.demo_club import Club

PEOPLE = ("Ada", "Ben", "Cleo")
LOOPBACK = "127.0.0.1"
LONGEST_ACTION = 60  # seconds; a review is the slowest

GUIDE = """\
The demo is at {url}

  Choose a game there: take its lesson, solve its puzzles, or play the computer or a friend.
  Its link to a simulated Discord shows the same game as the bot posts it. There you can type / for
  the commands, and switch between Ada, Ben and Cleo with "Viewing as".

Nothing leaves this machine, and nothing is kept. Ctrl-C stops it."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help="default: any free port")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(options: argparse.Namespace) -> int:
    if not all(map(find_spec, ("simcord", "av"))):
        raise BadSettings('The demo needs SimCord. In the hexhost folder: pip install ".[demo]"')
    if not 0 <= (options.port or 0) <= 65535:
        raise BadSettings("--port is a number from 1 to 65535.")
    process.start_logging(level=logging.ERROR)
    with tempfile.TemporaryDirectory() as folder, closing(Workers()) as workers:
        workers.engine.prepare(Path(folder))
        asyncio.run(_demo(Path(folder, "demo.db"), workers, options))
    return 0


async def _demo(path: Path, workers: Workers, options: argparse.Namespace) -> None:
    import simcord

    from bot.cli.demo_club import Club

    async with open_database(path) as database:
        # SimCord's interactions do not expire as the bot works, so it need never defer.
        client = Hexhost(Host(database, workers), patience=10 * LONGEST_ACTION)
        simulation = simcord.run(
            client, shard_count=1, settle_timeout=LONGEST_ACTION, check_errors=False
        )
        async with simulation as env, AsyncExitStack() as stack:
            stack.enter_context(env.time_context())  # the page's moves reach SimCord through it
            url = client.app.site = f"http://{LOOPBACK}:{(port := _free_port(options.port))}"
            club = Club(env, client.host, PEOPLE)
            await club.start(Terms(next(iter(GAMES)), {}, club.clock), 1, None, "me")
            await client.timekeeper.tick()
            try:
                await club.preview.__aenter__()
            except (OSError, simcord.SetupError) as error:
                raise BadSettings(f"Cannot serve the simulated Discord: {error}.") from None
            site = Site(client.host, client.app.renderer, url, club)
            await stack.enter_async_context(serving(site, LOOPBACK, port))
            print(GUIDE.format(url=f"{url}/"), flush=True)
            if sys.stdout.isatty() and not options.no_browser:
                webbrowser.open(url)
            keeping_time = asyncio.create_task(_keep_time(client, club))
            await process.told_to_stop()
            keeping_time.cancel()
            await client.jobs.close()


def _free_port(wanted: int | None) -> int:
    try:
        with socket.create_server((LOOPBACK, wanted or 0)) as probe:
            return int(probe.getsockname()[1])
    except OSError as error:
        raise BadSettings(f"Cannot serve the demo: {error.strerror}. Try another --port.") from None


async def _keep_time(client: Hexhost, club: "Club") -> None:
    while True:
        await asyncio.sleep(TICK)
        await client.timekeeper.tick()
        await club.keep_current()
