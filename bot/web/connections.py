"""The page's connections: how many there may be, and how long each may keep the server waiting.

Every connection is an open file, and the bot needs files of its own to answer in Discord.
"""

import asyncio
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_address, ip_network
from typing import cast

MOST_CONNECTIONS = 3000
FILES_FOR_THE_BOT = 300
REQUEST_PATIENCE = 10  # seconds for the whole of a first request, head and body
IDLE_PATIENCE = 30  # seconds to read an answer and send the whole of the next request
_ACCEPTED_AT_ONCE, _BACKLOG = 16, 1024


def room() -> int:
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    spare = max(files - FILES_FOR_THE_BOT, files // 4)
    return MOST_CONNECTIONS if files == resource.RLIM_INFINITY else min(MOST_CONNECTIONS, spare)


def ask_for_files() -> None:
    """A process usually starts with a limit of 1,024, and may raise that itself."""
    if sys.platform != "win32":
        import resource

        (files, most), wanted = resource.getrlimit(resource.RLIMIT_NOFILE), 4096
        if 0 <= files < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(
                    resource.RLIMIT_NOFILE, (min(wanted, most) if most > 0 else wanted, most)
                )


def network_of(address: str) -> str:
    """What counts as one address. One home has a whole /64 of IPv6."""
    with suppress(ValueError):
        if (parsed := ip_address(address)).version == 6:
            return str(parsed.ipv4_mapped or ip_network((parsed, 64), strict=False))
    return address[:45]


def may_be_proxy(address: str) -> bool:
    with suppress(ValueError):
        return ip_network(network_of(address)).is_private or ip_address(address).is_loopback
    return False


class Connections:
    """When there is no room, the address with the most unfinished requests loses its oldest."""

    def __init__(self, new_handler: Callable[[], asyncio.Protocol]) -> None:
        self.new_handler = new_handler
        self.open: Counter[str] = Counter()
        self.waiting: dict[str, dict[Connection, asyncio.TimerHandle]] = {}  # the oldest first

    async def listen(self, host: str, port: int) -> asyncio.Server:
        # asyncio accepts a whole backlog before any of it can be counted, so it is told of less.
        server = await asyncio.get_running_loop().create_server(
            lambda: Connection(self), host, port, backlog=_ACCEPTED_AT_ONCE
        )
        for listening in server.sockets:
            with listening.dup() as same:
                same.listen(_BACKLOG)
        return server

    def make_room(self, network: str, proxy: bool) -> bool:
        """A proxy brings everyone, so only another address is held to half of the room."""
        if not proxy and self.open[network] >= room() // 2:
            candidates = self.waiting.get(network, {})
        elif self.open.total() >= room():
            candidates = max(self.waiting.values(), key=len, default={})
        else:
            return True
        if oldest := next(iter(candidates), None):
            oldest.drop()
        return oldest is not None


class Connection(asyncio.Protocol):
    """Stands between a socket and aiohttp, which sets no limit on a body or on connections."""

    def __init__(self, connections: Connections) -> None:
        self._all, self._handler = connections, asyncio.Protocol()
        self._network: str | None = None  # while it is counted

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        address = (transport.get_extra_info("peername") or [""])[0]
        if not self._all.make_room(network := network_of(address), may_be_proxy(address)):
            self._transport.abort()
            return
        self._network, self._handler = network, self._all.new_handler()
        self._all.open[network] += 1
        self._wait(REQUEST_PATIENCE)
        self._handler.connection_made(transport)

    @contextmanager
    def being_served(self) -> Iterator[None]:
        """A whole request has come, so it is the visitor who waits."""
        self._stop_waiting()
        try:
            yield
        finally:
            self._wait(IDLE_PATIENCE)

    def drop(self) -> None:
        self._stop_counting()
        self._transport.abort()

    def _wait(self, seconds: float) -> None:
        if self._network is not None:
            timer = asyncio.get_running_loop().call_later(seconds, self.drop)
            self._all.waiting.setdefault(self._network, {})[self] = timer

    def _stop_waiting(self) -> None:
        if self._network is not None and self in (same := self._all.waiting.get(self._network, {})):
            same.pop(self).cancel()
            if not same:
                del self._all.waiting[self._network]

    def _stop_counting(self) -> None:
        self._stop_waiting()
        if self._network is not None:
            self._all.open[self._network] -= 1
            if not self._all.open[self._network]:
                del self._all.open[self._network]
        self._network = None

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_counting()
        self._handler.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._handler.data_received(data)

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()
