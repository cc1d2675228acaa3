"""`hexhost demo`: the real bot in SimCord's browser Preview, on this machine only."""

import argparse
import asyncio
import logging
import sys
import tempfile
import webbrowser
from contextlib import closing, suppress
from datetime import UTC, datetime
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import discord

from bot.cli import process
from bot.config import BadSettings
from bot.host.core import Host
from bot.host.workers import Workers
from bot.runtime.timekeeping import TICK
from bot.store.database import open_database
from bot.ui.client import Hexhost
from games.catalog import GAMES

if TYPE_CHECKING:
    import simcord

PEOPLE = ("Ada", "Ben", "Cleo")
LONGEST_ACTION = 60  # seconds; a review is the slowest

GUIDE = """\
The demo is at {url}

  Ada and Ben have a game open, and Ada is to move. Press Move at the board, or type / in the
  message box to see the commands. Switch between Ada, Ben and Cleo with "Viewing as".
  The page shows one channel and no threads, so /resign before you /play another game.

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
        asyncio.run(_demo(Path(folder, "demo.db"), workers, options))
    return 0


async def _demo(path: Path, workers: Workers, options: argparse.Namespace) -> None:
    import simcord

    async with open_database(path) as database:
        # SimCord's interactions do not expire as the bot works, so it need never defer.
        client = Hexhost(Host(database, workers), patience=10 * LONGEST_ACTION)
        simulation = simcord.run(
            client, shard_count=1, settle_timeout=LONGEST_ACTION, check_errors=False
        )
        async with simulation as env:
            preview = await _open_game(env, options.port)
            await client.timekeeper.tick()
            try:
                await preview.__aenter__()
            except (OSError, simcord.SetupError) as error:
                raise BadSettings(f"Cannot serve the demo: {error}. Try another --port.") from None
            print(GUIDE.format(url=preview.url), flush=True)
            if sys.stdout.isatty() and not options.no_browser:
                webbrowser.open(preview.url)
            tasks = (
                process.told_to_stop(),
                preview.wait_closed(),
                _keep_time(env, client, preview),
            )
            _, running = await asyncio.wait(
                map(asyncio.create_task, tasks), return_when=asyncio.FIRST_COMPLETED
            )
            for task in running:
                task.cancel()
            await client.jobs.close()


async def _open_game(env: "simcord.Env", port: int | None) -> "simcord.Preview":
    env.backend.bot_user.name = "hexhost"
    guild = env.create_guild("Hex club")
    channel = guild.create_text_channel("games")
    manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
    people = ada, ben, _ = [guild.add_member(env.create_user(n), roles=[manager]) for n in PEOPLE]
    game = next(iter(GAMES))
    challenge = await ada.slash(channel, "play", game=game, opponent=ben, first="me")
    assert challenge.response is not None
    await ben.click(challenge.response, label="Accept")
    now = datetime.now(UTC)
    return env.preview(channel, viewers=people, layout="channel", presentation_time=now, port=port)


async def _keep_time(env: "simcord.Env", client: Hexhost, preview: "simcord.Preview") -> None:
    """The page does not notice what the bot says unasked, such as a timeout, until refreshed."""
    import simcord

    while True:
        await asyncio.sleep(TICK)
        host = client.host
        if await host.read.matches.overdue(host.now(), 1) or await host.read.outbox.count():
            with env.time_context():
                await client.timekeeper.tick()
            await asyncio.sleep(TICK / 2)
            with suppress(simcord.SetupError):  # someone is in mid-click, which refreshes anyway
                await preview.refresh()
