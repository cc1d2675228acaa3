"""Moves a second, against another installed hexhost in the same run.

python -m benchmarks.against PATH/TO/hexhost

A shared machine's speed drifts by more than most changes do, so the two take short turns.
"""

import argparse
import asyncio
import tempfile
from contextlib import AsyncExitStack
from time import perf_counter

from benchmarks.load import CHANNELS, IN_FLIGHT, TURNS, Games
from tests.support import reference
from tests.support.process import hosted

SLICE = 2  # turns of every game


async def play_slice(games: Games, start: int) -> float:
    room = asyncio.Semaphore(IN_FLIGHT)

    async def play_one(table, game: dict) -> None:
        for seat, move in reference.turns(game)[start : start + SLICE]:
            async with room:
                assert (await table.move(seat, move)).is_board

    began = perf_counter()
    await asyncio.gather(*(play_one(*pair) for pair in games.games))
    return perf_counter() - began


async def main(other: str) -> None:
    async with AsyncExitStack() as stack:
        sides = {}
        for name, hexhost in (("other", other), ("this", None)):
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            bot = await stack.enter_async_context(hosted(folder, hexhost, keep_files=False))
            sides[name] = Games(bot, CHANNELS)
            await bot.start()
            await sides[name].open()
        spent = dict.fromkeys(sides, 0.0)
        for start in range(0, TURNS, SLICE):
            for name in sorted(sides, reverse=start % (2 * SLICE) > 0):
                spent[name] += await play_slice(sides[name], start)
                await asyncio.sleep(1)  # so that neither pays for the other's tidying
    rates = {name: CHANNELS * TURNS / seconds for name, seconds in spent.items()}
    change = rates["this"] / rates["other"] - 1
    print(f"this {rates['this']:.0f} moves/s, the other {rates['other']:.0f}: {change:+.0%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", help="the other `hexhost` executable")
    asyncio.run(main(parser.parse_args().other))
