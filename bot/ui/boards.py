"""The public board: building its message, and showing it in reply to whoever moved."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import render
from bot.host.core import Position
from bot.host.notices import Update
from bot.locales import Words
from bot.store.link import StorageError
from bot.store.matches import Match
from bot.store.outbox import Notice
from bot.store.people import Person, Server
from bot.ui import story, wording
from bot.ui.delivery import sending
from bot.ui.post import Button, Post, Style, action_id
from bot.ui.request import App, Request
from bot.ui.serving import describe
from bot.ui.transport import DISCORD_TROUBLE
from render import Look, Marks, Picture

log = logging.getLogger(__name__)


def file_name(match: Match) -> str:
    """It also tells whether a channel has been shown this board already."""
    return f"{match.game}-{match.id}-{match.version}"


async def picture(
    app: App, match: Match, position: Position, look: Look, say: Words, marks: Marks | None = None
) -> dict[str, Picture]:
    names = [wording.seat_name(say, seat) for seat in match.seats]
    job = partial(render.board, match.rules, position.state, look, names=names)
    aborted = match.status == "aborted"
    job = partial(job, events=position.events, marks=marks or Marks(), aborted=aborted)
    return {file_name(match): await app.studio.draw(job)}


def language(match: Match, server: Server, guild_locale: object) -> Words:
    seats = [match.on_turn] if match.on_turn and match.on_turn.user_id else match.people
    addressee = seats[0].person if seats else Person(user_id=0)
    return wording.public_words(server, guild_locale, addressee)


async def post(
    app: App, match: Match, position: Position, server: Server, say: Words, pings: Sequence[int]
) -> Post:
    pinged = [seat for seat in match.people if seat.number in pings]
    text, recap = story.tell(say, match, position, app.host.now(), pinged)
    return Post(
        text,
        recap=recap,
        pictures=await picture(app, match, position, Look(say, server.theme), say),
        rows=[_buttons(say, match)],
        pings=[seat.user_id for seat in pinged if seat.user_id],
    )


def _buttons(say: Words, match: Match) -> list[Button]:
    if match.status == "live":
        return [
            Button(say("button-move"), action_id("move", match.id, match.version), Style.primary),
            Button(say("button-type"), action_id("type", match.id, match.version, "")),
            Button(say("button-rules"), action_id("rules", match.game)),
        ]
    rematch = Button(say("button-rematch"), action_id("rematch", match.id), Style.primary)
    return [
        *([] if match.tournament_id else [rematch]),
        Button(say("button-replay"), action_id("replay", f"m{match.id}", 0, "open")),
        Button(say("button-review"), action_id("review", match.id)),
    ]


async def show(request: Request, update: Update, leaving: Post | None = None) -> None:
    """Answer with the new board, first turning the pressed button's message into `leaving`.

    The change is saved already. If this reply fails, the outbox delivers the board instead.
    """
    match, notice, host = update.match, update.notice, request.host
    say = language(match, request.server, request.interaction.guild_locale)
    message_id = None
    try:
        if leaving:
            await request.replace(leaving)
        if match.channel_id == request.channel_id:
            pings = notice.details["pings"]
            board = await post(request.app, match, update.position, request.server, say, pings)
            message_id = await request.publish(board)
            await shown(request.app, match, request.server, board, message_id, notice)
    except DISCORD_TROUBLE as error:
        log.warning("Game %d: the outbox takes over a board: %s", match.id, describe(error))
    finally:
        if message_id is None:
            with suppress(StorageError):
                async with host.change() as change:
                    change.outbox.reschedule(notice.lane, change.now)


async def shown(
    app: App,
    match: Match,
    server: Server,
    board: Post,
    message_id: int,
    notice: Notice | None = None,
) -> None:
    """Discord has a board: it is no longer owed, and the one before it is old."""
    app.tidier.replace(match, message_id, board.recap, server.keep_pictures)
    # A reply needs no permission, so it does not prove that a stranded game is reachable again.
    may_post = match.stranded and sending.may_post(app, match.channel_id or 0)
    with suppress(StorageError):  # the notice then stays, and its board is found in the channel
        async with app.host.change() as change:
            if notice:
                change.outbox.clear_through(notice)
            change.matches.shown(match, message_id, may_post)
