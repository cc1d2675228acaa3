"""The processor time of an earlier position in a long game, and of a write among many games.

python -m benchmarks.page_costs
"""

import asyncio
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from bot.host.matches import seating
from bot.host.study import exploring
from bot.host.workers import Workers
from games.catalog import GAMES
from tests.support.hosting import ADA
from tests.support.page import Page, open_page

TURNS, TABS, GAMES_IN_PLAY, TIMES = 3000, 10, 500, 21


async def earlier_positions(page: Page) -> None:
    """Tricouleur, with jumps that capture nothing, so that the game does not end."""
    host, random = page.host, Random(1)
    match = await page.venue.start("tricouleur", options={"stall": "off"})
    state = GAMES["tricouleur"].start(match.options)
    while match.seq < TURNS:
        jumps = [move for move in state.legal_moves() if "^" in move]
        line, after = state.apply(f"{random.choice(jumps)},pass")
        if after.scores == state.scores and not after.outcome:
            state, match = after, (await page.venue.move(line, match.id)).match
    late = TURNS - 2 * TIMES
    for turn, times in ((late, 1), (30, TIMES), (300, TIMES), (late, TIMES)):
        costs = []
        for seq in range(turn, turn + times):
            began = process_time()
            await exploring.earlier(host, ADA, match, seq)
            costs.append(process_time() - began)
        first = ", the first that is asked for" * (times == 1)
        print(f"position at turn {turn}{first}: {1000 * median(costs):.1f} ms")


async def writes(page: Page) -> None:
    seating.MOST_GAMES = 2 * GAMES_IN_PLAY  # as tournaments can bring, which have no limit
    cookie = await page.sign_in(ADA)
    for more in (0, GAMES_IN_PLAY):
        for _ in range(more):
            await page.venue.start(clock="3d")
        costs, tabs = [], [await page.follow("game/1", cookie) for _ in range(TABS)]
        for confirm in (False, True) * TIMES:
            page.venue.time += 1
            began = process_time()
            await page.call("api/settings", {"confirm": confirm}, cookie)
            for tab in tabs:
                while (await tab.receive_json()).get("own", {}).get("confirm") != confirm:
                    pass
            costs.append(process_time() - began)
        await asyncio.gather(*(tab.close() for tab in tabs))
        print(f"a write, with {TABS} tabs and {more or 1} games: {1000 * median(costs):.0f} ms")


async def main() -> None:
    for measure in (earlier_positions, writes):
        with tempfile.TemporaryDirectory() as folder, closing(Workers()) as workers:
            async with open_page(Path(folder), workers) as page:
                await measure(page)


if __name__ == "__main__":
    asyncio.run(main())
