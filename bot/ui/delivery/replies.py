"""Showing what is owed in the reply to whoever caused it. If that fails, the outbox takes over."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from math import inf

from bot.host import outbox
from bot.host.actor import SYSTEM
from bot.host.matches import challenges, notices, offers, views
from bot.host.matches.notices import Update
from bot.host.positions import Position
from bot.store.link import StorageError
from bot.store.rows.matches import DIRECT, Match
from bot.store.rows.outbox import Notice
from bot.store.rows.people import Server
from bot.store.rows.views import View
from bot.text import phrases
from bot.ui.delivery import sending
from bot.ui.delivery.cleanup import Edit
from bot.ui.framework.app import App
from bot.ui.framework.errors import DISCORD_TROUBLE, describe
from bot.ui.framework.post import Post
from bot.ui.framework.request import Request
from bot.ui.messages import board, challenge, offer
from games.protocol import State

log = logging.getLogger(__name__)


async def show(request: Request, update: Update, leaving: Post | None = None) -> None:
    """Answer with the new board, first turning the pressed button's message into `leaving`."""
    app, match = request.app, update.match
    async with _or_by_outbox(request, match):
        if leaving:
            await request.replace(leaving)
        if match.channel_id != request.channel_id:
            await notices.release(request.host, SYSTEM, match)
        elif (on_show := app.cleanup.version_shown(match)) < match.version:
            owed = [update.notice]
            if on_show < match.version - 1:  # it tells of the boards that did not go out, too
                owed = await owed_boards(app, match, match.version) or owed
            await _publish(request, match, update.position.state, owed)
        if not request.edit_published and not leaving:  # a newer board has told of it
            await request.tell(request.say("done"))


async def _publish(request: Request, match: Match, state: State, owed: list[notices.Board]) -> None:
    app, server = request.app, request.server
    say = phrases.match_words(match, server, request.interaction.guild_locale)
    position, pings = Position(state, notices.events_of(owed)), notices.pings_of(owed)
    post = await board.post(app, match, position, server, say, pings)
    message_id = await request.publish(post)
    await shown(app, match, server, post, message_id, owed[-1], request.edit_published)


async def show_again(request: Request, match: Match) -> None:
    app, host, server = request.app, request.host, request.server
    async with app.lane(notices.lane(match)):
        match = await notices.afresh(host, SYSTEM, match)  # as it is now that nothing can overtake
        post = await board.post(app, match, await host.position(match), server, request.aloud, ())
        message_id = await request.publish(post)
        await shown(app, match, server, post, message_id, None, request.edit_published)


async def owed_boards(app: App, match: Match, through: float = inf) -> list[notices.Board]:
    lane = await outbox.waiting_in(app.host, SYSTEM, notices.lane(match))
    return [each for each in lane if isinstance(each, notices.Board) and each.version <= through]


async def show_offer(request: Request, match: Match) -> None:
    host = request.host
    async with _or_by_outbox(request, match):
        if match.channel_id != request.channel_id:
            await notices.release(host, SYSTEM, match)
            await request.show(Post(request.say("offer-sent")))
            return
        message_id = await request.publish(await offer.post(host, request.aloud, match))
        with suppress(StorageError):  # the outbox then finds it in the channel
            await notices.asked(host, SYSTEM, match)
            await offers.note_post(host, SYSTEM, match, request.channel_id, message_id)


async def show_challenge(request: Request, match: Match) -> None:
    async with _or_by_outbox(request, match):
        message_id = await request.publish(challenge.post(request.aloud, match, request.server))
        if match.status == "open":
            with suppress(StorageError):
                await challenges.note_post(request.host, SYSTEM, match, message_id)


@asynccontextmanager
async def _or_by_outbox(request: Request, match: Match) -> AsyncIterator[None]:
    """The change is saved already, so a reply that fails is no reason to say that it failed."""
    try:
        async with request.app.lane(notices.lane(match)):
            yield
    except Exception as error:
        with suppress(StorageError):
            await notices.release(request.host, SYSTEM, match)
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
    by_token: Edit | None = None,
) -> None:
    """Discord has a board: it is no longer owed, its clock starts, and the one before is old."""
    app.cleanup.replace(match, message_id, board.recap, server.keep_pictures, by_token)
    channel_id = match.channel_id or 0
    view = board.view or View(match_id=match.id, address=channel_id, version=match.version)
    view.message_id = message_id
    # A reply needs no permission, so it does not prove that a stranded game is reachable again.
    may_post = match.stranded and (match.guild_id == DIRECT or sending.may_post(app, channel_id))
    await views.shown(app.host, SYSTEM, view, notice, may_post)
