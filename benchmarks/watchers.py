"""500 watchers of one game: how soon each has a move, and what they cost the installed bot.

python -m benchmarks.watchers
"""

import asyncio
import re
import tempfile
from time import perf_counter

import aiohttp

from benchmarks.load import LONG_ENOUGH, percentile
from tests.support import reference
from tests.support.browser import serve_page
from tests.support.process import Bot, Table, hosted

WATCHERS, MOVES, PAUSE = 500, 30, 0.5
LOOKS = [f"language={lang}&theme={theme}" for lang in ("en", "fr") for theme in ("dark", "light")]


def resident_megabytes(bot: Bot) -> float:
    return sum(map(int, re.findall(r"VmRSS:\s+(\d+)", "".join(bot.family.values())))) / 1024


async def next_board(socket: aiohttp.ClientWebSocketResponse) -> tuple[float, int]:
    """When the whole picture had come, and a mark of it. Parsing would only slow the others."""
    while (start := (message := await socket.receive_str()).find('"picture"')) < 0:
        pass
    return perf_counter(), hash(message[start : start + 4000])


async def measure(bot: Bot, looks: list[str]) -> str:
    origin, table, game = serve_page(bot, prefix=""), Table(bot.discord), LONG_ENOUGH[0]
    await bot.start()
    await table.open(game["game"], **game["options"])
    path = re.search(r"watch/[\w-]+", (await table.ask(0, "open")).text)[0]
    await asyncio.sleep(2)  # for the drawing process to start
    before, peak, waits = resident_megabytes(bot), 0.0, []
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as client:
        sockets = [
            await client.ws_connect(
                f"{origin}/api/{path}/socket?{looks[n % len(looks)]}", origin=origin
            )
            for n in range(WATCHERS)
        ]
        await asyncio.gather(*map(next_board, sockets))
        for seat, move in reference.turns(game)[:MOVES]:
            await asyncio.sleep(PAUSE)
            arriving = asyncio.gather(*map(next_board, sockets))
            sent = await table.slash(seat, "move", move=move)
            arrivals = await arriving
            assert len({mark for _, mark in arrivals}) <= len(looks)
            waits += [at - sent.sent_at for at, _ in arrivals]
            peak = max(peak, resident_megabytes(bot))
    return (
        f"{WATCHERS} watchers in {len(looks)} look(s), {MOVES} moves: p50 {percentile(waits, 0.5)},"
        f" p99 {percentile(waits, 0.99)}; {peak - before:.0f} MB added"
    )


async def main() -> None:
    for looks in (LOOKS[:1], LOOKS):
        with tempfile.TemporaryDirectory() as folder:
            async with hosted(folder, keep_files=False) as bot:
                print(await measure(bot, looks), flush=True)


if __name__ == "__main__":
    asyncio.run(main())
