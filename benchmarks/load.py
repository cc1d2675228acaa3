"""The installed bot over real sockets: throughput, latency, and behaviour past capacity.

python -m benchmarks.load [--realistic] [--hexhost PATH]
                          [lone] [steady] [mixed] [flood] [blitz] [workers]
"""

import argparse
import asyncio
import tempfile
from itertools import cycle, islice
from random import Random
from time import perf_counter

from games import referee
from games.catalog import GAMES
from games.record import Record
from tests.support import reference
from tests.support.process import Bot, Table, hosted, until
from tests.support.routes import ACK_LIMIT

CHANNELS, TURNS, IN_FLIGHT = 100, 30, 20
FLOOD = 1500
BLITZ_GAMES, BLITZ_THOUGHT = 32, 0.5  # seconds
HARD_GAMES, HARD_SECONDS = 30, 90
PATIENCE = 300  # seconds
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
        self.busy = self.late = 0

    async def open(self, **terms: object) -> None:
        room = asyncio.Semaphore(IN_FLIGHT)

        async def open_one(table: Table, game: dict) -> None:
            async with room:
                await table.open(game["game"], **game["options"], **terms)

        await asyncio.gather(*(open_one(*pair) for pair in self.games))

    async def play(self, turns: int, in_flight: int, pause: float = 0) -> str:
        room = asyncio.Semaphore(in_flight)

        async def play_one(table: Table, game: dict) -> None:
            for seat, move in reference.turns(game)[:turns]:
                async with room:
                    sent = await table.slash(seat, "move", move=move)
                    await asyncio.wait([sent.acknowledged], timeout=ACK_LIMIT + 1)
                    if not sent.acknowledged.done():  # no answer can come now
                        self.late += 1
                        return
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
            + f"; {self.late} not acknowledged in time"
            * bool(self.late)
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
    games = Games(bot, 4 if bot.discord.realistic else 20)  # or it would take seven minutes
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
    await until(lambda: not bot.query("SELECT 1 FROM outbox"), PATIENCE)
    ((saved,),) = bot.query("SELECT count(*) FROM lines")
    return (
        f"{figures}; {saved} played, {games.busy} told busy, {FLOOD - saved - games.busy} dropped"
    )


async def blitz(bot: Bot) -> str:
    games = Games(bot, BLITZ_GAMES)

    def untidy() -> str:
        old = [board for table, _ in games.games for board in table.boards[:-1]]
        return f"{sum(bool(board.buttons) for board in old)} of {len(old)}"

    await bot.start()
    await games.open(clock="1m+2s")
    figures = await games.play(TURNS, BLITZ_GAMES, pause=BLITZ_THOUGHT)
    at_the_end = untidy()
    await asyncio.sleep(5)
    return (
        f"{figures}; old boards with buttons: {at_the_end} at the end, {untidy()} 5 s later;"
        f" {bot.discord.statuses[429]} answers of 429"
    )


async def hurry_the_computer(bot: Bot, table: Table, random: Random, replies: list[float]) -> None:
    """Reply at once, game after game. Times the computer from a move to the board of its own."""
    shown = bot.discord.messages.shown_at
    latest = "SELECT id, version, status FROM matches WHERE channel_id = ? ORDER BY id DESC LIMIT 1"
    while True:
        ((match_id, version, status),) = bot.query(latest, table.channel_id)
        if status != "live":
            await table.open("tritium", computer="hard")
            continue
        lines = bot.query("SELECT text FROM lines WHERE match_id = ? ORDER BY seq", match_id)
        state = Record(GAMES["tritium"], {}, [text for (text,) in lines]).replay()
        move = random.choice(state.legal_moves())
        sent = await table.slash(0, "move", move=move)
        after = referee.settled(state.play(move), random)
        if after.outcome or after.turn == state.turn:  # the computer has no move to make
            await sent.answer(lambda message: message.is_board, PATIENCE)
            continue
        reply = f"tritium-{match_id}-{version + 2}.png"
        await until(lambda: reply in shown, PATIENCE)  # noqa: B023
        replies.append(shown[reply] - sent.sent_at)


async def time_a_hint(table: Table) -> float:
    sent = await table.slash(0, "hint")
    await sent.answer(lambda message: message.button("Play it"), PATIENCE)
    return perf_counter() - sent.sent_at


async def time_a_pairing(hall: Table) -> float:
    sent = await hall.slash(0, "tournament start")
    posts = hall.discord.messages[hall.channel_id]
    await until(lambda: any(" begins" in message.text for message in posts), PATIENCE)
    return perf_counter() - sent.sent_at


async def time_a_gif(table: Table) -> float:
    sent = await table.discord.click(table.players[0], await table.ask(0, "replay"), "GIF")
    await sent.answer(lambda message: any(n.endswith(".gif") for n in message.files), PATIENCE)
    return perf_counter() - sent.sent_at


async def workers(bot: Bot) -> str:
    """A hint, a pairing and a GIF are asked for together, once the computer has a backlog."""
    discord, filmed, random = bot.discord, Games(bot, 1), Random(1)
    hinted, *alone = [Table(discord, seats=1) for _ in range(1 + HARD_GAMES)]
    hall, replies = Table(discord, seats=8), []
    await bot.start()
    await filmed.open()
    await filmed.play(999, 1)
    await asyncio.gather(*(table.open("tritium", computer="hard") for table in (hinted, *alone)))
    await hall.ask(0, "tournament create", name="Load", game="tritium")
    await asyncio.gather(*(hall.ask(seat, "tournament join") for seat in range(8)))
    async with asyncio.TaskGroup() as tasks:
        playing = [tasks.create_task(hurry_the_computer(bot, t, random, replies)) for t in alone]
        long_enough = tasks.create_task(asyncio.sleep(HARD_SECONDS))
        await asyncio.sleep(10)
        hint, pairing, gif = await asyncio.gather(
            time_a_hint(hinted), time_a_pairing(hall), time_a_gif(filmed.games[0][0])
        )
        await long_enough
        for task in playing:
            task.cancel()
    return (
        f"hint {hint:.1f} s, pairing {pairing:.1f} s, GIF {gif:.1f} s; {len(replies)} replies by"
        f" the computer, p50 {percentile(replies, 0.5)}, p95 {percentile(replies, 0.95)}"
    )


SCENARIOS = {each.__name__: each for each in (lone, steady, mixed, flood, blitz, workers)}


async def main(names: list[str], realistic: bool, hexhost: str | None) -> None:
    for name in names or SCENARIOS:
        options = {"keep_files": False, "realistic": realistic or name == "blitz"}
        with tempfile.TemporaryDirectory() as folder:
            async with hosted(folder, hexhost, **options) as bot:
                print(f"{name}: {await SCENARIOS[name](bot)}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    parser.add_argument(
        "--realistic", action="store_true", help="with latency and rate limits, as blitz always is"
    )
    parser.add_argument("--hexhost", metavar="PATH", help="another installation's executable")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(SCENARIOS):
        parser.error(f"no such scenario: {', '.join(sorted(unknown))}")
    asyncio.run(main(**vars(arguments)))
