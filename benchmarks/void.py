"""Moves while a moderator voids a person's games, in a server with 100,000 rated ones.

python -m benchmarks.void

It runs the installed bot, over sockets. No game has a stored rating beforehand, so the recount has
to write every one, which is its worst case. It exits with 1 if any answer took over 100 ms.
"""

import asyncio
import gc
import sqlite3
import sys
import tempfile
from contextlib import closing
from random import Random
from time import perf_counter

from benchmarks.stopwatch import FIRST_ID, Stopwatch
from bot.store import files
from bot.store.rows.matches import Match, Seat
from games.catalog import GAMES
from tests.support.loopback import GUILD
from tests.support.process import Bot, Table, hosted

GAMES_PLAYED, PEOPLE, CHEATS_SHARE, AT_REST = 100_000, 2000, 0.05, 100
CHEAT = FIRST_ID + 1


def fill(bot: Bot) -> None:
    files.prepare(bot.database)
    random, people = Random(1), range(CHEAT + 1, CHEAT + PEOPLE)
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.executemany(
            "INSERT INTO members (user_id, guild_id, name, username) VALUES (?1, ?2, ?1, ?1)",
            [(user_id, GUILD) for user_id in (CHEAT, *people)],
        )
        for number in range(1, GAMES_PLAYED + 1):
            match = {"id": number, "ended_at": number, "guild_id": GUILD}
            _insert(database, Match(**match, **_TERMS))
            pair = random.sample(people, 2)
            pair[0] = CHEAT if random.random() < CHEATS_SHARE else pair[0]
            for seat, user_id in enumerate(pair):
                facts = {"user_id": user_id, "guild_id": GUILD, "rank": seat + 1, "active": False}
                _insert(
                    database,
                    Seat(match_id=number, number=seat, moves=random.randrange(5, 40), **facts),
                )


def _insert(database: sqlite3.Connection, row: Match | Seat) -> None:
    values = [getattr(row, column) for column in row.columns()]
    columns, marks = ", ".join(row.columns()), ", ".join("?" * len(values))
    sql = f"INSERT INTO {row.table} ({columns}) VALUES ({marks})"
    database.execute(sql, ["{}" if value == {} else value for value in values])


_TERMS = {
    "game": "tritium",
    "options": {},
    "rules_version": 1,
    "clock": "3d",
    "rated": True,
    "created_at": 0,
    "status": "over",
}


async def moves(bot: Bot, watch: Stopwatch):
    """Each step makes one move, with the label that it is sent."""
    random, label = Random(2), (yield)
    while True:
        table, game = Table(bot.discord), GAMES["tritium"]
        table.players = [FIRST_ID + 2, FIRST_ID + 3]
        await table.open("tritium")
        state = game.start(game.hosted({}))
        for _ in range(20):
            move = random.choice(state.legal_moves())
            press = table.slash(state.turn, "move", move=move)
            await watch.time(label, press, "")
            state, label = state.play(move), (yield)


async def main() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        async with hosted(folder, keep_files=False) as bot:
            watch = Stopwatch(bot, bot.discord.add_channel())
            fill(bot)
            await bot.start()
            gc.disable()  # here, where the stand-in's pauses would be timed as the bot's
            await anext(mover := moves(bot, watch))
            for _ in range(AT_REST):
                await mover.asend("move, at rest")
            question = await watch.slash(0, "moderate void", "Void all", player=CHEAT)
            print(question.text.partition("?")[0])
            await asyncio.gather(
                watch.click(0, question, "Confirm", "are void", "void, confirmed"),
                mover.asend("move, during the void"),
            )
            began = perf_counter()
            while bot.query("SELECT 1 FROM recounts"):
                await mover.asend("move, recounting")
            print(f"The recount took {perf_counter() - began:.0f} s")
            assert bot.query("SELECT count(*) FROM ratings") == [(PEOPLE - 1,)]
    return watch.report()


if __name__ == "__main__":
    sys.exit(0 if asyncio.run(main()) else 1)
