"""Strips old boards down to their news. It is best-effort, and holds nothing up."""

import asyncio
import logging
from collections import OrderedDict, deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from time import monotonic, process_time
from typing import Any

import discord

from bot.store.rows.matches import Match
from bot.ui.framework.errors import DISCORD_TROUBLE, Barred, Gone, Later, describe, sorted_failures

log = logging.getLogger(__name__)

BACKLOG = 1000  # beyond this, the oldest boards are left as they are
PACE = 0.1  # seconds between edits, which leaves most of Discord's 50 requests a second to notices
RECAPS = 5000  # a board that is not remembered, as after a restart, keeps its whole text
_TOKEN_PACE = 0.005  # an interaction's token has a rate limit of its own
_RETRY_AFTER = 15, 60, 300  # seconds
_TOKEN_LIFE = 14 * 60
_BUSY = 0.4  # of a core; beyond it, moves are queueing and old boards can wait

Edit = Callable[..., Awaitable[object]]


@dataclass(frozen=True, order=True)
class _Board:
    version: int
    message_id: int
    channel_id: int
    recap: str | None = field(default=None, compare=False)
    by_token: Edit | None = field(default=None, compare=False)
    posted_at: float = field(default_factory=monotonic, compare=False)


class Cleanup:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._latest: OrderedDict[tuple[int, int], _Board] = OrderedDict()  # by match and server
        self._waiting: deque[tuple[_Board, dict[str, Any], Sequence[float]]] = deque(maxlen=BACKLOG)
        self._worker: asyncio.Task[None] | None = None
        self._edits: set[asyncio.Task[None]] = set()
        self._next_shared, self._load = 0.0, _Load()

    def version_shown(self, match: Match) -> int:
        """Newer than the match's own view, if a board has gone out since the match was read."""
        latest = self._latest.get((match.id, match.guild_id))
        return max(latest.version if latest else 0, match.home.version if match.home else 0)

    def replace(
        self,
        match: Match,
        message_id: int,
        recap: str | None,
        keep_picture: bool,
        by_token: Edit | None = None,
    ) -> None:
        """A match has one more board. Of that and the last, the older version is stripped."""
        boards = [_Board(match.version, message_id, match.channel_id or 0, recap, by_token)]
        if last := self._latest.pop((match.id, match.guild_id), None):
            boards.append(last)
        elif (home := match.home) and home.version and home.message_id:
            boards.append(_Board(home.version, home.message_id, home.address))
        old, self._latest[match.id, match.guild_id] = min(boards), max(boards)
        if len(self._latest) > RECAPS:
            self._latest.popitem(last=False)
        if old.message_id != max(boards).message_id and old.channel_id == match.channel_id:
            changes: dict[str, Any] = {"content": old.recap} if old.recap else {}
            changes |= {} if keep_picture else {"attachments": []}
            self._queue(old, changes, _RETRY_AFTER)

    def _queue(self, board: _Board, changes: dict[str, Any], retries: Sequence[float]) -> None:
        self._waiting.append((board, changes, retries))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())

    def later(self, edit: Edit) -> None:
        """Make a request that nobody waits for, and that may fail."""
        self._edits.add(task := asyncio.create_task(_attempt(edit)))
        task.add_done_callback(self._edits.discard)

    async def take_shared_turn(self) -> None:
        """Wait for room in the rate limit that notices also use."""
        wait = max(0, self._next_shared - monotonic())
        self._next_shared = monotonic() + wait + PACE
        await asyncio.sleep(wait)

    async def _work(self) -> None:
        while self._waiting:
            board, changes, retries = self._waiting.popleft()
            edit = board.by_token if monotonic() - board.posted_at < _TOKEN_LIFE else None
            # The token takes what the channel's way has no room for, unless that would slow moves.
            if edit and monotonic() < self._next_shared and self._load() < _BUSY:
                await asyncio.sleep(_TOKEN_PACE)
            else:
                await self.take_shared_turn()
                channel = self._client.get_partial_messageable(board.channel_id)
                edit = channel.get_partial_message(board.message_id).edit
            self.later(partial(self._strip, edit, board, changes, retries))

    async def _strip(
        self, edit: Edit, board: _Board, changes: dict[str, Any], retries: Sequence[float]
    ) -> None:
        try:
            with suppress(Gone, Barred), sorted_failures():
                await edit(view=None, allowed_mentions=discord.AllowedMentions.none(), **changes)
        except Later:
            if retries:
                loop = asyncio.get_running_loop()
                loop.call_later(retries[0], self._queue, board, changes, retries[1:])

    def close(self) -> None:
        for task in filter(None, (self._worker, *self._edits)):
            task.cancel()


class _Load:
    """The share of a core that this process has used lately."""

    def __init__(self) -> None:
        self._since, self._used, self._share = monotonic(), process_time(), 0.0

    def __call__(self) -> float:
        if (elapsed := monotonic() - self._since) > 0.2:
            # After a lull, the average says nothing of the burst that has just begun.
            self._share = (process_time() - self._used) / elapsed if elapsed < 1 else 1
            self._since, self._used = monotonic(), process_time()
        return self._share


async def _attempt(edit: Edit) -> None:
    try:
        await edit()
    except DISCORD_TROUBLE as error:
        log.debug("Left an old message as it was: %s", describe(error))
