"""`hexhost run`: the bot itself."""

import argparse
import asyncio
import gc
import logging
from contextlib import AbstractAsyncContextManager, AsyncExitStack, closing, nullcontext

import discord

from bot import config
from bot.cli import process
from bot.cli.health import answering
from bot.config import BadSettings, Settings
from bot.host.core import Host
from bot.host.policy import Policy
from bot.host.workers import Workers
from bot.runtime import watchdog
from bot.runtime.upkeep import Upkeep
from bot.runtime.watchdog import TRY_AGAIN
from bot.store.database import open_database
from bot.store.link import StorageError
from bot.ui.client import Hexhost
from bot.ui.connection import internals, portal
from bot.ui.delivery.owner import DiscordOwner
from bot.ui.framework.errors import DISCORD_TROUBLE
from bot.web.server import serving
from bot.web.site import Site

log = logging.getLogger(__name__)

AUTHENTICATION_FAILED = 4004


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--or-demo", action="store_true", help="with no token set, run the demo instead"
    )


def run(options: argparse.Namespace) -> int:
    settings = config.load()
    if options.or_demo and not settings.token:
        from bot.cli import demo

        print(f"No DISCORD_TOKEN is set, so this is the demo.\n{config.TOKEN_STEPS}\n")
        return demo.run(argparse.Namespace(port=None, no_browser=False))
    process.start_logging(settings.require_token())
    internals.redirect(settings.api_url, settings.gateway_url)
    # What has been imported lives for ever, and a move makes little that only a collection frees.
    gc.freeze()
    gc.set_threshold(20_000)
    try:
        asyncio.run(_serve(settings))
    except portal.CommandsRefused as refusal:
        raise BadSettings(str(refusal)) from None
    except discord.LoginFailure:
        raise BadSettings(process.REJECTED) from None
    except (*DISCORD_TROUBLE, discord.ConnectionClosed, discord.GatewayNotFound) as error:
        if getattr(error, "code", 0) == AUTHENTICATION_FAILED or getattr(error, "status", 0) == 401:
            raise BadSettings(process.REJECTED) from None
        log.error("%s", portal.explain(error))
        return TRY_AGAIN
    except StorageError as error:
        log.error("Cannot write to %s: %s. Check the disk.", settings.database, error.__cause__)
        return TRY_AGAIN
    log.info("Stopped")
    return 0


async def _serve(settings: Settings) -> None:
    stopping = asyncio.create_task(process.told_to_stop())
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings.database))
        log.info("Games are kept in %s", settings.database.resolve())
        host = Host(database, stack.enter_context(closing(Workers())))
        host.workers.engine.prepare(settings.database.parent)
        host.policy = Policy(settings.contact, settings.erase_after_days)
        client = Hexhost(host, proxied=bool(settings.gateway_url))
        keeper, app = client.timekeeper, client.app
        upkeep = Upkeep(host, keeper, DiscordOwner(app), settings.database, settings.alerts)
        await stack.enter_async_context(answering(settings.database, client.problems))
        stack.enter_context(watchdog.watching(keeper))
        async with _page(settings, client), app.renderer.running(), client:
            work = client.start(settings.token), client.keep_time(), upkeep.run()
            tasks = [*map(asyncio.create_task, work), stopping]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:  # on Windows, Ctrl-C arrives here as a cancellation
                for task in tasks:
                    task.cancel()
            for task in done:
                task.result()


def _page(settings: Settings, client: Hexhost) -> AbstractAsyncContextManager[None]:
    if settings.public_url is None:
        return nullcontext()
    client.app.site = settings.public_url
    log.info("The page is at %s, served on %s:%d", settings.public_url, *settings.listen)
    site = Site(client.host, client.app.renderer, settings.public_url, problems=client.problems)
    return serving(site, *settings.listen)
