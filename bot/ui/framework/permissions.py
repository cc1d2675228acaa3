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


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=LEAST)
