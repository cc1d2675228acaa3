"""The stand-in's gateway: shards, their sessions, and the ways in which a connection fails.

Wherever a method takes `shard`, it is a shard's number, and None means all of them.
"""

import asyncio
import json
from collections import deque
from contextlib import suppress
from functools import partial
from time import perf_counter

from aiohttp import WSMsgType, web

from tests.support.latency import Pipe
from tests.support.payloads import new_id

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, ACK = (
    0, 1, 2, 6, 7, 9, 10, 11,
)  # fmt: skip
SENDS_A_MINUTE, RATE_LIMITED = 120, 4008
KEPT_EVENTS = 10_000


class Connection:
    def __init__(self, socket, transport, latency):
        self.socket, self._transport, self.shard = socket, transport, None
        self.flowing, self.ended = asyncio.Event(), asyncio.Event()
        self.inward, self.outward = Pipe(latency, self.flowing), Pipe(latency, self.flowing)
        self.sends = deque(maxlen=SENDS_A_MINUTE + 1)  # when the bot's last frames came
        self.flowing.set()

    def send(self, operation, data=None):
        self.send_text(json.dumps({"op": operation, "d": data}))

    def send_text(self, text, delivered=None):
        async def write():
            with suppress(ConnectionError):
                await self.socket.send_str(text)
                if delivered:
                    delivered()

        self.outward.put(write)

    def close(self, code):
        """Behind whatever is on its way. A dead connection can only be reset."""
        if self.flowing.is_set():
            self.outward.put(partial(self.socket.close, code=code))
        else:
            self.reset()

    def reset(self):
        self._transport.abort()

    def go_dead(self):
        self.flowing.clear()
        self._transport.pause_reading()  # or aiohttp would still answer the bot's closing frame

    def revive(self):
        self.flowing.set()
        self._transport.resume_reading()


class Door:
    """What becomes of a new connection."""

    def __init__(self):
        self.refused_until = self.stalled_until = self.hang_ups = 0

    async def wait(self):
        while perf_counter() < self.stalled_until:  # noqa: ASYNC110 (the time can be changed)
            await asyncio.sleep(0.01)


class Shard:
    def __init__(self, number):
        self.number, self.door = number, Door()
        self.connection = self.session = None
        self.sequence, self.events = 0, deque(maxlen=KEPT_EVENTS)
        self.history = [(perf_counter(), False)]  # each change of `connected`

    @property
    def connected(self):
        """Whether an event sent now would get through."""
        return bool(self.connection and self.connection.flowing.is_set())

    def note_change(self):
        if self.connected != self.history[-1][1]:
            self.history.append((perf_counter(), self.connected))

    def attach(self, connection):
        if self.connection:
            self.connection.reset()
        self.connection, connection.shard = connection, self
        self.note_change()

    def detach(self):
        connection, self.connection = self.connection, None
        self.note_change()
        return connection

    def dispatch(self, event, data, delivered=None):
        """Kept for a resume. With no session there is nothing to resume, and it is lost."""
        if self.session:
            self.sequence += 1
            text = json.dumps({"op": DISPATCH, "s": self.sequence, "t": event, "d": data})
            if event != "RESUMED":
                self.events.append((self.sequence, text, delivered))
            if self.connection:
                self.connection.send_text(text, delivered)


