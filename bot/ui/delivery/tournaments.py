"""Delivering what is owed about a tournament."""

from contextlib import suppress

from bot.host.tournaments import sheet
from bot.locales import words
from bot.store.outbox import Notice
from bot.ui.delivery import sending
from bot.ui.framework.app import App
from bot.ui.framework.errors import Gone
from bot.ui.framework.post import Post
from bot.ui.messages.tournaments import bulletins, signups


async def bulletin(app: App, notice: Notice) -> None:
    event = await sheet.load(app.host, notice.subject)
    if post := await bulletins.post(app.host, event, notice.details):
        await sending.send(app, event.tournament.channel_id, post, notice)


async def signup(app: App, first: Notice) -> None:
    """One edit answers every change so far. A post that has been deleted is made again."""
    last = (await app.host.read.outbox.lane(first.lane))[-1]
    event = await sheet.load(app.host, first.subject)
    tournament, message_id = event.tournament, None
    post = signups.post(words(tournament.language), event)
    if tournament.message_id:
        with suppress(Gone):
            await sending.edit(app, tournament.channel_id, tournament.message_id, post)
            message_id = tournament.message_id
    message_id = message_id or await sending.send(app, tournament.channel_id, post, first)
    async with app.host.change() as change:
        change.tournaments.shown(tournament.id, message_id)
        change.outbox.clear_through(last)


async def blocked(app: App, notice: Notice) -> None:
    tournament = await app.host.read.tournaments.get(notice.subject)
    if tournament.blocked and tournament.organiser_id:
        text = bulletins.blocked(words(tournament.language), tournament, notice.details["missing"])
        await sending.send_direct(app, tournament.organiser_id, Post(text), notice)
