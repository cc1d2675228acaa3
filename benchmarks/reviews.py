"""How many of a review's estimated turning points a search ten times as long confirms.

python -m benchmarks.reviews GAME [--games N] [--seed N]

One is confirmed if the longer search also finds that the move lost at least 10 points of chances.
"""

import argparse
import asyncio
from collections import Counter
from random import Random
from time import process_time
from types import SimpleNamespace

from bot.cli.arena import interval
from bot.host.fair_queue import FairQueue
from bot.host.study import reviews
from games import referee
from games.ai import choose, review
from games.ai.analysis import assess
from games.ai.budget import Budget
from games.catalog import GAMES
from games.record import Record

LEVELS = ("easy", "casual", "steady")
LONGER = 10


def played(game, random):
    level, options = random.choice(LEVELS), game.hosted({})
    state, lines = game.start(options), []
    while not state.outcome:
        steps = [state.apply(choose(game, state, level, random))]
        steps += referee.automatic(steps[0][1], random)
        lines += [line for line, _ in steps]
        state = steps[-1][1]
    return Record(game, options, lines)


def budget(seconds):
    """In processor time, so that a busy machine does not change what is found."""
    return Budget(seconds, clock=process_time)


async def at_once(job):
    return job()


async def unheard(share):
    pass


async def main(game, games, seed):
    review.Budget, counts = budget, Counter()
    engine = SimpleNamespace(reviews=FairQueue(1), run=at_once)
    for number in range(games):
        record = played(game, Random(f"{seed} {number}"))
        states = [game.start(record.options), *(state for _, state in record.steps())]
        for point in (await reviews.analyse(engine, record, unheard, None)).turning_points:
            if point.proved:
                counts["proved"] += 1
                continue
            seconds = LONGER * reviews.EXAMINE_SECONDS / 2  # what each of the two moves had
            before, after = (
                assess(game, states[point.index].play(move), budget(seconds)).chances[point.seat]
                for move in (point.better, point.played)
            )
            counts["confirmed" if before - after >= review.NOTICEABLE else "not confirmed"] += 1
            print(f"{point.before:.2f} to {point.after:.2f}; longer: {before:.2f} to {after:.2f}")
    print(*(f"{kind}: {count}" for kind, count in sorted(counts.items())), sep="; ")
    if checked := counts["confirmed"] + counts["not confirmed"]:
        low, high = interval(share := counts["confirmed"] / checked, checked)
        print(f"{share:.0%} of {checked} are confirmed (95% interval {low:.0%} to {high:.0%})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--games", type=int, default=15)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    asyncio.run(main(GAMES[args.game], args.games, args.seed))
