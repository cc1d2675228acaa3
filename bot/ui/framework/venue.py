"""The channel that a request comes from, as a place for games."""

import discord

from bot.host.directory import Place
from bot.host.refusal import Refusal
from bot.store.rows.audiences import Audience
from bot.store.rows.matches import DIRECT
from bot.ui import directory
from bot.ui.framework.request import Request


def place(request: Request) -> Place:
    channel = request.interaction.channel
    if isinstance(channel, directory.Channel):
        # The interaction's own copy of a channel need not have its overwrites.
        channel = channel.guild.get_channel(channel.id) or channel
        return directory.place_of(channel, request.interaction.app_permissions)
    audience = Audience(channel_id=request.channel_id, guild_id=DIRECT)
    return Place(guild_id=DIRECT, channel_id=request.channel_id, parent_id=None, audience=audience)


async def enter(request: Request) -> Place:
    """As `place`. The bot can answer in any private thread, but posts only in those it is in."""
    here, thread = place(request), request.interaction.channel
    if isinstance(thread, discord.Thread) and thread.is_private() and not here.lacks_to_post:
        known = thread.guild.get_thread(thread.id)
        try:
            if not (known and known.me):
                await thread.join()
        except discord.Forbidden:
            raise Refusal("private-thread", me=thread.guild.me.mention) from None
    return here
