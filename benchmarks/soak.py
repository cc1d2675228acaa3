"""Kill the bot at random moments during rated games and tournaments, then audit what is left.

python -m benchmarks.soak [--kills 200]
"""

import argparse
import asyncio
import json
import tempfile
from collections import Counter
from contextlib import suppress
from itertools import pairwise
from random import Random

from tqdm import tqdm

from games.catalog import GAMES
from games.record import Record
from tests.support.loopback import new_id
from tests.support.process import Bot, Table, hosted, until

ENTRANTS = 7
EVENTS = [("tritium", "swiss"), ("trihex", "swiss"), ("tricouleur", "knockout")]


class Crowd:
    """People who play whenever they have been shown a board. They read the database to choose."""

    def __init__(self, bot: Bot, random: Random) -> None:
        self.bot, self.discord, self.random = bot, bot.discord, random
        self.tables = [(Table(bot.discord, game.seats), name) for name, game in GAMES.items()]
        self.hall = Table(bot.discord, ENTRANTS)
        self.shown_moves: list[tuple[int, int, str]] = []

    def record(self, match_id: int, game: str) -> Record:
        lines = self.bot.query("SELECT text FROM lines WHERE match_id = ? ORDER BY seq", match_id)
        ((options,),) = self.bot.query("SELECT options FROM matches WHERE id = ?", match_id)
        return Record(GAMES[game], json.loads(options), [text for (text,) in lines])

    def boards(self, channel_id: int) -> Counter[str]:
        return Counter(
            name for message in self.discord.public(channel_id) for name in message.files
        )

    async def be_busy(self) -> None:
        async def repeat(act, *arguments):
            while True:
                with suppress(TimeoutError):
                    await act(*arguments)
                await asyncio.sleep(0.02)

        challenges = (repeat(self.challenge, *table) for table in self.tables)
        await asyncio.gather(repeat(self.take_turns), repeat(self.organise), *challenges)

    async def challenge(self, table: Table, game: str) -> None:
        sql = "SELECT 1 FROM matches WHERE channel_id = ? AND status = 'live'"
        if not self.bot.query(sql, table.channel_id):
            if self.random.random() < 0.2:  # challenges cut short by a kill count towards the cap
                table.players = [new_id() for _ in table.players]
            await table.open(game, rated=True)

    async def organise(self) -> None:
        events = self.bot.query("SELECT status FROM tournaments ORDER BY id")
        if not events or events[-1] == ("finished",):
            game, system = EVENTS[len(events) % len(EVENTS)]
            await self.hall.ask(
                0, "tournament create", name="Soak", game=game, format=system, rated=True
            )
        elif events[-1] == ("signup",):
            await asyncio.gather(*(self.hall.ask(n, "tournament join") for n in range(ENTRANTS)))
            await self.hall.ask(0, "tournament start")

    async def take_turns(self) -> None:
        due = self.bot.query(
            "SELECT id, game, matches.channel_id, version, user_id FROM matches"
            " JOIN seats ON match_id = id AND number = turn WHERE matches.channel_id IS NOT NULL"
        )
        await asyncio.gather(*(self.take_turn(*row) for row in due))

    async def take_turn(self, match_id, game, channel_id, version, player) -> None:
        if f"{game}-{match_id}-{version}.png" not in self.boards(channel_id):
            return
        record = self.record(match_id, game)
        if len(record.lines) > 4 and self.random.random() < 0.25:
            question = await (await self.discord.slash(player, channel_id, "resign")).answer()
            if question.button("Resign"):
                await (await self.discord.click(player, question, "Resign")).answer()
            return
        state = record.replay()
        move = self.random.choice(state.legal_moves())
        move = self.random.choice(state.follow_ups(move) or [move])
        sent = await self.discord.slash(player, channel_id, "move", move=move)
        if (await sent.answer(lambda message: message.text != "Done.")).is_board:
            self.shown_moves.append((match_id, len(record.lines), move))


def audit(crowd: Crowd) -> dict[str, list]:
    """For each promise, the cases that break it."""
    query, hall = crowd.bot.query, crowd.discord.public(crowd.hall.channel_id)
    played = query("SELECT id, game, channel_id, version, seq FROM matches WHERE version > 0")
    records = {match_id: crowd.record(match_id, game) for match_id, game, *_ in played}
    for record in records.values():
        record.replay()  # raises at a move that was applied twice
    rated: dict[tuple, list] = {}
    for *who, before, after in query(
        "SELECT user_id, game, rating_before, rating_after FROM seats JOIN matches ON id = match_id"
        " WHERE rating_after ORDER BY ended_at"
    ):
        rated.setdefault(tuple(who), []).append((before, after))
    counts = {
        tuple(who): games for *who, games in query("SELECT user_id, game, games FROM ratings")
    }
    seatings = "SELECT tournament_id, round, value FROM pairings, json_each(players)"
    ((threaded, finished, rounds),) = query(
        "SELECT (SELECT count(*) FROM matches WHERE parent_id != channel_id),"
        " sum(status = 'finished'), sum(round) FROM tournaments"
    )
    return {
        "shown moves lost": [
            m for m in crowd.shown_moves if records[m[0]].lines[m[1] :][:1] != [m[2]]
        ],
        "logs out of step": [row for row in played if len(records[row[0]].lines) != row[4]],
        "boards missing or repeated": [
            (match_id, version)
            for match_id, game, channel_id, last, _ in played
            for version in range(1, last + 1)
            if crowd.boards(channel_id)[f"{game}-{match_id}-{version}.png"] != 1
        ],
        "ratings miscounted": [
            who
            for who, steps in rated.items()
            if counts[who] != len(steps) or any(a[1] != b[0] for a, b in pairwise(steps))
        ],
        "players paired twice": [seat for seat, n in Counter(query(seatings)).items() if n > 1],
        "games with no table": query(
            "SELECT id FROM matches WHERE competition = 'tournament'"
            " AND id NOT IN (SELECT match_id FROM pairings WHERE match_id)"
        ),
        "threads miscounted": [threaded] * (len(crowd.discord.threads) != threaded),
        "rounds misannounced": [rounds] * (sum(" begins" in m.text for m in hall) != rounds),
        "podiums miscounted": [finished] * (sum("🥇" in m.text for m in hall) != finished),
        "integrity": [row for row in query("PRAGMA integrity_check") if row != ("ok",)],
    }


async def soak(kills: int, seed: int) -> int:
    random = Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        async with hosted(folder, keep_files=False) as bot:
            crowd = Crowd(bot, random)
            for _ in tqdm(range(kills), disable=None):
                await bot.start()
                with suppress(TimeoutError):
                    await asyncio.wait_for(crowd.be_busy(), random.uniform(0.05, 2.5))
                await bot.stop()
            await bot.start()
            unsettled = "SELECT 1 FROM outbox UNION SELECT 1 FROM tournaments WHERE due_at = 0"
            await until(lambda: not bot.query(unsettled), seconds=120)
            broken = audit(crowd)
            ((games, lines, events),) = bot.query(
                "SELECT sum(status = 'over'), sum(seq),"
                " (SELECT sum(status = 'finished') FROM tournaments) FROM matches"
            )
    print(f"{kills} kills; {lines} lines logged; {games} games and {events} tournaments finished")
    for promise, cases in broken.items():
        print(f"{promise}: {len(cases)}", *cases[:5])
    return any(broken.values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    raise SystemExit(asyncio.run(soak(**vars(parser.parse_args()))))
