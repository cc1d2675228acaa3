"""Telling the application's owner what needs a person. It needs no disk, so it has no outbox."""

import asyncio
import logging
from collections.abc import Collection, Hashable
from math import inf
from typing import Literal

import discord

from bot.store.rows.matches import DIRECT
from bot.store.rows.outbox import Notice
from bot.ui.delivery import sending
from bot.ui.delivery.personal import own_words
from bot.ui.framework.app import App
from bot.ui.framework.errors import Barred, Gone, Later
from bot.ui.framework.post import MAX_CONTENT, Post, shortened

log = logging.getLogger(__name__)

PATIENCE = 30  # seconds


def owner_of(client: discord.Client) -> discord.User | discord.TeamMember | None:
    if (application := client.application) is None:
        return None
    return application.team.owner if application.team else application.owner


class DiscordOwner:
    def __init__(self, app: App) -> None:
        self._app = app
        self._nonces: dict[str, Notice] = {}  # a second try must not repeat the first

    @property
    def banned(self) -> bool:
        return self._app.traffic.refused == "ban"

    def servers(self) -> Collection[int] | None:
        client, outages = self._app.client, self._app.host.outages.unsettled()
        deaf = any(each.cause in ("restart", "gateway") and each.until == inf for each in outages)
        return {guild.id for guild in client.guilds} if client.is_ready() and not deaf else None

    async def tell(self, key: str, **values: Hashable) -> Literal["told", "refused", "later"]:
        if (owner := owner_of(self._app.client)) is None:
            return "later"
        person, _ = await self._app.host.settings(owner.id, DIRECT)
        post = Post(shortened(own_words(person)(key, **values), MAX_CONTENT))
        try:
            async with asyncio.timeout(PATIENCE):
                await sending.send_direct(
                    self._app, owner.id, post, self._nonces.setdefault(key, Notice())
                )
        except (Later, TimeoutError):
            return "later"
        except (Gone, Barred):
            log.warning(
                "The bot's owner takes no DMs from it, so they were not told: %s", post.content
            )
            return "refused"
        del self._nonces[key]
        return "told"
