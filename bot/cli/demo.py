"""`hexhost demo`: the page, with the real bot in a simulated Discord beside it, on this machine."""

import argparse
import asyncio
import logging
import socket
import sys
import tempfile
import time
import webbrowser
from contextlib import AsyncExitStack, closing, suppress
from datetime import UTC, datetime
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import discord

from bot.cli import process
from bot.config import BadSettings
from bot.host import lobby, play
from bot.host.core import Host, Place
from bot.host.workers import Workers
from bot.runtime.timekeeping import TICK
from bot.store.database import open_database
from bot.store.matches import Match
from bot.store.people import Member
from bot.ui.client import Hexhost
from bot.web.server import serving
from bot.web.site import Site
from games.ai import LEVELS
from games.catalog import GAMES

if TYPE_CHECKING:
    import simcord

PEOPLE = ("Ada", "Ben", "Cleo")
LOOPBACK, CLOCK = "127.0.0.1", "1d"
LONGEST_ACTION = 60  # seconds; a review is the slowest

GUIDE = """\
The demo is at {url}

  Choose a game there, and play the computer or a friend at the same screen.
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
    discord.http.Route.BASE = f"http://{LOOPBACK}:0"  # should anything ever get past SimCord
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
        async with simulation as env, AsyncExitStack() as stack:
            stack.enter_context(env.time_context())  # the page's moves reach SimCord through it
            url = client.app.site = f"http://{LOOPBACK}:{(port := _free_port(options.port))}"
            club = _Club(env, client.host)
            await club.open_game()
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
            keeping_time = asyncio.create_task(_keep_time(client, club.preview))
            await process.told_to_stop()
            keeping_time.cancel()
            await client.jobs.close()


def _free_port(wanted: int | None) -> int:
    try:
        with socket.create_server((LOOPBACK, wanted or 0)) as probe:
            return int(probe.getsockname()[1])
    except OSError as error:
        raise BadSettings(f"Cannot serve the demo: {error.strerror}. Try another --port.") from None


class _Club:
    """Three people in one simulated channel, whose game the page shows too."""

    def __init__(self, env: "simcord.Env", host: Host) -> None:
        env.backend.bot_user.name = "hexhost"
        self._host, self._guild = host, env.create_guild("Hex club")
        self._channel = self._guild.create_text_channel("games")
        rights = discord.Permissions(manage_guild=True)
        roles = [self._guild.create_role("Manager", permissions=rights)]
        self._actors = [self._guild.add_member(env.create_user(n), roles=roles) for n in PEOPLE]
        self.people = [actor.id for actor in self._actors]
        self.preview = env.preview(
            self._channel, viewers=self._actors, layout="channel", presentation_time=_now()
        )

    @property
    def discord_url(self) -> str:
        return self.preview.url

    async def open_game(self) -> None:
        await self.start(next(iter(GAMES)), computer=False)

    async def start(self, game: str, computer: bool) -> int:
        """The channel holds one game, so this ends the one before."""
        host, place = self._host, Place(self._channel.id, None)
        if old := await host.read.matches.live_in(place.channel_id):
            await play.abort(host, old.id)
        me, *friends = (
            Member(user_id=actor.id, guild_id=self._guild.id, name=name, username=name.lower())
            for actor, name in zip(self._actors, PEOPLE, strict=True)
        )
        friends = [] if computer else friends[: GAMES[game].seats - 1]
        level, terms = LEVELS[0] if computer else None, lobby.Terms(game, {}, CLOCK)
        made = await lobby.challenge(
            host, place, me, terms, invited=friends, computer=level, first="me"
        )
        match = made if isinstance(made, Match) else made.match
        for friend in friends:
            await lobby.accept(host, match.id, friend, None)
        return match.id


def _now() -> datetime:
    return datetime.fromtimestamp(time.time(), UTC)


async def _keep_time(client: Hexhost, preview: "simcord.Preview") -> None:
    """SimCord's page shows one moment, and only when told to show a newer."""
    import simcord

    while True:
        await asyncio.sleep(TICK)
        await client.timekeeper.tick()
        preview.capture_time = _now()
        with suppress(simcord.SetupError):  # someone is in mid-click, which refreshes anyway
            await preview.refresh()