class Gateway:
    def __init__(self, discord, shards):
        self.shards = [Shard(number) for number in range(shards)]
        self.identifies = self.resumes = self.heartbeats = self.rate_limited = 0
        self.heartbeat_interval = 41.25
        self._discord, self._door, self._connections = discord, Door(), set()

    def shard_of(self, guild_id):
        return self.shards[(guild_id >> 22) % len(self.shards)]

    # What goes wrong

    async def drop(self, code=4000, shard=None):
        """Close cleanly. Events from now on wait for the resume."""
        dropped = [each.detach() for each in self._connected(shard)]
        for connection in dropped:
            connection.close(code)
        for connection in dropped:
            with suppress(TimeoutError):  # a frozen bot does not answer
                await asyncio.wait_for(connection.ended.wait(), 1)

    def ask_to_reconnect(self, shard=None):
        for each in self._connected(shard):
            self._dismiss(each, RECONNECT, None)

    def invalidate(self, shard=None):
        """End the session, so that the bot must identify again and what it missed is lost."""
        for each in self._chosen(shard):
            each.session = None
            if each.connection:
                self._dismiss(each, INVALID_SESSION, False)

    def go_dead(self, shard=None):
        """The socket stays open and nothing flows, until `revive`, `drop` or a new connection."""
        for each in self._connected(shard):
            each.connection.go_dead()
            each.note_change()

    def revive(self, shard=None):
        """What was held up in either direction now arrives."""
        for each in self._connected(shard):
            each.connection.revive()
            each.note_change()

    def refuse(self, seconds, shard=None):
        """Answer new connections with 503. discord.py then backs off, and identifies afresh."""
        for door in self._doors(shard):
            door.refused_until = perf_counter() + seconds

    def stall(self, seconds, shard=None):
        """Keep new connections waiting. discord.py then resumes the moment that it can."""
        for door in self._doors(shard):
            door.stalled_until = perf_counter() + seconds

    def close_before_hello(self, times=1):
        """Hang up on the next connections that are not refused, of whichever shard."""
        self._door.hang_ups = times

    def reset_all(self):
        for connection in self._connections:
            connection.reset()

    def _chosen(self, shard):
        return self.shards if shard is None else [self.shards[shard]]

    def _connected(self, shard):
        return [each for each in self._chosen(shard) if each.connection]

    def _doors(self, shard):
        return [each.door for each in self._chosen(shard)] + [self._door] * (shard is None)

    def _dismiss(self, shard, operation, data):
        connection = shard.detach()
        if connection.flowing.is_set():
            connection.send(operation, data)
        else:
            connection.reset()

    # The protocol

    async def serve(self, request):
        # Only a resume's address tells which shard is calling.
        number = request.match_info["shard"].strip("/")
        door, latency = (
            self.shards[int(number)].door if number else self._door,
            self._discord.latency,
        )
        await asyncio.sleep(latency.one_way() + latency.one_way())
        await door.wait()
        if perf_counter() < door.refused_until or request.transport is None:
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        connection = Connection(socket, request.transport, latency)
        if self._door.hang_ups:
            self._door.hang_ups -= 1
            connection.close(4000)
        else:
            connection.send(HELLO, {"heartbeat_interval": self.heartbeat_interval * 1000})
        await self._converse(connection)
        return socket

    async def _converse(self, connection):
        pipes = [asyncio.create_task(p.run()) for p in (connection.inward, connection.outward)]
        self._connections.add(connection)
        try:
            async for frame in connection.socket:
                if frame.type == WSMsgType.TEXT:
                    connection.inward.put(partial(self._hear, connection, json.loads(frame.data)))
        finally:
            self._release(connection)
            self._connections.discard(connection)
            connection.ended.set()
            for pipe in pipes:
                pipe.cancel()

    def _release(self, connection):
        if connection.shard and connection.shard.connection is connection:
            connection.shard.detach()

    async def _hear(self, connection, frame):
        sends = connection.sends
        sends.append(perf_counter())
        flooded = len(sends) > SENDS_A_MINUTE and sends[-1] - sends[0] < 60
        if flooded and self._discord.buckets.enforced:
            self.rate_limited += 1
            self._release(connection)
            connection.close(RATE_LIMITED)
        elif frame["op"] == HEARTBEAT:
            self.heartbeats += 1
            # An answer must not overtake events that now wait for a resume.
            if connection.shard is None or connection.shard.connection is connection:
                connection.send(ACK)
        elif frame["op"] == IDENTIFY:
            await self._identify(connection, frame["d"])
        elif frame["op"] == RESUME:
            await self._resume(connection, frame["d"])

    async def _admits(self, shard, connection):
        await shard.door.wait()
        if refused := perf_counter() < shard.door.refused_until:
            connection.close(4000)
        return not refused

    async def _identify(self, connection, data):
        shard = self.shards[data.get("shard", [0])[0]]
        if await self._admits(shard, connection):
            self.identifies += 1
            self._discord.session_start_limit["remaining"] -= 1
            shard.session, shard.sequence = str(new_id()), 0
            shard.events.clear()
            shard.attach(connection)
            self._discord.welcome(shard)

    async def _resume(self, connection, data):
        session, seen = data["session_id"], data["seq"] or 0
        shard = next((each for each in self.shards if session and each.session == session), None)
        if shard and not await self._admits(shard, connection):
            return
        if not shard or shard.session != session or shard.sequence - seen > KEPT_EVENTS:
            connection.send(INVALID_SESSION, False)
            return
        self.resumes += 1
        shard.attach(connection)
        for sequence, text, delivered in shard.events:
            if sequence > seen:
                connection.send_text(text, delivered)
        shard.dispatch("RESUMED", {})
