"""Pairing 256 players in a worker process, and how long the event loop is held up meanwhile.

python -m benchmarks.pairing
"""

import asyncio
from contextlib import closing
from functools import partial
from random import Random
from time import perf_counter

from bot.host.tournaments.pairing import next_tables
from bot.host.tournaments.pairing.history import History
from bot.host.workers import Workers
from games.protocol import Outcome

PLAYERS, ROUNDS, HEARTBEAT = list(range(1, 257)), 12, 0.005


async def event(workers: Workers, seats: int) -> str:
    random, tables, seconds, stall, repeats = Random(1), [], [], 0.0, 0
    for done in range(ROUNDS):
        start = beat = perf_counter()
        job = partial(next_tables, "swiss", seats, PLAYERS, tables, done)
        pairing = asyncio.create_task(workers.slow(job))
        while not pairing.done():
            await asyncio.sleep(HEARTBEAT)
            stall, beat = max(stall, perf_counter() - beat - HEARTBEAT), perf_counter()
        seconds.append(perf_counter() - start)
        history = History(tables)
        for table in pairing.result():
            repeats += history.repeats(table.players)
            table.ranks = list(Outcome.by([random.randrange(8) for _ in table.players], "").ranks)
        tables += pairing.result()
    return (
        f"{seats} seats, {ROUNDS} rounds: slowest {max(seconds):.2f} s; {repeats} repeats;"
        f" longest stall of the event loop {1000 * stall:.0f} ms"
    )


async def main() -> None:
    with closing(Workers()) as workers:
        for seats in (2, 3):
            print(await event(workers, seats))


if __name__ == "__main__":
    asyncio.run(main())
