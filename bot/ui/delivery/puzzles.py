"""Posting a server's daily puzzle."""

from dataclasses import replace

from bot.host import channels
from bot.host.actor import SYSTEM
from bot.host.study import daily_puzzle
from bot.host.study.choices import Choice
from bot.store.rows.people import Person
from bot.text import phrases, puzzles
from bot.ui.delivery import sending
from bot.ui.delivery.outbox import delivers
from bot.ui.framework.app import App
from bot.ui.framework.errors import Gone, Later
from bot.ui.messages import cards
from render import Look


@delivers
async def daily(app: App, notice: daily_puzzle.DailyPuzzle) -> None:
    host, guild_id, day = app.host, notice.subject, notice.day
    server = await host.server(guild_id)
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
    choices = [
        Choice("solve", "puzzle", (puzzle.id,), primary=True),
        Choice("learn", "learn", (puzzle.game,)),
    ]
    notes = [say("puzzle-private")]
    card = replace(puzzles.goal(say, puzzle), title=title, notes=notes, choices=choices)
    post = await cards.telling(app, Look(say, server.theme), say, card, name)
    try:
        await sending.send(app, channel_id, post, notice)
    except Gone:
        await channels.deleted(host, SYSTEM, guild_id, channel_id)
        raise
