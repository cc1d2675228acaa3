"""Asking Discord what people are called now. Without a privileged intent, it never says."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

import discord

from bot.host.actor import SYSTEM
from bot.host.people import names
from bot.host.refusal import Refusal
from bot.runtime.rate_limits import Allowance
from bot.store.rows.people import Member
from bot.ui.connection.internals import uncancellable
from bot.ui.framework.errors import DISCORD_TROUBLE
from bot.ui.framework.request import Request

# For the whole bot. A shard may send 120 events a minute, and its health check takes up to 90.
_QUESTIONS = Allowance("nicknames", burst=6, seconds=6)
_PATIENCE = 1  # seconds, after which the stored names will do
_MOST = 100


async def refresh(request: Request, members: Iterable[Member | None]) -> None:
    """Correct these members' names, in place and in the database."""
    guild = request.interaction.guild
    known = [member for member in members if member and member.guild_id == request.guild_id]
    others = list({member.user_id for member in known} - {request.user_id})[:_MOST]
    if not (guild and others):
        return
    with suppress(Refusal, RuntimeError, discord.ConnectionClosed, *DISCORD_TROUBLE):
        request.app.rate_limits.spend(None, _QUESTIONS)
        async with asyncio.timeout(_PATIENCE):
            asking = guild.query_members(user_ids=others, limit=_MOST, cache=False)
            found = await uncancellable(asking)
        current = {each.id: request.member_for(each) for each in found}
        await names.rename(request.host, SYSTEM, current.values())
        for member in known:
            if new := current.get(member.user_id):
                member.name, member.username = new.name, new.username
