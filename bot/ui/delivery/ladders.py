"""Delivering what is owed about a ladder."""

from bot.host.actor import SYSTEM
from bot.host.competitions.ladders import idleness, news
from bot.host.competitions.ladders.news import DirectWarning, News
from bot.store.rows.people import Person
from bot.text import phrases
from bot.ui.delivery import sending
from bot.ui.delivery.outbox import delivers
from bot.ui.delivery.personal import own_words
from bot.ui.framework import markup, permissions
from bot.ui.framework.app import App
from bot.ui.framework.errors import Barred, Gone, Later
from bot.ui.framework.post import Post
from bot.ui.messages import ladder_news


@delivers
async def announce(app: App, notice: News) -> None:
    host = app.host
    about = await news.subjects_of(host, SYSTEM, notice)
    ladder = about.ladder
    if (guild := app.client.get_guild(ladder.guild_id)) and guild.unavailable:
        raise Later("the server is unavailable")
    server, organiser = (
        await host.server(ladder.guild_id),
        Person(user_id=0, locale=ladder.language),
    )
    say = phrases.public_words(server, sending.guild_locale(app, ladder.guild_id), organiser)
    try:
        if post := await ladder_news.post(app, say, notice, about):
            await sending.send(app, ladder.channel_id, post, notice)
    except (Gone, Barred):
        await idleness.unreachable(host, SYSTEM, ladder.id)
        raise
    if sending.lacking(app, ladder.channel_id, permissions.FOR_THREADS):
        await idleness.unreachable(host, SYSTEM, ladder.id)


@delivers
async def warn(app: App, notice: DirectWarning) -> None:
    about = await news.subjects_of(app.host, SYSTEM, notice)
    for rung in about.rungs:
        if rung.idle:
            text = ladder_news.warning(own_words(rung.person), about.ladder, [rung])
            post = Post(f"{text} {markup.link(about.ladder.guild_id, about.ladder.channel_id)}")
            try:
                await sending.send_direct(app, rung.user_id, post, notice)
            except (Gone, Barred):
                await news.ping_instead(app.host, SYSTEM, notice)
