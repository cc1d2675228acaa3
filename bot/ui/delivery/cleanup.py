"""Strips old boards down to their news. It is best-effort, and holds nothing up."""

import asyncio
import logging
from collections import OrderedDict, deque
from typing import Any

import discord

from bot.store.matches import Match
from bot.ui.framework.errors import DISCORD_TROUBLE

log = logging.getLogger(__name__)

BACKLOG = 1000  # beyond this, the oldest boards are left as they are
PACE = 0.1  # seconds between edits, which leaves most of Discord's 50 requests a second to notices
RECAPS = 5000  # a board that is not remembered, as after a restart, keeps its whole text


class Cleanup:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._latest: OrderedDict[int, tuple[int, str | None]] = OrderedDict()  # by match
        self._waiting: deque[tuple[int, int, dict[str, Any]]] = deque(maxlen=BACKLOG)
        self._task: asyncio.Task[None] | None = None

    def replace(self, match: Match, message_id: int, recap: str | None, keep_picture: bool) -> None:
        """A match has a new board, so its last one is old."""
        old_id, old_recap = self._latest.pop(match.id, (match.message_id, None))
        self._latest[match.id] = message_id, recap
        if len(self._latest) > RECAPS:
            self._latest.popitem(last=False)
        if match.channel_id and match.message_id and old_id and old_id < message_id:
            changes: dict[str, Any] = {"content": old_recap} if old_recap else {}
            changes |= {} if keep_picture else {"attachments": []}
            self._waiting.append((match.channel_id, old_id, changes))
            if self._task is None or self._task.done():
                self._task = asyncio.create_task(self._work())

    async def _work(self) -> None:
        while self._waiting:
            channel_id, message_id, changes = self._waiting.popleft()
            channel = self._client.get_partial_messageable(channel_id)
            try:
                await channel.get_partial_message(message_id).edit(
                    view=None, allowed_mentions=discord.AllowedMentions.none(), **changes
                )
            except DISCORD_TROUBLE as error:
                log.debug("Left an old board as it was: %s", error)
            if self._waiting:
                await asyncio.sleep(PACE)

    def close(self) -> None:
        if self._task:
            self._task.cancel()
