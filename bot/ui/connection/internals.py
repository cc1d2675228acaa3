"""Every use of discord.py's private parts, which is why only one minor version of it is allowed.

No request may be cancelled inside discord.py. It releases its rate limiters with no `finally`, so
one cancellation during a wait would stop every later request. Time limits are left to aiohttp.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from random import uniform
from time import monotonic
from typing import Any, TypeVar

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket, ReconnectWebSocket
from discord.http import Route
from discord.state import AutoShardedConnectionState

from bot.ui.framework.errors import DISCORD_TROUBLE

log = logging.getLogger(__name__)

LONGEST_DELAY = 60  # seconds between two attempts to connect
# Discord resets a token after 1,000 identifies in a day. These allow 820.
FREE_IDENTIFIES, IDENTIFY_EVERY = 100, 120

PROBED = "/users/@me"

_T = TypeVar("_T")
_detached: set[asyncio.Future[Any]] = set()


def redirect(api_url: str | None, gateway_url: str | None) -> None:
    """Point discord.py at a proxy or a stand-in."""
    if api_url:
        Route.BASE = api_url
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


def api_path(url: yarl.URL) -> str | None:
    """None for an address outside the REST API, such as the gateway's or an attachment's."""
    base = str(yarl.URL(Route.BASE))
    address = str(url.with_query(None))
    return address.removeprefix(base) if address.startswith(f"{base}/") else None


def uncancellable(request: Awaitable[_T]) -> asyncio.Future[_T]:
    """Whoever waits for this may give up. The request itself runs to its end."""
    _detached.add(task := asyncio.ensure_future(request))
    task.add_done_callback(_detached.discard)
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
    return asyncio.shield(task)


class _SessionWithDeadline:
    def __init__(self, session: aiohttp.ClientSession, seconds: float) -> None:
        self._session, self._deadline = session, monotonic() + seconds

    def request(self, *arguments: Any, **named: Any) -> Any:
        if (left := self._deadline - monotonic()) <= 0:
            raise TimeoutError
        return self._session.request(*arguments, **named, timeout=aiohttp.ClientTimeout(left))


@contextmanager
def answering_within(interaction: Any, seconds: float) -> Iterator[None]:
    """An interaction's answer that is not through by then raises TimeoutError."""
    session = interaction._session
    interaction._session = _SessionWithDeadline(session, seconds)
    try:
        yield
    finally:
        interaction._session = session


async def registered_commands(client: discord.Client) -> list[Any]:
    """As Discord has them, including the kinds that discord.py does not know."""
    return await client.http.get_global_commands(client.application_id or 0)


async def register_commands(client: discord.Client, commands: list[Any]) -> None:
    await client.http.bulk_upsert_global_commands(client.application_id or 0, commands)


class _State(AutoShardedConnectionState[Any]):
    def parse_ready(self, data: Any) -> None:
        """A server that removed the bot between two sessions is simply not in the list."""
        listed = {int(guild["id"]) for guild in data["guilds"]}
        for guild in self.guilds[:]:
            if guild.shard_id == data["shard"][0] and guild.id not in listed:
                self.parse_guild_delete({"id": guild.id})
        super().parse_ready(data)


class _Backoff:
    """discord.py's own grows to 17 minutes, and takes twice that to shrink again."""

    def __init__(self) -> None:
        self.failures = 0

    def delay(self) -> float:
        self.failures = min(self.failures + 1, 10)
        return min(LONGEST_DELAY, 2.0 ** (self.failures - 1)) * uniform(0.5, 1)


class ReconnectingClient(discord.AutoShardedClient):
    """A client that always reconnects, and never often enough to lose its token."""

    _identified_until = 0.0

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        request: Callable[..., Awaitable[Any]] = self.http.request
        vars(self.http)["request"] = lambda *a, **named: uncancellable(request(*a, **named))

    async def probe(self, seconds: float) -> None:
        """One small request, with no retry after a server's error. It waits for the limiters."""

        async def unless_down(response: aiohttp.ClientResponse) -> None:
            if response.status >= 500:
                response.raise_for_status()

        timeout = aiohttp.ClientTimeout(seconds)
        await self.http.request(Route("GET", PROBED), timeout=timeout, raise_for_status=unless_down)

    async def count_shards(self) -> None:
        """With the count known, discord.py does not ask where the gateway is."""
        self.shard_count = (await self.http.get_bot_gateway())[0]

    def _get_state(self, **options: Any) -> AutoShardedConnectionState[Any]:
        own = {"dispatch": self.dispatch, "handlers": self._handlers, "hooks": self._hooks}
        return _State(**own, http=self.http, **options)

    async def launch_shards(self) -> None:
        """A supervisor that restarts the bot again and again must not use the limit up either."""
        count, _, limit = await self.http.get_bot_gateway()
        if (remaining := limit.get("remaining", 1000)) < FREE_IDENTIFIES:
            wait = limit["reset_after"] / 1000 * count / max(count, remaining - count)
            log.warning(
                "Discord allows only %d more connections today: waiting %d s", remaining, wait
            )
            await asyncio.sleep(wait)
        await super().launch_shards()

    async def launch_shard(self, gateway: Any, shard_id: int, *, initial: bool = False) -> None:
        await super().launch_shard(gateway, shard_id, initial=initial)
        if shard := self._shard(shard_id):
            shard._backoff = _Backoff()
            if ReconnectWebSocket not in shard._handled_exceptions:  # a close before HELLO
                shard._handled_exceptions += (ReconnectWebSocket,)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if not initial:
            ahead = max(0, self._identified_until - monotonic())
            await asyncio.sleep(max(5, ahead - FREE_IDENTIFIES * IDENTIFY_EVERY))
        self._identified_until = max(self._identified_until, monotonic()) + IDENTIFY_EVERY

    def note_connected(self, shard_id: int) -> None:
        if shard := self._shard(shard_id):
            shard._backoff = _Backoff()

    def last_received(self, shard_id: int) -> float | None:
        """A number that changes whenever anything comes in on a shard's connection."""
        shard = self._shard(shard_id)
        return shard.ws._keep_alive._last_recv if shard and shard.ws._keep_alive else None

    async def ping(self, shard_id: int) -> None:
        """Send a heartbeat out of turn. Its answer comes behind every event sent before it."""
        if (shard := self._shard(shard_id)) and shard.ws._keep_alive:
            with suppress(discord.ConnectionClosed, *DISCORD_TROUBLE):
                await shard.ws.send_heartbeat(shard.ws._keep_alive.beat())

    async def hang_up(self, shard_id: int) -> None:
        """Drop a dead connection, in the way that lets its session be resumed."""
        if shard := self._shard(shard_id):
            await shard.ws.close(code=4000)

    def _shard(self, shard_id: int) -> Any:
        return getattr(self.get_shard(shard_id), "_parent", None)
