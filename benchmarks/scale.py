"""The installed bot on a big database, against one a tenth the size; and the cost of long games.

python -m benchmarks.scale
"""

import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from random import Random
from statistics import median
from time import perf_counter

from bot.host.core import Host
from bot.host.positions import position_after
from bot.host.timing.scheduler import Scheduler
from bot.host.workers import Workers
from bot.store import files
from bot.store.database import open_database
from games import referee
from games.catalog import GAMES
from games.record import Record
from tests.support import reference
from tests.support.loopback import GUILD
from tests.support.process import Bot, Table, hosted

LIVE, FINISHED = 10_000, 100_000
SAMPLES, LONG_GAME = 100, 300
TRITIUM = next(g for g in reference.games("tritium") if g["options"] == {"size": 5, "form": "long"})

# One server holds everything, the worst case. Each person has 4 games on, and 40 behind them.
FILL = """
CREATE TEMP TABLE numbers AS
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {live} + {finished})
    SELECT i, i > {finished} AS live FROM n;
INSERT INTO matches (id, guild_id, game, options, rules_version, clock, rated, created_at, status,
    channel_id, stranded, seq, version, turn, thinking, running_since, deadline, remind_at,
    ended_at, reason)
SELECT i, {guild}, 'tritium', '{{"size": 5, "form": "long"}}', 1, '3d', 1, {now},
    iif(live, 'live', 'over'), i, 0, iif(live, 30, {length}), 1, iif(live, 0, NULL), 0,
    iif(live, {now}, NULL), iif(live, {now} + 250000, NULL), iif(live, {now} + 200000, NULL),
    iif(live, NULL, {now}), iif(live, NULL, 'tritium-score') FROM numbers;
INSERT INTO seats (match_id, number, user_id, accepted, active, bank, moves, agrees, rank,
    guild_id)
SELECT i, number, 1 + (i + number) % {people}, 1, live, 250000, 15, 0, iif(live, NULL, 1 + number),
    {guild}
FROM numbers, (SELECT 0 AS number UNION SELECT 1);
INSERT INTO lines SELECT i, seq, text, seq % 2, 259200 FROM numbers CROSS JOIN script
WHERE seq < 30 OR NOT live;
INSERT INTO members (user_id, guild_id, name, username)
SELECT i, {guild}, 'Player ' || i, 'player' || i
FROM numbers WHERE i <= {people};
INSERT INTO ratings SELECT user_id, guild_id, 'tritium', 20 + user_id % 97 / 10.0, 4, 40, 0
FROM members;
"""


def fill(bot: Bot, live: int, finished: int) -> None:
    files.prepare(bot.database)
    lines = reference.record(TRITIUM).lines
    with closing(sqlite3.connect(bot.database)) as database:
        database.execute("CREATE TEMP TABLE script (seq, text)")
        database.executemany("INSERT INTO script VALUES (?, ?)", enumerate(lines))
        sizes = {"live": live, "finished": finished, "people": live // 2, "length": len(lines)}
        database.executescript(FILL.format(guild=GUILD, now=time.time(), **sizes))


async def timed(action) -> float:
    start = perf_counter()
    await action
    return 1000 * (perf_counter() - start)


async def measure(bot: Bot, live: int, finished: int) -> dict[str, float]:
    fill(bot, live, finished)
    for match_id in range(finished + 1, finished + 1 + live):
        bot.discord.add_channel(match_id)
    tables = []
    for match_id in range(finished + 1, finished + 1 + 8 * SAMPLES):
        tables.append(Table(bot.discord, channel_id=match_id))
        tables[-1].players = [1 + (match_id + seat) % (live // 2) for seat in (0, 1)]
    figures = {"ready, ms": await timed(bot.start())}
    move = reference.record(TRITIUM).lines[30]
    # Enough games to fill the cache of positions, so that the memory figure is its ceiling.
    figures["move, ms"] = median([await timed(table.move(0, move)) for table in tables])
    for command in ("games", "leaderboard"):
        waits = [await timed(table.ask(0, command)) for table in tables[:SAMPLES]]
        figures[f"/{command}, ms"] = median(waits)
    figures["memory, MB"] = bot.megabytes
    assert bot.query("SELECT count(*) FROM matches WHERE seq = 31") == [(len(tables),)]
    await bot.stop()
    async with open_database(bot.database) as database:
        scheduler = Scheduler(Host(database, Workers()))
        figures["tick, ms"] = median([await timed(scheduler.tick()) for _ in range(50 * SAMPLES)])
    return figures | {"database, MB": bot.database.stat().st_size / 1e6}


def long_record(name: str) -> Record:
    """A game of at least 300 lines. In Tricouleur, leaps keep the board from filling."""
    game = GAMES[name]
    for seed in range(10_000):
        random, state, lines = Random(seed), game.start(), []
        while not state.outcome and len(lines) < LONG_GAME:
            move = random.choice(state.legal_moves())
            line, state = state.apply(random.choice(state.follow_ups(move) or [move]))
            lines.append(line)
            for line, after in referee.automatic(state, random):
                lines.append(line)
                state = after
        if not state.outcome:
            return Record(game, {}, lines)
    raise LookupError(name)


async def long_game(bot: Bot) -> None:
    record, tables = long_record("tricouleur"), [Table(bot.discord) for _ in range(5)]
    await bot.start()
    early, late = [], []
    for table in tables:
        await table.open("tricouleur")
        waits = [await timed(table.move(n % 2, line)) for n, line in enumerate(record.lines)]
        early, late = early + waits[2:7], late + waits[-5:]
    assert bot.query("SELECT min(seq) FROM matches") == [(LONG_GAME,)]
    print(f"Tricouleur moves 3-7: {median(early):.1f} ms; moves 296-300: {median(late):.1f} ms")
    await bot.stop()
    async with open_database(bot.database) as database:
        match = await database.read.matches.get(1)
        cold = median([await timed(Host(database, Workers()).position(match)) for _ in range(20)])
    trihex = long_record("trihex")
    replay = median([await timed(asyncio.to_thread(position_after, trihex)) for _ in range(20)])
    print(f"300 turns, cold: Tricouleur from SQLite {cold:.0f} ms; TriHex replayed {replay:.0f} ms")


async def main() -> None:
    columns = []
    for share in (10, 1):
        with tempfile.TemporaryDirectory() as folder:
            async with hosted(folder, keep_files=False) as bot:
                columns.append(await measure(bot, LIVE // share, FINISHED // share))
    print(f"{'':18}{'a tenth':>9}{'full':>9}{'ratio':>7}")
    for name, small in columns[0].items():
        print(f"{name:18}{small:9.2f}{columns[1][name]:9.2f}{columns[1][name] / small:7.2f}")
    with tempfile.TemporaryDirectory() as folder:
        async with hosted(folder, keep_files=False) as bot:
            await long_game(bot)


if __name__ == "__main__":
    asyncio.run(main())
