"""The installed bot over real sockets: throughput, latency, and behaviour past capacity.

python -m benchmarks.load [lone] [steady] [mixed] [flood]
"""

import asyncio
import sys
import tempfile
from itertools import cycle, islice
from time import perf_counter

from tests.support import reference
from tests.support.process import Bot, Table, hosted, until

CHANNELS, TURNS, IN_FLIGHT = 100, 30, 20
FLOOD = 1500
LONG_ENOUGH = [
    game
    for name, size in (("tritium", 5), ("tricouleur", 8))
    for game in reference.games(name)
    if game["options"]["size"] == size and len(reference.turns(game)) > TURNS
]


def percentile(seconds: list[float], share: float) -> str:
    return f"{1000 * sorted(seconds)[min(len(seconds) - 1, int(share * len(seconds)))]:.0f} ms"


class Games:
    """Default-size Tritium and Tricouleur reference games, half of each, one in each channel."""

    def __init__(self, bot: Bot, count: int) -> None:
        kinds = [
            cycle(g for g in LONG_ENOUGH if g["game"] == name) for name in ("tritium", "tricouleur")
        ]
        self.games = [(Table(bot.discord), next(kind)) for kind in islice(cycle(kinds), count)]
        self.waits: list[float] = []
        self.acks: list[float] = []
        self.busy = 0

    async def open(self) -> None:
        for table, game in self.games:
            await table.open(game["game"], **game["options"])

    async def play(self, turns: int, in_flight: int, pause: float = 0) -> str:
        room = asyncio.Semaphore(in_flight)

        async def play_one(table: Table, game: dict) -> None:
            for seat, move in reference.turns(game)[:turns]:
                async with room:
                    sent = await table.slash(seat, "move", move=move)
                    answer = await sent.answer(lambda message: message.text != "Done.", seconds=120)
                    self.waits.append(perf_counter() - sent.sent_at)
                    self.acks.append(sent.ack_seconds)
                    self.busy += "too busy" in answer.text
                    assert answer.is_board or "too busy" in answer.text, answer.text
                    await asyncio.sleep(pause)

        start = perf_counter()
        await asyncio.gather(*(play_one(*pair) for pair in self.games))
        rate = (len(self.waits) - self.busy) / (perf_counter() - start)
        return (
            f"{len(self.waits)} moves, {rate:.0f} a second;"
            f" board p50 {percentile(self.waits, 0.5)}, p99 {percentile(self.waits, 0.99)};"
            f" slowest acknowledgement {percentile(self.acks, 1)}"
        )


async def play_the_computer(table: Table) -> None:
    await table.open("tritium", computer="hard")
    while True:
        asked = await table.slash(0, "move", focused="move", move="")
        if choices := (await asked.acknowledged)["data"]["choices"]:
            await table.move(0, choices[0]["value"])
        await asyncio.sleep(0.5)


async def make_gifs(bot: Bot, channel_id: int, made: list) -> None:
    while True:
        watcher = Table(
            bot.discord, 1, channel_id
        )  # a new person each time, to get past the throttle
        pressed = await bot.discord.click(watcher.players[0], await watcher.ask(0, "replay"), "GIF")
        made.append(await pressed.answer(lambda message: message.files, seconds=120))


async def lone(bot: Bot) -> str:
    games = Games(bot, 20)
    await bot.start()
    await games.open()
    return await games.play(TURNS, in_flight=1, pause=0.02)


async def steady(bot: Bot) -> str:
    games = Games(bot, CHANNELS)
    await bot.start()
    await games.open()
    return f"{await games.play(TURNS, IN_FLIGHT)}; {bot.megabytes:.0f} MB"


async def mixed(bot: Bot) -> str:
    games, filmed, made = Games(bot, CHANNELS), Games(bot, 1), []
    alone = [Table(bot.discord, seats=1) for _ in range(3)]
    await bot.start()
    for each in (filmed, games):
        await each.open()
    await filmed.play(999, 1)
    others = asyncio.gather(
        make_gifs(bot, filmed.games[0][0].channel_id, made), *map(play_the_computer, alone)
    )
    figures = await games.play(TURNS, IN_FLIGHT)
    others.cancel()
    await asyncio.wait([others])
    assert isinstance(others.exception(), asyncio.CancelledError)
    ((replies,),) = bot.query("SELECT sum(moves) FROM seats WHERE computer IS NOT NULL")
    return f"{figures}; meanwhile {len(made)} GIFs and {replies} computer moves"


async def flood(bot: Bot) -> str:
    games = Games(bot, FLOOD)
    await bot.start()
    await games.open()
    figures = await games.play(1, FLOOD)
    await until(lambda: not bot.query("SELECT 1 FROM outbox"))
    ((saved,),) = bot.query("SELECT count(*) FROM lines")
    return (
        f"{figures}; {saved} played, {games.busy} told busy, {FLOOD - saved - games.busy} dropped"
    )


async def main(names: list[str]) -> None:
    for scenario in (lone, steady, mixed, flood):
        if scenario.__name__ in names or not names:
            with tempfile.TemporaryDirectory() as folder:
                async with hosted(folder, keep_files=False) as bot:
                    print(f"{scenario.__name__}: {await scenario(bot)}", flush=True)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
