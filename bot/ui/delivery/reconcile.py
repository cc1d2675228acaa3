"""Finding games whose channel was lost, came back or changed hands without the bot being told."""

from contextlib import suppress

import discord

from bot.host import channels
from bot.host.actor import SYSTEM
from bot.host.matches import placement
from bot.store.rows.matches import DIRECT
from bot.ui import directory
from bot.ui.delivery import sending
from bot.ui.framework.app import App
from bot.ui.framework.errors import Barred, Gone, Later, sorted_failures


async def find_lost_channels(app: App) -> None:
    for guild_id, channel_ids in (await placement.channels_in_use(app.host, SYSTEM)).items():
        guild = app.client.get_guild(guild_id)
        if guild_id == DIRECT:
            continue
        if guild is None:
            await placement.removed_from_server(app.host, SYSTEM, guild_id)
        elif not guild.unavailable:
            for channel_id in channel_ids:
                with suppress(Later):  # the game's next notice will find out instead
                    await _look_at(app, guild, channel_id)
            await find_reopened(app, guild_id)
    for guild in app.client.guilds:
        await note_audiences(app, guild)
        with suppress(Later):  # until the next start, each is asked about when it is needed
            await _identify_threads(app, guild)


async def find_reopened(app: App, guild_id: int) -> None:
    for channel_id in await placement.barred_channels(app.host, SYSTEM, guild_id):
        if sending.may_post(app, channel_id):
            await placement.channel_reopened(app.host, SYSTEM, channel_id)


async def note_audiences(
    app: App, guild: discord.Guild, deleted: discord.abc.GuildChannel | None = None
) -> None:
    """Keep track of who can see each channel that has had games, for when it is gone."""
    changed = []
    for last in await channels.last_audiences(app.host, SYSTEM, guild.id):
        channel = deleted if deleted and deleted.id == last.channel_id else None
        channel = channel or guild.get_channel(last.channel_id)
        if channel and (audience := directory.audience_of(channel)) != last:
            changed.append(audience)
    if changed:
        await channels.note_audiences(app.host, SYSTEM, changed)


async def _identify_threads(app: App, guild: discord.Guild) -> None:
    """A database from before format 10 does not say which of its threads were private."""
    for last in await channels.last_audiences(app.host, SYSTEM, guild.id):
        if last.roles or guild.unavailable or guild.get_channel(last.channel_id):
            continue
        try:
            with sorted_failures():
                thread = guild.get_thread(last.channel_id) or await guild.fetch_channel(
                    last.channel_id
                )
        except Gone:
            await channels.replace_audience(app.host, SYSTEM, last, None)
        except Barred:
            continue
        else:
            if (audience := directory.audience_of(thread)).channel_id != last.channel_id:
                await channels.replace_audience(app.host, SYSTEM, last, audience)


async def _look_at(app: App, guild: discord.Guild, channel_id: int) -> None:
    cached = guild.get_channel_or_thread(channel_id)  # an archived thread is not
    try:
        with sorted_failures():
            channel = cached or await guild.fetch_channel(channel_id)
    except Gone:
        await channels.deleted(app.host, SYSTEM, guild.id, channel_id)
    except Barred:
        await placement.channel_barred(app.host, SYSTEM, channel_id)
    else:
        if isinstance(channel, discord.Thread) and channel.locked:
            await placement.channel_barred(app.host, SYSTEM, channel_id, locked=True)
