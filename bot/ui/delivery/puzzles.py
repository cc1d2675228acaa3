"""Posting a server's daily puzzle."""

from dataclasses import replace

from bot.host.study import daily_puzzle
from bot.store.rows.outbox import Notice
from bot.store.rows.people import Person
from bot.text import phrases, puzzles
from bot.ui.delivery import sending
from bot.ui.framework.app import App
from bot.ui.framework.errors import Gone, Later
from bot.ui.framework.post import Button, Style, action_id
from bot.ui.messages import cards
from render import Look


async def daily(app: App, notice: Notice) -> None:
    host, guild_id, day = app.host, notice.subject, notice.details["day"]
    server = await host.read.people.server(guild_id)
    channel_id, name = server.puzzle_channel, f"puzzle-{day}"
    if channel_id is None or not daily_puzzle.is_timely(server, day, host.now()):
        return
    if (guild := app.client.get_guild(guild_id)) and guild.unavailable:
        raise Later("the server is unavailable")
    if guild is None or (notice.attempts and await sending.find_picture(app, channel_id, name)):
        return
    say = phrases.public_words(server, guild.preferred_locale, Person(user_id=0))
    puzzle = daily_puzzle.of_day(day)
    title = say("puzzle-daily", game=say(f"game-{puzzle.game}"))
    card = replace(puzzles.goal(say, puzzle), title=title, notes=[say("puzzle-private")])
    ways = [
        Button(say("button-solve"), action_id("puzzle", puzzle.id), Style.primary),
        Button(say("button-learn"), action_id("learn", puzzle.game)),
    ]
    post = await cards.telling(app, Look(say, server.theme), card, ways, name)
    try:
        await sending.send(app, channel_id, post, notice)
    except Gone:
        await daily_puzzle.channel_gone(host, guild_id, channel_id)
        raise
