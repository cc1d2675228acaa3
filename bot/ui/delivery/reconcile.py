"""Finding the games whose channel was lost, or came back, without the bot being told."""

from contextlib import suppress

import discord

from bot.host.matches import placement
from bot.store.rows.matches import DIRECT
from bot.ui.delivery import sending
from bot.ui.framework.app import App
from bot.ui.framework.errors import Barred, Gone, Later, sorted_failures


async def find_lost_channels(app: App) -> None:
    for guild_id, channel_ids in (await app.host.read.matches.channels_in_use()).items():
        guild = app.client.get_guild(guild_id)
        if guild_id == DIRECT:
            continue
        if guild is None:
            await placement.removed_from_server(app.host, guild_id)
        elif not guild.unavailable:
            for channel_id in channel_ids:
                with suppress(Later):  # the game's next notice will find out instead
                    await _look_at(app, guild, channel_id)
            await find_reopened(app, guild_id)


async def find_reopened(app: App, guild_id: int) -> None:
    for match in await app.host.read.matches.stranded_in(guild_id):
        if match.channel_id and sending.may_post(app, match.channel_id):
            await placement.channel_reopened(app.host, match.channel_id)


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
            await placement.channel_barred(app.host, channel_id, locked=True)
