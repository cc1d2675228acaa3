"""A league of 500: how fast it answers, and how it makes its threads.

python -m benchmarks.league

The commands go to the installed bot, over sockets: while it opens the third season, while that is
played, and while it ends. The threads take hours, so they are counted in SimCord under a clock that
jumps. It exits with 1 if an answer took over 100 ms, or if the threads pass a limit of Discord's.
"""

import asyncio
import gc
import sys
import tempfile
from bisect import bisect_left
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random
from time import perf_counter, time

from benchmarks.stopwatch import FIRST_ID, Stopwatch
from bot.host.actor import Actor
from bot.host.competitions.leagues import organising, players
from bot.host.workers import Workers
from bot.store.rows.leagues import League
from tests.support import hosting
from tests.support.club import HOUR, MINUTE, open_club
from tests.support.community import Community
from tests.support.league import League as ClubLeague
from tests.support.loopback import GUILD
from tests.support.process import Bot, hosted, until

SIZE, PAST_SEASONS, SAMPLES = 500, 2, 20
MOST_NEW, WINDOW, MOST_OPEN = 50, 5 * MINUTE, 1000  # Discord's limits, as they are reported


def member(number: int) -> Actor:
    return hosting.member(FIRST_ID + number, GUILD, f"League player {number}", manager=not number)


async def fill(bot: Bot, channel_id: int, workers: Workers) -> None:
    """Every game of the past seasons is played."""
    async with hosting.open_venue(bot.database, workers, time() - HOUR) as venue:
        await (people := Community(GUILD, channel_id)).enter(venue)
        where = {"guild_id": GUILD, "channel_id": channel_id, "organiser_id": None}
        league = League(name="Big", game="tritium", options={}, clock="3d", language="en", **where)
        await organising.create(venue.host, member(0), league, people.place)
        await asyncio.gather(*(players.join(venue.host, member(n), 1) for n in range(1, SIZE + 1)))
        people.present = range(FIRST_ID, FIRST_ID + SIZE + 1)
        for season in range(1, PAST_SEASONS + 1):
            await organising.start_now(venue.host, member(0), 1, season)
            await people.settle(0)


async def look_around(watch: Stopwatch, number: int, when: str) -> None:
    shown = await watch.slash(number, "league standings", "Division", f"standings, {when}")
    assert shown.files
    await watch.slash(number, "league standings", "Final", f"past season, {when}", season=1)
    await watch.slash(number, "profile", "🏟️", f"profile, {when}")


async def while_busy(watch: Stopwatch, bot: Bot, label: str, done: str, when: str) -> None:
    """Press one of an organiser's buttons, and keep asking until all that follows is done."""
    shown = await watch.slash(0, "league standings", "Division", "standings, at rest")
    panel = await watch.click(0, shown, "More…", "Big", "More…")
    question = await watch.click(0, panel, label, "now?", "an organiser's button")
    await watch.click(0, question, "Confirm", "Done", "an organiser's button")
    began = perf_counter()
    for number in count(100):
        if bot.query(done) == [(1,)]:
            break
        await look_around(watch, number, when)
    print(f"{label}: done in {perf_counter() - began:.0f} s")


async def commands(folder: str, workers: Workers) -> bool:
    async with hosted(folder, keep_files=False) as bot:
        watch = Stopwatch(bot, bot.discord.add_channel())
        await fill(bot, watch.channel_id, workers)
        await bot.start()
        await until(lambda: bot.query("SELECT count(*) FROM outbox") == [(0,)])
        await asyncio.sleep(3)  # for its drawing process to start
        gc.disable()  # here, where the stand-in's pauses would be timed as the bot's
        opened = "SELECT phase = 'playing' AND due_at > 0 FROM leagues"
        await while_busy(watch, bot, "Start the season now", opened, "opening")
        for number in Random(1).sample(range(1, 100), SAMPLES):
            await look_around(watch, number, "at rest")
            await watch.slash(number, "help", "hexhost")
            question = await watch.slash(number, "league leave", "Leave")
            await watch.click(number, question, "Confirm", "You have left", "leave, confirmed")
            await watch.slash(number, "league join", "You are in")
        ended = "SELECT phase = 'waiting' FROM leagues WHERE id = 1"
        await while_busy(watch, bot, "End the season now", ended, "ending")
        await watch.slash(0, "league create", "is open", name="Small", game="trihex")
        gc.enable()
    return watch.report()


async def threads(folder: str, workers: Workers) -> bool:
    async with open_club(Path(folder, "threads.db"), workers) as club:
        club.check_limits = lambda: None  # it reads every thread, after each step
        league = await ClubLeague(club).create("tritium", SIZE)
        await league.manage("Start the season now")
        games, made = len(await club.host.read.matches.in_guild(club.guild.id, "live")), []
        threads = club.bot.get_channel(club.channel.id).guild._threads
        while len(made) < games:
            made += [club.time] * (len(threads) - len(made))
            await club.wait(league.pace / 2)
        idle = max(thread.auto_archive_duration for thread in threads.values()) * MINUTE

    def most_within(seconds: float) -> int:
        return max(n - bisect_left(made, at - seconds) for n, at in enumerate(made, 1))

    print(f"{games} threads in {(made[-1] - made[0]) / MINUTE:.0f} minutes")
    print(f"at most {most_within(WINDOW)} in {WINDOW // MINUTE} minutes, of {MOST_NEW} allowed")
    print(f"at most {most_within(idle)} too recent for Discord to archive, of {MOST_OPEN} allowed")
    return most_within(WINDOW) <= MOST_NEW and most_within(idle) <= MOST_OPEN


async def main() -> bool:
    with tempfile.TemporaryDirectory() as folder, closing(Workers()) as workers:
        return all([await commands(folder, workers), await threads(folder, workers)])


if __name__ == "__main__":
    sys.exit(0 if asyncio.run(main()) else 1)
