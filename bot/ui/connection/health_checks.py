"""The health checks for Discord: each shard of the gateway, the REST API, and each server."""

import asyncio
import logging
from contextlib import suppress
from math import inf
from time import monotonic

from bot.host.core import Host
from bot.host.timing.outages import PATIENCE, HealthCheck, Scope
from bot.host.timing.scheduler import Scheduler
from bot.ui.connection.internals import ReconnectingClient
from bot.ui.connection.traffic import Traffic
from bot.ui.framework.errors import DISCORD_TROUBLE

log = logging.getLogger(__name__)

# Seconds of silence before a link is asked. The gateway allows 120 sends a minute.
URGENT_PACE, CALM_PACE = 0.7, 15
RETRY_PACE = 8  # between two probes of a REST API that is failing, while no deadline is near
_LOOK = 0.1
_DEAD_AFTER = 100  # looks with no answer. discord.py would wait for up to 100 s


class HealthChecks:
    def __init__(self, host: Host, scheduler: Scheduler, traffic: Traffic) -> None:
        self._outages, self._now, self._scheduler = host.outages, host.now, scheduler
        self._starting = host.outages.health_check("restart")
        self._traffic, self._rest = traffic, traffic.check
        self._shards: list[HealthCheck] = []
        self._online: set[int] = set()
        self._servers: dict[int, HealthCheck] = {}
        self._starting.fail()

    def connected(self, shard_id: int, count: int) -> None:
        if not self._shards:
            self._shards = [
                self._outages.health_check("gateway", _on(n, count)) for n in range(count)
            ]
            for check in self._shards:
                check.fail()
            self._starting.confirm()
        self._online.add(shard_id)
        self._shards[shard_id].confirm()

    def disconnected(self, shard_id: int) -> None:
        self._online.discard(shard_id)
        if self._shards:
            self._shards[shard_id].fail()

    def unavailable(self, guild_id: int, since: float | None = None) -> None:
        if guild_id not in self._servers:
            self._servers[guild_id] = self._outages.health_check("server", guild_id.__eq__)
        self._servers[guild_id].fail(since)

    def available(self, guild_id: int) -> None:
        if check := self._servers.get(guild_id):
            check.confirm()

    async def run(self, client: ReconnectingClient) -> None:
        """Ask whichever link has been quiet for a while."""
        while not self._shards:  # noqa: ASYNC110 (one more look is simpler than an event)
            await asyncio.sleep(_LOOK)
        for check in (self._rest, *self._shards):
            check.required = True
        shards = (self._watch_shard(client, number) for number in range(len(self._shards)))
        await asyncio.gather(self._watch_rest(client), *shards)

    def _is_due(self, check: HealthCheck) -> bool:
        pace = URGENT_PACE if self._scheduler.urgent else CALM_PACE
        return self._now() - check.heard_at >= pace

    async def _watch_shard(self, client: ReconnectingClient, number: int) -> None:
        check, received, silent_looks = self._shards[number], None, 0
        while True:
            await asyncio.sleep(_LOOK)
            before, received = received, client.last_received(number)
            if number not in self._online:
                silent_looks = 0
            elif received and received != before:
                check.confirm()
                silent_looks = 0
            elif check.asked_at is not None:
                silent_looks += 1
                if silent_looks == _DEAD_AFTER:
                    log.warning("Shard %d has gone silent; connecting again", number)
                    await client.hang_up(number)
            elif self._is_due(check):
                check.ask()
                await client.ping(number)

    async def _watch_rest(self, client: ReconnectingClient) -> None:
        """`traffic` hears the answer, as it does every other."""
        traffic, probed_at = self._traffic, -inf
        while True:
            await asyncio.sleep(_LOOK)
            rested = monotonic() - probed_at >= (
                URGENT_PACE if self._scheduler.urgent else RETRY_PACE
            )
            if (
                rested
                and not traffic.backing_off
                and (traffic.doubtful or self._is_due(self._rest) or traffic.refused)
            ):
                probed_at = monotonic()
                with suppress(*DISCORD_TROUBLE):
                    await client.probe(2 * PATIENCE)


def _on(shard_id: int, count: int) -> Scope:
    return None if count == 1 else lambda guild_id: (guild_id >> 22) % count == shard_id
