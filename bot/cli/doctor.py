"""`hexhost doctor`: check everything that hosting needs, and say how to fix what is wrong."""

import argparse
import asyncio
import time
from contextlib import suppress
from typing import Any

import aiohttp
import discord
from yarl import URL

from bot import config
from bot.cli import health, process
from bot.config import BadSettings, Settings
from bot.host.timing.durations import DAY
from bot.store import files
from bot.ui.client import command_tree
from bot.ui.connection import internals, portal
from bot.ui.framework import permissions, registry
from bot.ui.framework.errors import DISCORD_TROUBLE
from bot.web.server import cannot_listen
from games.ai import cache


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """There are none: it reads the same settings as `hexhost run`."""


def _report(subject: str, finding: object, ok: bool = True) -> bool:
    print(f"{'ok ' if ok else 'FIX'}  {subject}: {finding}".replace("\n", "\n     "))
    return ok


def run(options: argparse.Namespace) -> int:
    try:
        settings = config.load()
    except BadSettings as problem:
        _report("Settings", problem, ok=False)
        return 1
    _report("Settings", f"read; the API is {'a proxy' if settings.api_url else 'Discord itself'}")
    checks = [_database(settings), asyncio.run(_page(settings)), asyncio.run(_discord(settings))]
    checks += _privacy(settings), _computer(settings)
    wrong = health.ask(settings.database)
    running = _report("Bot", " ".join(wrong) or "running and healthy", ok=not wrong)
    return 0 if all(checks) and running else 1


def _database(settings: Settings) -> bool:
    path = settings.database
    try:
        version = files.inspect(path, thorough=True)
    except files.Unusable as problem:
        return _report("Database", problem, ok=False)
    if not files.writable(path):
        fix = "Give this user the right to, or change HEXHOST_DATABASE."
        return _report("Database", f"{path} or its folder cannot be written. {fix}", ok=False)
    if not version:
        return _report("Database", f"{path} will be made at the first start")
    upgrade = "; the next start backs it up and upgrades it" * (version < len(files.MIGRATIONS))
    return _report("Database", f"{path} is sound, in format {version}{upgrade}")


def _computer(settings: Settings) -> bool:
    """A weaker computer is no reason to fail: on some machines there is no fix."""
    cache.fall_back_on(settings.database.parent)
    from games.ai import jit  # not at the top, since it loads Numba

    if jit.PROBLEM:
        fix = "If Numba has a wheel for this machine, install it: pip install numba"
        print(
            f"note Computer: every level plays, but the top ones more weakly. {jit.PROBLEM}. {fix}"
        )
        return True
    numba = f"Numba {cache.numba_version()}"
    if cache.is_complete() and cache.load():
        return _report("Computer", f"runs as machine code, by {numba}")
    return _report("Computer", f"{numba} compiles it in half a minute, once the bot has started")


def _privacy(settings: Settings) -> bool:
    days, contact = settings.erase_after_days, settings.contact or "the application's owner"
    if days and (overdue := files.unwarned_departures(settings.database, time.time() - days * DAY)):
        return _report(
            "Privacy",
            f"former servers whose data is overdue for erasure: {overdue}. It waits until the"
            " application's owner has been warned. They must share a server with the bot, and"
            " accept DMs there.",
            ok=False,
        )
    term = f"erased after {days} day{'s' * (days > 1)}" if days else "kept"
    return _report("Privacy", f"a former server's data is {term}; the contact is {contact}")


async def _page(settings: Settings) -> bool:
    (host, port), url = settings.listen, URL(settings.public_url or "")
    if not settings.public_url:
        return _report("Page", "off; HEXHOST_PUBLIC_URL turns it on")
    try:
        (await asyncio.start_server(lambda *_: None, host, port)).close()
        state = "is free"
    except OSError as error:
        if not await _is_ours(url.with_scheme("http").with_host(host).with_port(port)):
            return _report("Page", cannot_listen(host, port, error), ok=False)
        state = "is serving it"
    if url.scheme == "http" and url.host not in ("localhost", "127.0.0.1", "::1"):
        fix = (
            "Put a reverse proxy with HTTPS before it, and start HEXHOST_PUBLIC_URL with https://."
        )
        return _report("Page", f"{url} would send sign-ins unencrypted. {fix}", ok=False)
    return _report("Page", f"{url}; {host}:{port} {state}")


async def _is_ours(url: URL) -> bool:
    with suppress(aiohttp.ClientError, OSError):
        async with aiohttp.request("GET", url, timeout=aiohttp.ClientTimeout(3)) as answer:
            return answer.headers.get("Server") == "hexhost"
    return False


async def _discord(settings: Settings) -> bool:
    process.start_logging(settings.token, level=50)
    internals.redirect(settings.api_url, settings.gateway_url)
    try:
        token = settings.require_token()
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            await client.login(token)
            _report("Token", f"accepted, for {client.user}")
            _report("Invite", permissions.invite_link(client.application_id or 0))
            return all([_portal(client), await _commands(client)])
    except BadSettings as problem:
        return _report("Token", problem, ok=False)
    except discord.LoginFailure:
        return _report("Token", process.REJECTED, ok=False)
    except DISCORD_TROUBLE as error:
        return _report("Discord", portal.explain(error), ok=False)


def _portal(client: discord.Client) -> bool:
    problems = portal.problems(client.application) if client.application else []
    for problem in problems:
        _report("Application", problem, ok=False)
    return not problems and _report("Application", "its settings in the portal are right")


async def _commands(client: discord.Client) -> bool:
    tree = command_tree(client)
    wanted = {each.name: _shape(each.to_dict(tree)) for each in registry.SLASH_COMMANDS}
    slash = [c for c in await tree.fetch_commands() if c.type is discord.AppCommandType.chat_input]
    known = {each.name: _shape(each.to_dict()) for each in slash}
    if wrong := sorted(name for name in {*wanted, *known} if wanted.get(name) != known.get(name)):
        fix = "Start or restart `hexhost run`, which registers them."
        return _report("Commands", f"missing or out of date: {', '.join(wrong)}. {fix}", ok=False)
    return _report("Commands", f"all {len(wanted)} are registered")


def _shape(command: Any) -> object:
    """What must match for a command to work: its options' names, types and choices."""
    choices = [choice["value"] for choice in command.get("choices") or ()]
    return command["name"], command["type"], choices, [*map(_shape, command.get("options") or ())]
