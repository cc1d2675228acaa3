"""Swiss pairing: its speed for 256 players, and its faults over many simulated events.

python -m benchmarks.pairing [worker] [cpu] [faults]
"""

import asyncio
import sys
from collections import Counter
from contextlib import closing
from functools import partial
from random import Random
from time import perf_counter, process_time

from bot.host.competitions.tournaments.formats import FORMATS
from bot.host.competitions.tournaments.pairing.history import History
from bot.host.workers import Workers
from games.protocol import Outcome

PLAYERS, ROUNDS, HEARTBEAT = list(range(1, 257)), 12, 0.005
# For each size of table: (players, rounds, events).
FIELDS = {
    2: [(4, 3, 200), (4, 6, 200), (5, 5, 200), (6, 5, 200), (7, 7, 100), (8, 7, 100), (9, 7, 50),
        (10, 9, 50), (11, 7, 50), (12, 9, 50), (16, 7, 50), (33, 9, 10), (65, 9, 4), (129, 9, 2)],
    3: [(4, 4, 100), (5, 5, 100), (7, 5, 100), (10, 5, 50), (14, 5, 10), (20, 5, 10), (32, 7, 4),
        (65, 7, 2)],
}  # fmt: skip


def decide(tables, random: Random) -> None:
    for table in tables:
        table.ranks = list(Outcome.by([random.randrange(8) for _ in table.players], "").ranks)


async def event(workers: Workers, seats: int) -> str:
    random, tables, seconds, stall, repeats = Random(1), [], [], 0.0, 0
    for done in range(ROUNDS):
        start = beat = perf_counter()
        job = partial(FORMATS["swiss"].pair, seats, PLAYERS, tables, done)
        pairing = asyncio.create_task(workers.slow(job))
        while not pairing.done():
            await asyncio.sleep(HEARTBEAT)
            stall, beat = max(stall, perf_counter() - beat - HEARTBEAT), perf_counter()
        seconds.append(perf_counter() - start)
        history = History(tables)
        for table in pairing.result():
            repeats += history.repeats(table.players)
        decide(pairing.result(), random)
        tables += pairing.result()
    return (
        f"{seats} seats, {ROUNDS} rounds: slowest {max(seconds):.2f} s; {repeats} repeats;"
        f" longest stall of the event loop {1000 * stall:.0f} ms"
    )


def worker() -> None:
    """In a worker process, and how long the event loop is held up meanwhile."""

    async def both() -> None:
        with closing(Workers()) as workers:
            for seats in (2, 3):
                print(await event(workers, seats))

    asyncio.run(both())


def cpu() -> None:
    """In CPU time, which a busy machine disturbs less."""
    FORMATS["swiss"].pair(3, PLAYERS[:6], [], 0)  # imports the matching
    for seats, players in ((2, PLAYERS), (2, PLAYERS[:-1]), (3, PLAYERS)):
        random, tables, seconds = Random(1), [], []
        for done in range(ROUNDS):
            start = process_time()
            paired = FORMATS["swiss"].pair(seats, players, tables, done)
            seconds.append(process_time() - start)
            decide(paired, random)
            tables += paired
        print(
            f"{seats} seats, {len(players)} players, {ROUNDS} rounds:"
            f" {sum(seconds):.2f} s of CPU in all; slowest {max(seconds):.2f} s"
        )


def simulated(seats: int, entrants: int, rounds: int, random: Random, leaver: bool) -> Counter:
    """An event's faults. If there is a `leaver`, they go after a round drawn by lot."""
    active, tables, found = PLAYERS[:entrants], [], Counter()
    leaves_after = random.randrange(rounds - 1) if leaver else None
    for done in range(rounds):
        history, paired = History(tables), FORMATS["swiss"].pair(seats, active, tables, done)
        orders = {frozenset(table.players): table.players for table in tables}
        for players in (table.players for table in paired):
            if len(players) == 1:
                found["extra byes"] += history.byes[players[0]] > min(
                    history.byes[p] for p in active
                )
                continue
            found["repeats"] += history.repeats(players)
            found["same seats"] += orders.get(frozenset(players)) == players
            found["third running"] += sum(
                history.sat[p][-2:] == [n, n] for n, p in enumerate(players)
            )
        decide(paired, random)
        tables += paired
        if done == leaves_after:
            active.remove(random.choice(active))
    return found


def faults() -> None:
    """Someone leaves in every other event."""
    for seats, fields in FIELDS.items():
        for entrants, rounds, events in fields:
            found = Counter(), Counter()
            for seed in range(events):
                found[seed % 2].update(
                    simulated(seats, entrants, rounds, Random(seed), seed % 2 == 1)
                )
            kinds = ("repeats", "extra byes", "third running", "same seats")
            print(
                f"{seats} seats, {entrants} players, {rounds} rounds, {events} events:",
                ", ".join(f"{kind} {found[0][kind]} + {found[1][kind]}" for kind in kinds),
            )
    print("Each count is for the events that nobody left + those that someone did.")


if __name__ == "__main__":
    for part in (worker, cpu, faults):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
