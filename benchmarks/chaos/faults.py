"""Deals the faults, and restarts a bot that exits, as a service manager would."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random
from time import perf_counter

from benchmarks.chaos import page
from benchmarks.chaos.limits import Ban
from benchmarks.chaos.plan import TRIALS, Blow, Plan, blows
from benchmarks.chaos.players import Cues
from benchmarks.chaos.timeline import Span, Timeline
from benchmarks.chaos.waiting import within
from tests.support.browser import serve_page
from tests.support.process import Bot

SLOW_UPLOAD = 4  # seconds
RESTART_DELAY = 0.5
HUSH = 1.5  # seconds for the last moves' requests to pass
NEWS = 0.5  # seconds for an answer to reach the bot and be acted on
PROBE, PROBE_ROUTE = ("GET", "users/@me"), "GET users-@me"

# Faults that work the same lever wait for each other. All others overlap freely.
LEVERS = {
    "kill": "process",
    "freeze": "process",
    "dropped gateway": "door",
    "routine reconnect": "door",
    "close before HELLO": "door",
    "shard down": "door",
}


class Faults:
    """Make it before the bot starts, so that the bot serves its page."""

    def __init__(self, bot: Bot, plan: Plan, timeline: Timeline, cues: Cues) -> None:
        self._bot, self._discord, self._plan, self._timeline = bot, bot.discord, plan, timeline
        self._levers: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._identifies = 0  # as this process started
        self.exits: list[str] = []  # of a bot that had connected
        self.failed_starts = self._restarts = 0
        self._cues, self._page = cues, serve_page(bot)
        self.bans: list[Ban] = []
        self.limited_at: list[int] = []  # the number of requests as each global 429 was met
        self.visits: list[page.Visit] = []

    async def deal(self) -> None:
        async def strike(blow: Blow) -> None:
            await asyncio.sleep(blow.at)
            async with self._levers[LEVERS.get(blow.kind, blow.kind)]:
                await self._strike(blow.kind, blow.seconds, self._plan.random("blow", blow.number))

        await asyncio.gather(*map(strike, blows(self._plan)))
        if self._plan.brisk:
            await within(self._all_clear, self._plan.patience)
            await asyncio.sleep(HUSH)  # for the turns that bore the storm to end
            for kind, seconds in TRIALS.items():
                await self._try_alone(kind, seconds)
        self._cues.stay = False

    def _all_clear(self) -> bool:
        now = perf_counter()
        return all(self._timeline.clear(each, now, now) for each in self._discord.guilds)

    async def _try_alone(self, kind: str, seconds: float) -> None:
        """People think all through it, so that one turn bears it whole and the bot must probe."""
        guilds = self._discord.guilds
        # Some go on pressing in a ban, and all of them in a stall.
        self._cues.thinking = {"ban": guilds[::2], "stalled visitors": []}.get(kind, guilds)
        await asyncio.sleep(HUSH if self._cues.thinking else 0)
        await self._strike(kind, seconds, self._plan.random("trial", kind))
        self._cues.thinking = ()
        await asyncio.sleep(NEWS)

    async def supervise(self) -> None:
        bot = self._bot
        while await within(lambda: bot.process.returncode is not None):
            async with self._levers["process"]:
                if bot.process.returncode is None:  # it was a kill, which restarts it too
                    continue
                if self._discord.identifies == self._identifies:
                    self.failed_starts += 1  # in an outage or a lock, it is right to give up
                    await self._restart(RESTART_DELAY)
                    continue
                last_words = bot.log.rstrip().rpartition("\n")[2][:160]
                self.exits.append(f"status {bot.process.returncode}: {last_words}")
                with self._noted("exit"):
                    await self._restart(RESTART_DELAY)

    async def _restart(self, after: float) -> None:
        await asyncio.sleep(after)
        self._identifies = self._discord.identifies
        self._restarts += 1
        await self._bot.start(wait=False)

    @contextmanager
    def _noted(self, kind: str, guilds: Sequence[int] | None = None) -> Iterator[None]:
        span = Span(kind, guilds or self._discord.guilds, perf_counter())
        self._timeline.spans.append(span)
        try:
            yield
        finally:
            span.end = perf_counter()

    async def _strike(self, kind: str, seconds: float, random: Random) -> None:
        bot, discord = self._bot, self._discord
        match kind:
            case "REST 503":
                with self._noted(kind):
                    discord.rest_outage(seconds)
                    await asyncio.sleep(seconds)
            case "database lock":
                async with bot.locked_database():
                    with self._noted(kind):
                        await asyncio.sleep(seconds)
            case "freeze":
                with bot.frozen(), self._noted(kind):
                    await asyncio.sleep(seconds)
            case "kill":
                with self._noted(kind):
                    await bot.stop()
                    await self._restart(seconds - 1)  # starting takes the rest, and more
            case "unavailable server":
                guild_id = random.choice(discord.guilds)
                with self._noted(kind, [guild_id]):
                    await discord.make_unavailable(guild_id)
                    await asyncio.sleep(seconds)
                    await discord.join_guild(guild_id)
            case "clock jump":
                with self._noted(kind):
                    bot.jump_clock(random.choice([-1, 1]) * random.choice([5, 20, 90, 3600]))
            case "slow uploads":
                with self._noted(kind):
                    usual, discord.latency.upload = discord.latency.upload, SLOW_UPLOAD
                    await asyncio.sleep(seconds)
                    discord.latency.upload = usual
            case "ban":
                discord.bans_say_how_long = random.random() < 0.5
                with self._noted(kind):
                    await self._ban(seconds)
            case "global 429":
                with self._noted(kind):
                    await self._limit_globally(seconds)
            case "empty bucket":
                with self._noted(kind):
                    await self._empty_bucket(seconds)
            case "stalled visitors":
                with self._noted(kind):
                    self.visits += await page.stall(self._page, bot.process.pid, seconds)
            case _:
                await self._strike_gateway(kind, seconds, random)

    async def _ban(self, seconds: float) -> None:
        requests, until = self._discord.requests, perf_counter() + seconds
        before, restarts = len(requests), self._restarts
        self._discord.ban(seconds)
        await within(lambda: len(requests) > before, seconds)
        await asyncio.sleep(min(NEWS, until - perf_counter()))
        known = len(requests)
        await asyncio.sleep(until - perf_counter())
        self.bans.append(Ban(seconds, requests[known:], self._restarts - restarts))

    async def _limit_globally(self, seconds: float) -> None:
        exceeded, until = self._discord.buckets.exceeded, perf_counter() + seconds
        before = exceeded["global"]
        self._discord.limit_globally(seconds)
        if await within(lambda: exceeded["global"] > before, seconds):
            self.limited_at.append(len(self._discord.requests))
            await self._hold_until(until)

    async def _empty_bucket(self, seconds: float) -> None:
        """The next probe takes the last of its bucket. A busy bot may send none."""
        requests, tight = self._discord.requests, self._discord.buckets.tight
        before, tight[PROBE_ROUTE] = len(requests), (1, seconds)
        probed = await within(lambda: PROBE in requests[before:], seconds)
        until = perf_counter() + seconds
        await asyncio.sleep(NEWS * probed)  # it is counted only at the end of its trip
        del tight[PROBE_ROUTE]
        if probed:
            await self._hold_until(until, since=until - seconds)

    async def _hold_until(self, until: float, since: float | None = None) -> None:
        self._timeline.waits.append((since or perf_counter(), until))
        await asyncio.sleep(until - perf_counter())

    async def _strike_gateway(self, kind: str, seconds: float, random: Random) -> None:
        gateway = self._discord.gateway
        shard = random.randrange(len(gateway.shards))
        everywhere = kind == "dropped gateway" or (
            kind == "dead connection" and random.random() < 0.5
        )
        guilds = [each for each in self._discord.guilds if gateway.shard_of(each).number == shard]
        which = None if everywhere else shard
        with self._noted(kind, None if everywhere else guilds):
            match kind:
                case "dropped gateway" | "shard down":
                    gateway.stall(seconds, which)
                    await asyncio.gather(gateway.drop(shard=which), asyncio.sleep(seconds))
                case "routine reconnect":
                    gateway.stall(1, which)
                    gateway.ask_to_reconnect(which)
                    await asyncio.sleep(1)
                case "close before HELLO":
                    # After a refusal, discord.py connects by the path that does not expect it.
                    gateway.refuse(0.5, which)
                    gateway.close_before_hello()
                    await asyncio.gather(gateway.drop(shard=which), asyncio.sleep(1))
                case "dead connection":
                    gateway.go_dead(which)
                    await asyncio.sleep(seconds)
                    if random.random() < 0.5:
                        gateway.revive(which)
                    else:
                        dead = [s for s in gateway.shards if s.connection and not s.connected]
                        await asyncio.gather(*(gateway.drop(shard=s.number) for s in dead))
