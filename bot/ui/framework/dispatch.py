"""The one way in for every command and button, with the one error handler."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.host.core import Refusal
from bot.locales import errors
from bot.runtime.rate_limits import Allowance
from bot.store.link import StorageError
from bot.ui.framework import permissions
from bot.ui.framework.app import App
from bot.ui.framework.errors import DISCORD_TROUBLE, describe
from bot.ui.framework.request import Request
from games.lookahead import LineError
from games.protocol import RulesError
from games.record import RecordError

log = logging.getLogger(__name__)

CAPACITY = 500  # interactions in progress; the next is told that the bot is busy


async def serve(
    app: App,
    interaction: discord.Interaction,
    handler: Callable[[Request], Awaitable[None]],
    allowance: Allowance | None,
) -> None:
    request, loop = Request(app, interaction), asyncio.get_running_loop()
    deferrals: list[asyncio.Task[None]] = []
    timer = loop.call_later(
        app.patience, lambda: deferrals.append(loop.create_task(_defer(request)))
    )
    app.serving.add(served := loop.create_future())
    try:
        if len(app.serving) > CAPACITY:
            raise Refusal("busy")
        if interaction.guild_id is None:
            raise Refusal("servers-only")
        with app.host.hearing(request.user_id, request.received):
            await request.load()
            if allowance:
                request.spend(allowance)
            await handler(request)
    except Exception as error:
        with suppress(*DISCORD_TROUBLE):
            await request.tell(_apology(request, error))
    finally:
        timer.cancel()
        app.serving.discard(served)
        served.set_result(None)
        await asyncio.gather(*deferrals)


async def _defer(request: Request) -> None:
    with suppress(*DISCORD_TROUBLE):
        await request.defer()


def _apology(request: Request, error: Exception) -> str:
    say, interaction = request.say, request.interaction
    match error:
        case Refusal(code="channel-not-allowed"):
            channels = " ".join(f"<#{each}>" for each in str(error.facts["channels"]).split())
            return say("refused-channel-not-allowed", channels=channels)
        case Refusal():
            return say(f"refused-{error.code}", **errors.named(say, error.facts))
        case RulesError():
            return errors.explain(say, error)
        case RecordError():
            return errors.locate(say, error)
        case LineError():
            return errors.at_turn(say, error)
        case StorageError():
            log.warning("Could not save a change: %s", error.__cause__)
            return say("refused-storage", trouble=error.trouble)
        case discord.Forbidden():
            needed = permissions.to_post_in(interaction.channel)
            names = permissions.missing(interaction.app_permissions, needed) or " ".join(needed)
            return say("refused-missing-permission", permissions=permissions.named(say, names))
    if isinstance(error, DISCORD_TROUBLE) and getattr(error, "code", 0) != 50035:  # our bad form
        log.warning("Discord did not take an answer: %s", describe(error))
        return say("refused-discord")
    what = interaction.command.qualified_name if interaction.command else "a button"
    log.error("Unexpected error in %s, in channel %s", what, request.channel_id, exc_info=error)
    return say("apology")
