"""The one way in for every command and button, with the one error handler."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.host.refusal import Refusal
from bot.runtime.rate_limits import Allowance
from bot.ui.framework import apologies
from bot.ui.framework.app import App
from bot.ui.framework.errors import DISCORD_TROUBLE
from bot.ui.framework.request import Request

CAPACITY = 500  # interactions in progress; the next is told that the bot is busy


async def serve(
    app: App,
    interaction: discord.Interaction,
    handler: Callable[[Request], Awaitable[None]],
    allowance: Allowance | None,
    in_dms: bool = False,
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
        if request.in_dm and not in_dms:
            raise Refusal("servers-only")
        with app.host.serving(request.actor), app.host.hearing(request.user_id, request.received):
            await request.load()
            if allowance:
                request.spend(allowance)
            await request.note_name()
            await handler(request)
    except Exception as error:
        with suppress(*DISCORD_TROUBLE):
            await request.tell(await apologies.post(request, error))
    finally:
        timer.cancel()
        app.serving.discard(served)
        served.set_result(None)
        await asyncio.gather(*deferrals)


async def _defer(request: Request) -> None:
    with suppress(*DISCORD_TROUBLE):
        await request.defer()
