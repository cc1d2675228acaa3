"""How many of the turning points that reviews report in Tritium endgames are real.

python -m benchmarks.reviews [--games N] [--seed N] [--empty N]

A real one left a won game lost, and its better move wins. The judge is a plain minimax that shares
nothing with the review's engine. It runs on the common search's positions, which the tests compare
with the rules move by move.
"""

import argparse
import asyncio
from collections import Counter
from collections.abc import Callable, Hashable
from random import Random
from time import process_time
from types import SimpleNamespace
from typing import Any

from bot.cli.arena import interval
from bot.host.study import reviews
from games.ai import choose, review
from games.ai.budget import Budget
from games.ai.tritium import TritiumPosition
from games.record import Record
from games.tritium import COLOURS, GAME, Tritium

LEVELS = ("easy", "casual", "steady")


def played(random: Random) -> Record:
    level, state, lines = random.choice(LEVELS), GAME.start(), []
    while not state.outcome:
        lines.append(choose(GAME, state, level, random))
        state = state.play(lines[-1])
    return Record(GAME, GAME.complete({}), lines)


def winner(state: Tritium, known: dict[Hashable, int]) -> int:
    def solve(position: TritiumPosition) -> int:
        if position.ranks:
            return position.ranks.index(1)
        if (key := position.key()) not in known:
            seat = position.turn
            wins = any(solve(position.after(play)) == seat for play in worth_trying(position))
            known[key] = seat if wins else 1 - seat
        return known[key]

    return state.outcome.ranks.index(1) if state.outcome else solve(TritiumPosition.of(state))


def worth_trying(position: TritiumPosition) -> list[tuple[int, ...]]:
    """Every play, except flags on walled-in regions when a larger such region is free."""
    walled = {
        (len(COLOURS), cells.bit_length() - 1): cells.bit_count()
        for group in position.regions
        for cells, halo, _ in group
        if cells & position.free and not halo & position.empty
    }
    largest = max(walled, key=lambda play: (walled[play], play), default=None)
    return [play for play in position.candidates() if play == largest or play not in walled]


async def at_once(job: Callable[[], Any], owner: None) -> Any:
    return job()


async def unheard(share: float) -> None:
    pass


async def main(games: int, seed: int, most_empty: int) -> None:
    # Processor time, so that a busy machine does not change what is found.
    review.Budget = lambda seconds: Budget(seconds, clock=process_time)
    counts: Counter[str] = Counter()
    workers = SimpleNamespace(slow=at_once)
    for number in range(games):
        record = played(Random(f"{seed} {number}"))
        states, known = [GAME.start(), *(state for _, state in record.steps())], {}
        for point in (await reviews.analyse(workers, record, unheard, None)).turning_points:
            state, kind = states[point.index], "proved" if point.proved else "estimated"
            if (empty := len(state.grid.cells) - len(state.tiles)) > most_empty:
                counts[f"earlier, {kind}"] += 1
                continue
            best, actual = (winner(state.play(m), known) for m in (point.better, point.played))
            real = best == point.seat != actual
            counts["real" if real else "false"] += 1
            print(f"game {number}, {empty} empty, {kind}: {'real' if real else 'FALSE'}")
    print(*(f"{kind}: {count}" for kind, count in sorted(counts.items())), sep="; ")
    if checked := counts["real"] + counts["false"]:
        low, high = interval(share := counts["real"] / checked, checked)
        print(f"{share:.0%} of {checked} are real (95% interval {low:.0%} to {high:.0%})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--empty", type=int, default=9, help="the most empty cells of an endgame")
    args = parser.parse_args()
    asyncio.run(main(args.games, args.seed, args.empty))
