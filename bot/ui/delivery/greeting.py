"""The one message with which the bot arrives in a server."""

import discord

from bot.host import welcome
from bot.store.rows.people import Person
from bot.text import phrases
from bot.ui.delivery import sending
from bot.ui.delivery.outbox import delivers
from bot.ui.framework.app import App
from bot.ui.framework.post import Button, Post, Style, action_id


def _channel(app: App, guild: discord.Guild) -> discord.TextChannel | None:
    """Where Discord greets newcomers, or else the first in which everyone can talk."""
    everyone = guild.default_role
    chats = [each for each in guild.text_channels if each.permissions_for(everyone).send_messages]
    candidates = filter(None, [guild.system_channel, *chats])
    return next((each for each in candidates if not sending.lacking(app, each.id)), None)


@delivers
async def greet(app: App, notice: welcome.Welcome) -> None:
    guild, setting_up = sending.guild(app, notice.subject), action_id("set-up")
    if (channel := _channel(app, guild)) is None:
        return
    if notice.attempts and await sending.find_button(app, channel.id, setting_up):
        return
    server = await app.host.server(guild.id)
    say = phrases.public_words(server, guild.preferred_locale, Person(user_id=0))
    buttons = [
        Button(say("button-play"), action_id("choose-game", "play"), Style.primary),
        Button(say("button-lessons"), action_id("choose-game", "learn")),
        Button(say("button-set-up"), setting_up),
    ]
    await sending.send(app, channel.id, Post(say("welcome"), rows=[buttons]), notice)
