"""The channel that a request comes from, as a place for games."""

import discord

from bot.host.core import Place, Refusal
from bot.store.rows.matches import DIRECT
from bot.ui.framework import permissions
from bot.ui.framework.request import Request


def parent_id(request: Request) -> int | None:
    """The text channel that this is, or that this thread is in."""
    channel = request.interaction.channel
    if isinstance(channel, discord.Thread):
        return None if isinstance(channel.parent, discord.ForumChannel) else channel.parent_id
    return request.channel_id if isinstance(channel, discord.TextChannel) else None


def place(request: Request) -> Place:
    """Refuses a channel in which the bot could not post."""
    channel = request.interaction.channel
    if request.in_dm:
        return Place(request.channel_id, None, guild_id=DIRECT)
    require(request, permissions.to_post_in(channel))
    outer = channel.parent if isinstance(channel, discord.Thread) else channel
    within = frozenset({getattr(outer, "id", 0), getattr(outer, "category_id", None) or 0})
    no_threads = permissions.missing(request.interaction.app_permissions, permissions.FOR_THREADS)
    parent = None if no_threads else parent_id(request)
    return Place(request.channel_id, parent, within, request.guild_id)


async def enter(request: Request) -> Place:
    """As `place`. The bot can answer in any private thread, but posts only in those it is in."""
    here, thread = place(request), request.interaction.channel
    if isinstance(thread, discord.Thread) and thread.is_private():
        known = thread.guild.get_thread(thread.id)
        try:
            if not (known and known.me):
                await thread.join()
        except discord.Forbidden:
            raise Refusal("private-thread", me=thread.guild.me.mention) from None
    return here


def require(request: Request, needed: tuple[str, ...]) -> None:
    if names := permissions.missing(request.interaction.app_permissions, needed):
        raise Refusal("missing-permission", permissions=permissions.named(request.say, names))


def can_see(request: Request, channel_id: int) -> bool:
    """Whether whoever asks could play in another channel. Who is in a private thread is unknown."""
    if channel_id == request.channel_id:
        return True
    channel, user = request.app.client.get_channel(channel_id), request.interaction.user
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    if not (isinstance(channel, discord.abc.GuildChannel) and isinstance(user, discord.Member)):
        return False
    return channel.permissions_for(user).view_channel
