"""The discord.py client: it connects the gateway's events to the host."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import discord
from discord import app_commands

import bot.ui.commands  # noqa: F401  (importing declares them)
from bot.host import channels, retention, welcome
from bot.host.actor import SYSTEM
from bot.host.core import Host
from bot.host.matches import placement
from bot.runtime.health import problems
from bot.runtime.jobs import Handlers
from bot.runtime.rate_limits import RateLimits
from bot.runtime.timekeeping import Timekeeper
from bot.ui.connection import portal
from bot.ui.connection.health_checks import HealthChecks
from bot.ui.connection.internals import ReconnectingClient
from bot.ui.connection.traffic import Traffic
from bot.ui.delivery import (  # noqa: F401
    corrections,
    greeting,
    ladders,
    leagues,
    puzzles,
    reconcile,
    showcases,
    threads,
    tournaments,
)
from bot.ui.delivery.cleanup import Cleanup
from bot.ui.delivery.outbox import Courier
from bot.ui.directory import DiscordDirectory
from bot.ui.framework import permissions, registry
from bot.ui.framework.app import App

log = logging.getLogger(__name__)

PATIENCE = 0.5  # seconds; well inside Discord's three, even when the machine is busy
LAST_ANSWERS = 5  # seconds that a stopping bot gives to the commands in progress


_InServer = discord.abc.GuildChannel | discord.Role | discord.Member


class Hexhost(ReconnectingClient):
    def __init__(self, host: Host, patience: float = PATIENCE, proxied: bool = False) -> None:
        self.host, self._proxied = host, proxied
        traffic = Traffic(host.outages)
        self.app = App(self, host, Cleanup(self), RateLimits(host.now), patience, traffic)
        host.directory = DiscordDirectory(self, host.outages)
        self.timekeeper = Timekeeper(host, deliveries(self.app))
        self.scheduler, self.jobs = self.timekeeper.scheduler, self.timekeeper.jobs
        self.health = HealthChecks(host, self.scheduler, traffic)
        self._connected_at: dict[int, float] = {}
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=1,
            http_trace=traffic.trace,
        )
        self.tree = command_tree(self)

    async def setup_hook(self) -> None:
        await self.timekeeper.recover()
        if self._proxied:
            await self.count_shards()
        await self.tree.set_translator(registry.Translator())
        await portal.register(self.tree)
        for problem in portal.problems(self.application) if self.application else ():
            log.warning("%s", problem)
        log.info("Invite the bot with %s", permissions.invite_link(self.application_id or 0))

    async def keep_time(self) -> None:
        await asyncio.gather(
            self.timekeeper.run(self.app.traffic.in_long_wait), self.health.run(self)
        )

    def problems(self) -> list[str]:
        traffic = self.app.traffic
        return problems(self.host, self.timekeeper, traffic.refused, traffic.hindrance)

    async def close(self) -> None:
        if self.app.serving:
            await asyncio.wait(self.app.serving, timeout=LAST_ANSWERS)
        self.app.cleanup.close()
        await self.jobs.close()
        with suppress(AttributeError):  # discord.py cannot close a client that never logged in
            await super().close()

    async def on_ready(self) -> None:
        log.info("Ready as %s, in %d servers", self.user, len(self.guilds))
        self.jobs.open()
        self._reconcile()

    def _reconcile(self) -> None:
        self.jobs.run("reconcile", partial(reconcile.find_lost_channels, self.app))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await registry.route(interaction)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.health.disconnected(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._connected_at[shard_id] = self.host.now()
        self.note_connected(shard_id)
        self.health.connected(shard_id, self.shard_count or 1)
        await self.timekeeper.tick()

    on_shard_connect = on_shard_resumed

    async def on_shard_ready(self, shard_id: int) -> None:
        """A new session has no word of what happened since the last."""
        for guild in self.guilds:
            if guild.shard_id == shard_id and guild.unavailable:
                self.health.unavailable(guild.id, self._connected_at.get(shard_id))
        if self.is_ready():
            self._reconcile()

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.health.unavailable(guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.health.available(guild.id)
        self.jobs.open()  # its boards need not wait for the other shards
        if guild.me and guild.me.joined_at:  # it may have added the bot while that was not running
            await welcome.owe(self.host, SYSTEM, guild.id, guild.me.joined_at.timestamp())

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.on_guild_available(guild)
        await retention.returned(self.host, SYSTEM, guild.id)

    async def on_guild_channel_update(self, _: object, changed: _InServer) -> None:
        await reconcile.find_reopened(self.app, changed.guild.id)
        await reconcile.note_audiences(self.app, changed.guild)

    on_guild_role_update = on_member_update = on_guild_channel_update

    async def on_thread_join(self, thread: discord.Thread) -> None:
        await reconcile.find_reopened(self.app, thread.guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await reconcile.note_audiences(self.app, channel.guild, deleted=channel)
        await channels.deleted(self.host, SYSTEM, channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await channels.deleted(self.host, SYSTEM, event.guild_id, event.thread_id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await placement.channel_barred(self.host, SYSTEM, event.thread_id, locked=True)
        else:
            await reconcile.find_reopened(self.app, event.guild_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("Removed from server %d; its games are paused", guild.id)
        await placement.removed_from_server(self.host, SYSTEM, guild.id)
        self.health.available(guild.id)
        await retention.removed(self.host, SYSTEM, guild.id)


def deliveries(app: App) -> Handlers:
    return {
        "lane": Courier(app).empty_lane,
        "corrections": partial(corrections.correct_boards, app),
    }


def command_tree(client: discord.Client) -> app_commands.CommandTree[discord.Client]:
    tree = app_commands.CommandTree(
        client,
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )
    for command in registry.SLASH_COMMANDS:
        tree.add_command(command)
    return tree
