"""The engines' speed, and what their process costs.

python -m benchmarks.engines

It reads /proc, so it needs Linux.
"""

import asyncio
import os
import re
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter, process_time

from bot.host.engine import Engine
from games import referee
from games.ai import cache, choose
from games.ai.analysis import best_lines
from games.ai.budget import Budget
from games.ai.engines import position_of
from games.catalog import GAMES


def positions(game, turns=60, every=6):
    random, state = Random(1), game.start(game.hosted({}))
    for turn in range(turns):
        if state.outcome:
            return
        if not turn % every:
            yield state
        state = referee.settled(state.play(choose(game, state, "casual", random)), random)


def rate(game):
    used = spent = 0
    for state in positions(game):
        position, start = position_of(game, state), process_time()
        next(position.search(budget := Budget(0.1, clock=process_time), Random(0)))
        used, spent = used + budget.used, spent + process_time() - start
    return used / spent


async def timed(engine, job):
    start = perf_counter()
    await engine.run(job)
    return perf_counter() - start


def first_move(game, level="beginner"):
    return partial(choose, game, game.start(), level, Random(1))


async def cold():
    with tempfile.TemporaryDirectory() as folder, closing(Engine()) as engine:
        os.environ[cache.SETTING], start = folder, perf_counter()
        waits = [await timed(engine, first_move(game)) for game in GAMES.values()]
        while engine.is_compiling:  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        took = perf_counter() - start
        print(f"empty cache: beginner in {max(waits):.1f} s, compiled in {took:.0f} s")
    del os.environ[cache.SETTING]


async def warm():
    with closing(Engine()) as engine:
        waits = [await timed(engine, first_move(game)) for game in GAMES.values()]
        for game in GAMES.values():  # as many at once as the queues let through on any machine
            hard, start = partial(first_move(game, "hard"), 4), game.start()
            others = partial(first_move(game, "hard"), 1.4), partial(best_lines, game, start, 0.8)
            await asyncio.gather(*map(engine.run, (hard, hard, *others, others[-1])))
        status = await engine.run(Path("/proc/self/status").read_text)
    peak = int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024
    print(f"full cache: beginner in {max(waits):.1f} s; at most {peak:.0f} MB")


if __name__ == "__main__":
    cache.build()
    for name, rules in GAMES.items():
        print(f"{name}: {rate(rules):,.0f} positions a second", flush=True)
    asyncio.run(warm())
    asyncio.run(cold())
