"""The time that things take between the bot and Discord."""

import asyncio
from dataclasses import dataclass, field
from random import Random
from time import perf_counter


@dataclass
class Latency:
    """In seconds. Any field may be changed while the stand-in runs."""

    least: float = 0  # each way
    jitter: float = 0  # up to this much more, each way
    upload: float = 0  # more for a request with files, give or take `jitter`
    random: Random = field(default_factory=Random)

    @classmethod
    def realistic(cls, seed):
        return cls(least=0.05, jitter=0.05, upload=0.4, random=Random(seed))

    def one_way(self):
        return self.least + self.random.uniform(0, self.jitter)

    def uploading(self):
        return self.upload and max(0, self.upload + self.random.uniform(-self.jitter, self.jitter))


async def pause(seconds):
    """Unlike `asyncio.sleep`, a pause of no length lets nothing else run first."""
    if seconds > 0:
        await asyncio.sleep(seconds)


class Pipe:
    """One direction of a connection. Steps run late, in order, and only while `flowing` is set."""

    def __init__(self, latency, flowing):
        self._latency, self._flowing, self._steps = latency, flowing, asyncio.Queue()

    def put(self, step):
        self._steps.put_nowait((perf_counter() + self._latency.one_way(), step))

    async def run(self):
        while True:
            due, step = await self._steps.get()
            await pause(due - perf_counter())
            await self._flowing.wait()
            await step()
