"""Visitors who begin a request to the page and never finish it."""

import asyncio
from contextlib import asynccontextmanager, suppress
from itertools import cycle, islice

from yarl import URL

BEGINNINGS = [
    b"",
    b"GET /hex/ HTTP/1.1\r\nHost: x\r\nX-Slow: ",
    b"POST /hex/api/sign-in HTTP/1.1\r\nHost: x\r\nContent-Length: 4000\r\n\r\n{",
]


@asynccontextmanager
async def visitors(url, count):
    """Yields their readers. Those that find the port closed or full are left out."""
    url, streams = URL(url), []
    try:
        for begun in islice(cycle(BEGINNINGS), count):
            with suppress(OSError):
                async with asyncio.timeout(0.2):
                    streams.append(await asyncio.open_connection(url.host, url.port))
                streams[-1][1].write(begun)
        yield [reader for reader, _ in streams]
    finally:
        for _, writer in streams:
            writer.transport.abort()
