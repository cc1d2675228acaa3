"""The permissions that the bot needs, and which of them it lacks."""

from collections.abc import Iterable

import discord

IN_CHANNELS = ("view_channel", "send_messages", "attach_files")
IN_THREADS = ("view_channel", "send_messages_in_threads", "attach_files")
FOR_THREADS = (*IN_THREADS, "create_public_threads")
FOR_EVENTS = (*FOR_THREADS, "send_messages", "embed_links")

LEAST = discord.Permissions(**dict.fromkeys((*FOR_EVENTS, "read_message_history"), True))


def missing(granted: discord.Permissions, needed: Iterable[str]) -> str:
    """The names of what is lacking, separated by spaces, as notices store them."""
    return " ".join(
        name for name in needed if not (granted.administrator or getattr(granted, name))
    )


def to_post_in(channel: object) -> tuple[str, ...]:
    return IN_THREADS if isinstance(channel, discord.Thread) else IN_CHANNELS


_POWERS = discord.Permissions.elevated() | discord.Permissions(
    mention_everyone=True,
    manage_nicknames=True,
    manage_events=True,
    pin_messages=True,
    bypass_slowmode=True,
    view_audit_log=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
)


def may_list_events(guild: discord.Guild) -> bool:
    return guild.me.guild_permissions.create_events or guild.me.guild_permissions.manage_events


def has_powers(role: discord.Role) -> bool:
    """Whether it makes its holder a moderator, of the server or of any one channel."""
    allowed = (channel.overwrites_for(role).pair()[0] for channel in role.guild.channels)
    return any((granted & _POWERS).value for granted in (role.permissions, *allowed))


def link_to_grant(application_id: int, guild: discord.Guild, name: str) -> str:
    """Inviting the bot again replaces its permissions, so the link keeps those that it has."""
    wanted = LEAST | discord.Permissions(**{name: True})
    if guild.self_role:
        wanted |= guild.self_role.permissions
    return discord.utils.oauth_url(
        application_id, permissions=wanted, guild=guild, disable_guild_select=True
    )


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=LEAST)
