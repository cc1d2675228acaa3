"""The host's directory, answered by Discord. None of it needs a privileged intent."""

import asyncio
from collections.abc import Awaitable
from dataclasses import dataclass, field
from typing import TypeVar

import discord

from bot.host.actor import Membership, Rights
from bot.host.directory import Directory, Place, Unavailable
from bot.host.timing.outages import Outages
from bot.store.rows.audiences import Audience
from bot.store.rows.people import Member
from bot.ui.framework import permissions
from bot.ui.framework.errors import DISCORD_TROUBLE

PATIENCE = 2.5  # seconds. discord.py would go on trying for 25
_UNKNOWN_MEMBER, _UNKNOWN_USER, _UNKNOWN_CHANNEL, _NO_ACCESS = 10007, 10013, 10003, 50001

Channel = discord.abc.GuildChannel | discord.Thread
_T = TypeVar("_T")


@dataclass(frozen=True)
class _DiscordMembership(Membership):
    source: discord.Member = field(compare=False)  # discord.py works out permissions from it


def member_of(user: discord.User | discord.Member, guild_id: int) -> Member:
    return Member(user_id=user.id, guild_id=guild_id, name=user.display_name, username=user.name)


def membership_of(user: discord.Member, granted: discord.Permissions) -> Membership:
    manager = not permissions.missing(granted, ["manage_guild"])
    roles = frozenset(role.id for role in user.roles)
    rights = Rights(manager, roles, user.is_timed_out(), granted.ban_members)
    return _DiscordMembership(member_of(user, user.guild.id), rights, user)


def place_of(channel: Channel, granted: discord.Permissions) -> Place:
    """`granted` are the bot's own permissions there."""
    thread = channel if isinstance(channel, discord.Thread) else None
    outer = thread.parent if thread else channel
    return Place(
        guild_id=channel.guild.id,
        channel_id=channel.id,
        parent_id=outer.id if isinstance(outer, discord.TextChannel) else None,
        audience=audience_of(channel),
        within=frozenset(filter(None, (outer.id, outer.category_id) if outer else ())),
        name=channel.name,
        server_name=channel.guild.name,
        locked=bool(thread and thread.locked),
        lacks_to_post=permissions.missing(granted, permissions.to_post_in(channel)),
        lacks_for_threads=permissions.missing(granted, permissions.FOR_THREADS),
        lacks_for_events=permissions.missing(granted, permissions.FOR_EVENTS),
    )


def audience_of(channel: Channel) -> Audience:
    """By roles alone, so that nobody's id is kept. Where roles cannot say it, it is too narrow."""
    audience = Audience(channel_id=channel.id, guild_id=channel.guild.id)
    if isinstance(channel, discord.Thread):
        return (
            audience_of(channel.parent) if channel.parent and not channel.is_private() else audience
        )
    denied = {who.id for who, given in channel.overwrites.items() if given.view_channel is False}
    roles = {role.id: role for role in channel.guild.roles}
    if denied <= roles.keys():  # else one person is shut out
        seeing = [n for n, role in roles.items() if channel.permissions_for(role).view_channel]
        audience.roles = [channel.guild.id] if channel.guild.id in seeing else seeing
        audience.barred = sorted(denied - {channel.guild.id})
    return audience


def _could_give(giver: discord.Member, role: discord.Role) -> bool:
    above = giver.top_role > role or giver.id == giver.guild.owner_id
    return giver.guild_permissions.manage_roles and above


class DiscordDirectory(Directory):
    def __init__(self, client: discord.Client, outages: Outages) -> None:
        super().__init__()
        self._client, self._outages = client, outages

    async def look_up(self, guild_id: int, user_id: int) -> Membership | None:
        guild = self._guild(guild_id)
        if "discord" in self._outages.ongoing(guild_id):  # or every move would wait for it
            raise Unavailable
        found = await self._ask(guild.fetch_member(user_id), _UNKNOWN_MEMBER, _UNKNOWN_USER)
        return membership_of(found, found.guild_permissions) if found else None

    async def place(self, guild_id: int, channel_id: int) -> Place | None:
        if self._client.is_ready() and self._client.get_guild(guild_id) is None:
            return None  # the bot has been removed
        channel = await self._channel(self._guild(guild_id), channel_id)
        return place_of(channel, channel.permissions_for(channel.guild.me)) if channel else None

    async def can_see(self, membership: Membership, channel_id: int) -> bool | None:
        assert isinstance(membership, _DiscordMembership)
        guild, user = self._guild(membership.member.guild_id), membership.source
        if (channel := await self._channel(guild, channel_id)) is None:
            return None
        granted = channel.permissions_for(user)
        if isinstance(channel, discord.Thread) and channel.is_private() and granted.view_channel:
            return granted.manage_threads or bool(
                await self._ask(channel.fetch_member(user.id), _UNKNOWN_MEMBER, _NO_ACCESS)
            )
        return granted.view_channel

    def role_fault(self, guild_id: int, role: int, chooser: Membership | None) -> str | None:
        guild = self._guild(guild_id)
        if (found := guild.get_role(role)) is None or found.is_default() or found.managed:
            return "role-unusable"
        if permissions.has_powers(found):
            return "role-has-powers"
        if isinstance(chooser, _DiscordMembership) and not _could_give(chooser.source, found):
            return "role-not-yours"
        if not guild.me.guild_permissions.manage_roles:
            return "role-needs-permission"
        return None if _could_give(guild.me, found) else "role-above-me"

    def _guild(self, guild_id: int) -> discord.Guild:
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            raise Unavailable
        return guild

    async def _channel(self, guild: discord.Guild, channel_id: int) -> Channel | None:
        channel = guild.get_channel_or_thread(channel_id)  # an archived thread is not cached
        channel = channel or await self._ask(
            guild.fetch_channel(channel_id), _UNKNOWN_CHANNEL, _NO_ACCESS
        )
        return None if isinstance(channel, discord.Thread) and not channel.parent else channel

    async def _ask(self, request: Awaitable[_T], *missing: int) -> _T | None:
        """None for an error with one of these codes."""
        try:
            async with asyncio.timeout(PATIENCE):
                return await request
        except DISCORD_TROUBLE as error:
            if getattr(error, "code", None) in missing:
                return None
            raise Unavailable from error
