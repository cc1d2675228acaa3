"""Delivering what is owed about a ladder."""

from bot.host.competitions.ladders import idleness
from bot.host.competitions.ladders.news import announce
from bot.store.rows.outbox import Notice
from bot.store.rows.people import Person
from bot.text import phrases
from bot.ui.delivery import sending
from bot.ui.delivery.personal import own_words
from bot.ui.framework import markup, permissions
from bot.ui.framework.app import App
from bot.ui.framework.errors import Barred, Gone, Later
from bot.ui.framework.post import Post
from bot.ui.messages import ladder_news


async def news(app: App, notice: Notice) -> None:
    host = app.host
    ladder = await host.read.ladders.get(notice.subject)
    if (guild := app.client.get_guild(ladder.guild_id)) and guild.unavailable:
        raise Later("the server is unavailable")
    server = await host.read.people.server(ladder.guild_id)
    organiser = Person(user_id=0, locale=ladder.language)
    say = phrases.public_words(server, sending.guild_locale(app, ladder.guild_id), organiser)
    try:
        if post := await ladder_news.post(app, say, ladder, notice.details):
            await sending.send(app, ladder.channel_id, post, notice)
    except (Gone, Barred):
        await idleness.unreachable(host, ladder.id)
        raise
    if sending.lacking(app, ladder.channel_id, permissions.FOR_THREADS):
        await idleness.unreachable(host, ladder.id)


async def direct_message(app: App, notice: Notice) -> None:
    """A warning, for someone who prefers a DM to a ping."""
    ladder = await app.host.read.ladders.get(notice.subject)
    for rung in await app.host.read.ladders.numbered(ladder, notice.details["rungs"]):
        if rung.idle:
            text = ladder_news.warning(own_words(rung.person), ladder, [rung])
            post = Post(f"{text} {markup.link(ladder.guild_id, ladder.channel_id)}")
            try:
                await sending.send_direct(app, rung.user_id, post, notice)
            except (Gone, Barred):  # closed DMs: a ping is better than nothing
                async with app.host.change() as change:
                    announce(change, ladder, "idle", rungs=[rung.id], pings=[rung.id])
                    change.outbox.clear(notice)
