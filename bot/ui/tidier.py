"""Strips old boards of their buttons and pictures. It is best-effort, and holds nothing up."""

import asyncio
import logging
from collections import deque
from typing import Any

import discord

from bot.ui.transport import DISCORD_TROUBLE

log = logging.getLogger(__name__)

BACKLOG = 1000  # beyond this, the oldest boards are left as they are
PACE = 0.1  # seconds between edits, which leaves most of Discord's 50 requests a second to notices


class Tidier:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._waiting: deque[tuple[int, int, bool]] = deque(maxlen=BACKLOG)
        self._task: asyncio.Task[None] | None = None

    def retire(self, channel_id: int, message_id: int, keep_picture: bool) -> None:
        self._waiting.append((channel_id, message_id, keep_picture))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._work())

    async def _work(self) -> None:
        while self._waiting:
            channel_id, message_id, keep_picture = self._waiting.popleft()
            message = self._client.get_partial_messageable(channel_id).get_partial_message(
                message_id
            )
            changes: dict[str, Any] = {} if keep_picture else {"attachments": []}
            try:
                await message.edit(
                    view=None, allowed_mentions=discord.AllowedMentions.none(), **changes
                )
            except DISCORD_TROUBLE as error:
                log.debug("Left an old board as it was: %s", error)
            if self._waiting:
                await asyncio.sleep(PACE)

    def close(self) -> None:
        if self._task:
            self._task.cancel()
