"""Every command on a ladder of 1,000: the installed bot, over sockets, against the stand-in.

python -m benchmarks.ladder

A time runs from the press to the whole answer, with any picture. It exits with 1 if any answer
took over 100 ms.
"""

import asyncio
import gc
import sys
import tempfile
from contextlib import closing
from random import Random

from benchmarks.stopwatch import FIRST_ID, Stopwatch
from bot.host.actor import SYSTEM, Actor
from bot.host.competitions.ladders import organising, players, seasons
from bot.host.core import Host
from bot.host.matches import play
from bot.host.workers import Workers
from bot.store.database import open_database
from bot.store.rows.ladders import Ladder
from tests.support import hosting
from tests.support.loopback import GUILD
from tests.support.process import Bot, hosted, until

SIZE, SEASONS, SAMPLES = 1000, 5, 40
LADDERS = {"Pairs": "tritium", "Threes": "trihex"}


def member(place: int, manager: bool = False) -> Actor:
    return hosting.member(FIRST_ID + place, GUILD, f"Ladder player {place}", manager=manager)


async def fill(bot: Bot, channel_id: int) -> None:
    """Each ladder has past seasons, and a hundred games on, and a hundred just ended."""
    async with open_database(bot.database) as database:
        with closing(Workers()) as workers:
            host = Host(database, workers)
            host.directory = hosting.Roster()
            for name, game in LADDERS.items():
                where = {"guild_id": GUILD, "channel_id": channel_id, "organiser_id": None}
                terms = {"game": game, "options": {}, "clock": "3d", "season_days": 30}
                ladder = Ladder(name=name, language="en", **where, **terms)
                await organising.create(
                    host, member(0, manager=True), ladder, hosting.channel(channel_id, GUILD)
                )
                await asyncio.gather(
                    *(players.join(host, member(n), ladder.id) for n in range(1, SIZE + 1))
                )
                for _ in range(SEASONS):
                    async with host.change(SYSTEM) as change:
                        await seasons.finish(change, ladder)
                for place in range(5, SIZE + 1, 5):
                    match = await players.challenge(
                        host, member(place), ladder.id, FIRST_ID + place - 1
                    )
                    if place % 10:
                        for seat in match.seats[1:]:
                            await play.resign(host, member(seat.user_id - FIRST_ID), match)


async def measure(watch: Stopwatch) -> None:
    """Each sample is another player's, anywhere on either ladder."""
    places = Random(1).sample(range(23, SIZE - 30, 10), SAMPLES)
    for number, place in enumerate(places):
        which = {"ladder": list(LADDERS)[number % 2]}
        shown = await watch.slash(place, "ladder standings", "You are in place", **which)
        assert shown.files
        await watch.click(place, shown, "Next", "You are in place", "standings, Next")
        past = {"label": "standings, past season", "season": 1 + number % SEASONS}
        await watch.slash(place, "ladder standings", "Final places", **past, **which)
        await watch.slash(place, "profile", "🪜")
        await watch.slash(place, "ladder challenge", "is on", player=FIRST_ID + place - 1, **which)
        question = await watch.slash(place, "ladder leave", "Leave", **which)
        await watch.click(place, question, "Confirm", "You have left", "leave, confirmed")
        await watch.slash(place, "ladder join", f"place {SIZE}", **which)
    for place, name in enumerate(LADDERS, 1):
        await watch.slash(place, "ladder move", "carries on", ladder=name)
        question = await watch.slash(place, "ladder close", "Close", ladder=name)
        await watch.click(place, question, "Confirm", "is closed", "close, confirmed")
        await watch.slash(place, "ladder create", "is open", name=name, game=LADDERS[name])


async def main() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        async with hosted(folder, keep_files=False) as bot:
            watch = Stopwatch(bot, bot.discord.add_channel())
            await fill(bot, watch.channel_id)
            await bot.start()
            await until(lambda: bot.query("SELECT count(*) FROM outbox") == [(0,)], 300)
            gc.disable()  # here, where the stand-in's pauses would be timed as the bot's
            await measure(watch)
    return watch.report()


if __name__ == "__main__":
    sys.exit(0 if asyncio.run(main()) else 1)
