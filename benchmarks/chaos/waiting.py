"""Waiting for something that another process brings about."""

import asyncio
from collections.abc import Callable
from math import inf
from time import perf_counter

GLANCE = 0.05  # seconds; any more often, and a hundred games would take the bot's processor


async def within(condition: Callable[[], object], seconds: float = inf) -> bool:
    """Whether the condition came true in time."""
    limit = perf_counter() + seconds
    while not condition():
        if (left := limit - perf_counter()) <= 0:
            return False
        await asyncio.sleep(min(GLANCE, left))
    return True
