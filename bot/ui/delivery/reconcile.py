"""Finding the games whose channel was lost while the bot could not hear of it."""

from contextlib import suppress

import discord

from bot.host import placement
from bot.ui.framework.app import App
from bot.ui.framework.errors import Barred, Gone, Later, sorted_failures


async def find_lost_channels(app: App) -> None:
    for guild_id, channel_ids in (await app.host.read.matches.channels_in_use()).items():
        guild = app.client.get_guild(guild_id)
        if guild is None:
            await placement.removed_from_server(app.host, guild_id)
        elif not guild.unavailable:
            for channel_id in channel_ids:
                with suppress(Later):  # the game's next notice will find out instead
                    await _look_at(app, guild, channel_id)


async def _look_at(app: App, guild: discord.Guild, channel_id: int) -> None:
    cached = guild.get_channel_or_thread(channel_id)  # an archived thread is not
    try:
        with sorted_failures():
            channel = cached or await guild.fetch_channel(channel_id)
    except Gone:
        await placement.channel_deleted(app.host, guild.id, channel_id)
    except Barred:
        await placement.channel_barred(app.host, channel_id)
    else:
        if isinstance(channel, discord.Thread) and channel.locked:
            await placement.channel_barred(app.host, channel_id)
