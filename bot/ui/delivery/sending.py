"""Sending and editing outside any interaction."""

from collections.abc import Callable, Iterable
from contextlib import suppress

import discord

from bot.store.outbox import Notice
from bot.ui import permissions
from bot.ui.post import Post
from bot.ui.request import App
from bot.ui.transport import Barred, Gone, sorted_failures

LOOK_BACK = 20  # messages


async def send(app: App, channel_id: int, post: Post, notice: Notice) -> int:
    """Returns the message's id. Sending needs no cached channel, and wakes an archived thread."""
    if notice.attempts and (sent := await _find(app, channel_id, _likeness(post), notice)):
        return sent
    with sorted_failures():
        channel = app.client.get_partial_messageable(channel_id)
        return int((await channel.send(**post.to_send(), nonce=notice.nonce)).id)


def _likeness(post: Post) -> Callable[[discord.Message], bool]:
    names = {f"{name}.{picture.extension}" for name, picture in post.pictures.items()}
    if names:
        return lambda message: names == {each.filename for each in message.attachments}
    return lambda message: message.content == post.content


async def _find(
    app: App, channel_id: int, alike: Callable[[discord.Message], bool], notice: Notice
) -> int | None:
    """The message from an earlier attempt. A nonce lasts only minutes, and a reply has none."""
    with suppress(Gone, Barred), sorted_failures():
        depth = LOOK_BACK if notice.kind == "board" else 1  # other texts may rightly recur
        async for message in app.client.get_partial_messageable(channel_id).history(limit=depth):
            if message.author == app.client.user and alike(message):
                return message.id
    return None


async def send_direct(app: App, user_id: int, post: Post, notice: Notice) -> None:
    with sorted_failures():
        channel = await app.client.create_dm(discord.Object(user_id))
    await send(app, channel.id, post, notice)


async def edit(app: App, channel_id: int, message_id: int, post: Post) -> None:
    with sorted_failures():
        channel = app.client.get_partial_messageable(channel_id)
        await channel.get_partial_message(message_id).edit(**post.to_edit())


def guild_locale(app: App, guild_id: int) -> discord.Locale | None:
    guild = app.client.get_guild(guild_id)
    return guild.preferred_locale if guild else None


def lacking(app: App, channel_id: int, needed: Iterable[str] | None = None) -> str:
    """The permissions that the bot is known to lack in a channel: by default, to post there."""
    channel = app.client.get_channel(channel_id)
    if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        with suppress(discord.ClientException):  # a thread whose channel is hidden
            granted = channel.permissions_for(channel.guild.me)
            return permissions.missing(granted, needed or permissions.to_post_in(channel))
    return ""
