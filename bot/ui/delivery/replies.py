"""Showing what is owed in the reply to whoever caused it. If that fails, the outbox takes over."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.host import notices, views
from bot.host.notices import Update
from bot.store.link import StorageError
from bot.store.matches import Match
from bot.store.outbox import Notice
from bot.store.people import Server
from bot.store.views import View
from bot.text import phrases
from bot.ui.delivery import sending
from bot.ui.framework.app import App
from bot.ui.framework.errors import DISCORD_TROUBLE, describe
from bot.ui.framework.post import Post
from bot.ui.framework.request import Request
from bot.ui.messages import board, challenge, offer

log = logging.getLogger(__name__)


async def show(request: Request, update: Update, leaving: Post | None = None) -> None:
    """Answer with the new board, first turning the pressed button's message into `leaving`."""
    match, notice, server = update.match, update.notice, request.server
    say = phrases.match_words(match, server, request.interaction.guild_locale)
    async with _or_by_outbox(request, match):
        if leaving:
            await request.replace(leaving)
        if match.channel_id == request.channel_id:
            pings = notice.details["pings"]
            post = await board.post(request.app, match, update.position, server, say, pings)
            await shown(request.app, match, server, post, await request.publish(post), notice)
        else:
            await notices.release(request.host, match)


async def show_offer(request: Request, match: Match) -> None:
    async with _or_by_outbox(request, match):
        await request.publish(offer.post(request.aloud, match))
        with suppress(StorageError):  # the outbox then finds it in the channel
            await notices.asked(request.host, match)


async def show_challenge(request: Request, match: Match) -> None:
    async with _or_by_outbox(request, match):
        message_id = await request.publish(challenge.post(request.aloud, match))
        if match.status == "open":
            with suppress(StorageError):
                await views.invited(request.host, match, message_id)


@asynccontextmanager
async def _or_by_outbox(request: Request, match: Match) -> AsyncIterator[None]:
    """The change is saved already, so a reply that fails is no reason to say that it failed."""
    try:
        yield
    except Exception as error:
        with suppress(StorageError):
            await notices.release(request.host, match)
        if not isinstance(error, DISCORD_TROUBLE):
            raise
        log.warning("Game %d: the outbox takes over a reply: %s", match.id, describe(error))


async def shown(
    app: App,
    match: Match,
    server: Server,
    board: Post,
    message_id: int,
    notice: Notice | None = None,
) -> None:
    """Discord has a board: it is no longer owed, and the one before it is old."""
    app.cleanup.replace(match, message_id, board.recap, server.keep_pictures)
    channel_id = match.channel_id or 0
    view = View(match_id=match.id, address=channel_id, message_id=message_id, version=match.version)
    # A reply needs no permission, so it does not prove that a stranded game is reachable again.
    may_post = match.stranded and sending.may_post(app, channel_id)
    with suppress(StorageError):  # the notice then stays, and its board is found in the channel
        await views.shown(app.host, view, notice, may_post)
