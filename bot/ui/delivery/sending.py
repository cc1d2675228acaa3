"""Sending and editing outside any interaction."""

from collections.abc import Callable, Iterable
from contextlib import suppress

import discord

from bot.store.rows.outbox import Notice
from bot.ui.framework import permissions
from bot.ui.framework.app import App
from bot.ui.framework.errors import Barred, Gone, Later, sorted_failures
from bot.ui.framework.post import Post

LOOK_BACK = 20  # messages


async def send(app: App, channel_id: int, post: Post, notice: Notice) -> int:
    """Returns the message's id. Sending needs no cached channel, and wakes an archived thread."""
    with sorted_failures():
        channel = app.client.get_partial_messageable(channel_id)
        return int((await channel.send(**post.to_send(), nonce=notice.nonce)).id)


async def find_picture(app: App, channel_id: int, name: str) -> int | None:
    """The bot's recent message that has this picture, if it may look and there is one."""
    return await _find(
        app, channel_id, lambda message: f"{name}.png" in (a.filename for a in message.attachments)
    )


async def find_button(app: App, channel_id: int, target: str) -> int | None:
    def has_it(message: discord.Message) -> bool:
        rows = (row for row in message.components if isinstance(row, discord.ActionRow))
        return any(button.custom_id == target for row in rows for button in row.children)

    return await _find(app, channel_id, has_it)


async def _find(app: App, channel_id: int, fits: Callable[[discord.Message], bool]) -> int | None:
    channel = app.client.get_partial_messageable(channel_id)
    with suppress(Gone, Barred), sorted_failures():
        async for message in channel.history(limit=LOOK_BACK):
            if message.author == app.client.user and fits(message):
                return message.id
    return None


async def send_direct(app: App, user_id: int, post: Post, notice: Notice) -> tuple[int, int]:
    """Returns the ids of the channel and the message."""
    with sorted_failures():
        channel = await app.client.create_dm(discord.Object(user_id))
    return channel.id, await send(app, channel.id, post, notice)


async def edit(app: App, channel_id: int, message_id: int, post: Post) -> None:
    with sorted_failures():
        channel = app.client.get_partial_messageable(channel_id)
        await channel.get_partial_message(message_id).edit(**post.to_edit())


def guild(app: App, guild_id: int | None) -> discord.Guild:
    if (found := app.client.get_guild(guild_id or 0)) is None:
        raise Gone("the bot has been removed")
    if found.unavailable:
        raise Later("the server is unavailable")
    return found


def guild_locale(app: App, guild_id: int) -> discord.Locale | None:
    found = app.client.get_guild(guild_id)
    return found.preferred_locale if found else None


def lacking(app: App, channel_id: int, needed: Iterable[str] | None = None) -> str:
    """The permissions that the bot is known to lack in a channel: by default, to post there."""
    channel = app.client.get_channel(channel_id)
    if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        with suppress(discord.ClientException):  # a thread whose channel is hidden
            granted = channel.permissions_for(channel.guild.me)
            return permissions.missing(granted, needed or permissions.to_post_in(channel))
    return ""


def may_post(app: App, channel_id: int) -> bool:
    channel = app.client.get_channel(channel_id)
    locked = isinstance(channel, discord.Thread) and channel.locked
    return channel is not None and not locked and not lacking(app, channel_id)
