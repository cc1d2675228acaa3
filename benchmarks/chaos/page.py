"""Visitors who stall the page, and the audit of whether a real one is still answered."""

import asyncio
import resource
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from time import perf_counter

import aiohttp

from benchmarks.chaos.timeline import Timeline
from bot.web.connections import ask_for_files
from tests.support import stalling

FILES = 1024  # the usual limit of a service
STALLERS = 1100
PATIENCE = 3  # seconds, of a real visitor
NOT_RUNNING = {"freeze", "kill", "exit"}


@dataclass(frozen=True)
class Visit:
    start: float
    end: float
    failure: str | None


async def stall(url: str, pid: int, seconds: float) -> list[Visit]:
    """Returns a real visitor's tries. Each ends before the stall does."""
    ask_for_files()  # the visitors are files of this process too
    if sys.platform == "linux":
        with suppress(ProcessLookupError):
            resource.prlimit(pid, resource.RLIMIT_NOFILE, (FILES, FILES))
    visits, until = [], perf_counter() + seconds
    async with stalling.visitors(url, STALLERS):
        while not visits or perf_counter() < until:
            await asyncio.sleep(0.5)
            visits.append(await _visit(url))
    return visits


async def _visit(url: str) -> Visit:
    start, timeout = perf_counter(), aiohttp.ClientTimeout(PATIENCE)
    try:
        async with aiohttp.request("GET", f"{url}/api/start", timeout=timeout) as answer:
            await answer.read()
            failure = None if answer.ok else f"status {answer.status}"
    except (aiohttp.ClientError, TimeoutError) as error:
        failure = type(error).__name__
    return Visit(start, perf_counter(), failure)


def turned_away(visits: Iterable[Visit], timeline: Timeline, guild_id: int) -> Iterator[str]:
    """Only a bot that is not running has an excuse."""
    for visit in visits:
        if visit.failure and NOT_RUNNING.isdisjoint(
            timeline.faults(guild_id, visit.start, visit.end)
        ):
            yield f"{visit.failure} after {visit.end - visit.start:.1f} s"
