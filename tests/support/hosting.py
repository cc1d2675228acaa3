"""A host with no front end, on real SQLite, under a clock that tests move."""

import asyncio
from contextlib import asynccontextmanager
from random import Random

from bot.host.core import Host, Place
from bot.host.matches import challenges, play
from bot.host.notices import Update
from bot.runtime.timekeeping import Timekeeper
from bot.store.database import open_database
from bot.store.rows.people import Member, Rights
from bot.store.rows.tournaments import Tournament

GUILD, HERE = 1, Place(10, 10)


def member(user_id, guild_id=GUILD, **rights):
    name = f"P{user_id}"
    return Member(
        user_id=user_id, guild_id=guild_id, name=name, username=name, rights=Rights(**rights)
    )


ADA, BEN, CLEO, BOSS = member(1), member(2), member(3), member(9, manager=True)


def plan(**changes):
    where = {"guild_id": GUILD, "channel_id": HERE.channel_id, "organiser_id": BOSS.user_id}
    terms = {"game": "tritium", "options": {}, "clock": "1h", "rated": False, "language": "en"}
    return Tournament(**where | terms | {"name": "Cup", "format": "swiss", "capacity": 8} | changes)


class Venue:
    def __init__(self, database, workers):
        self.time = 1_800_000_000.0
        self.host = Host(database, workers, lambda: self.time, Random(7))
        self.keeper = Timekeeper(self.host)

    async def match(self, match_id=1):
        return await self.host.read.matches.get(match_id)

    async def start(self, game="tritium", clock="1h", place=None, others=(BEN,), **more):
        """Ada moves first. By default the game has no channel."""
        terms = challenges.Terms(game, more.pop("options", {}), clock, more.pop("rated", False))
        made = await challenges.challenge(
            self.host, place, ADA, terms, invited=others, first="me", **more
        )
        for other in others:
            made = await challenges.accept(self.host, made.id, other, None)
        return made.match if isinstance(made, Update) else made

    async def move(self, text, match_id=1):
        match = await self.match(match_id)
        return await play.move(self.host, match, match.on_turn.user_id, text)

    async def wait(self, seconds):
        self.time += seconds
        await self.keeper.tick()

    async def until(self, condition):
        """Wait for a commit that makes an async condition true."""
        committed = asyncio.Event()
        unsubscribe = self.host.subscribe(lambda _: committed.set())
        async with asyncio.timeout(30):
            while not (result := await condition()):
                await committed.wait()
                committed.clear()
        unsubscribe()
        return result


@asynccontextmanager
async def open_venue(path, workers):
    async with open_database(path) as database:
        venue = Venue(database, workers)
        await venue.keeper.recover()
        await venue.wait(0)
        venue.keeper.jobs.open()
        try:
            yield venue
        finally:
            await venue.keeper.jobs.close()
