"""A host with no front end, on real SQLite, under a clock that tests move."""

import asyncio
from contextlib import asynccontextmanager
from random import Random

from bot.host.actor import SYSTEM, Actor, Membership, Rights, System
from bot.host.core import Host
from bot.host.directory import Directory, Place, Unavailable
from bot.host.matches import challenges, play, progress, threads
from bot.host.matches.notices import NewThread, Update
from bot.host.matches.terms import Terms
from bot.host.operations import operation
from bot.runtime.timekeeping import Timekeeper
from bot.store.rows.audiences import Audience
from bot.store.rows.people import Member
from bot.store.rows.tournaments import Tournament
from tests.support.databases import open_quickly

GUILD = 1


def channel(channel_id, guild_id=GUILD, **more):
    """A text channel that everyone in its server can see."""
    audience = Audience(channel_id=channel_id, guild_id=guild_id, roles=[guild_id])
    facts = {"guild_id": guild_id, "channel_id": channel_id, "parent_id": channel_id}
    return Place(**facts | {"audience": audience} | more)


HERE = channel(10)


def member(user_id, guild_id=GUILD, name=None, **rights):
    """Someone as they act from Discord, in that server."""
    name = name or f"P{user_id}"
    named = Member(user_id=user_id, guild_id=guild_id, name=name, username=name)
    return Actor(user_id, Membership(named, Rights(**rights)))


def names(*actors):
    return [actor.membership.member for actor in actors]


ADA, BEN, CLEO, BOSS = member(1), member(2), member(3), member(9, manager=True)


def plan(**changes):
    where = {"guild_id": GUILD, "channel_id": HERE.channel_id, "organiser_id": BOSS.user_id}
    terms = {"game": "tritium", "options": {}, "clock": "1h", "rated": False, "language": "en"}
    return Tournament(**where | terms | {"name": "Cup", "format": "swiss", "capacity": 8} | changes)


class Roster(Directory):
    """Everyone is in every server and can see every channel, until a test says otherwise."""

    def __init__(self):
        super().__init__()
        self.gone, self.out = set(), False

    async def look_up(self, guild_id, user_id):
        if self.out:
            raise Unavailable
        return None if user_id in self.gone else member(user_id, guild_id).membership

    async def place(self, guild_id, channel_id):
        return channel(channel_id, guild_id)

    async def can_see(self, membership, channel_id):
        return True


@operation
async def _concede(host, system: System, match_id, seat):
    async with host.change(system) as change:
        match = await change.matches.get(match_id)
        await progress.resign(change, match, match.seats[seat])


class Venue:
    def __init__(self, database, workers, time):
        self.time = time
        self.host = Host(database, workers, lambda: self.time, Random(7))
        self.roster = self.host.directory = Roster()
        self.keeper = Timekeeper(self.host)

    async def match(self, match_id=1):
        return await self.host.read.matches.get(match_id)

    async def start(self, game="tritium", clock="1h", place=None, others=(BEN,), **more):
        """Ada moves first. By default the game has no channel."""
        terms = Terms(game, more.pop("options", {}), clock, more.pop("rated", False))
        made = await challenges.challenge(
            self.host, ADA, place, terms, invited=names(*others), first="me", **more
        )
        for other in others:
            made = await challenges.accept(self.host, other, made)
        return made.match if isinstance(made, Update) else made

    async def move(self, text, match_id=1):
        match = await self.match(match_id)
        player = member(match.on_turn.user_id, match.on_turn.guild_id)
        result = await play.move(self.host, player, match, text)
        if isinstance(result, play.Unconfirmed):
            return await play.move(self.host, player, match, result.move, "confirmed")
        return result

    async def resign(self, user_id, match_id=1):
        match = await self.match(match_id)
        return await play.resign(self.host, member(user_id, match.seat_of(user_id).guild_id), match)

    async def concede(self, seat, match_id=1):
        """For the computer, which would not."""
        await _concede(self.host, SYSTEM, match_id, seat)

    async def make_thread(self, match_id):
        notice = NewThread(subject=match_id)
        await threads.thread_made(self.host, SYSTEM, notice, 1000 + match_id, HERE.audience)

    async def wait(self, seconds):
        self.time += seconds
        await self.keeper.tick()

    async def run_jobs(self):
        """For a test that has closed the venue's own jobs, so that it knows when they are done."""
        host = self.host
        while due := [job for f in host.features for job in (await f.jobs(host)).values()]:
            for job in due:
                await job()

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
async def open_venue(path, workers, time=1_800_000_000.0):
    async with open_quickly(path) as database:
        venue = Venue(database, workers, time)
        venue.path = path
        await venue.keeper.recover()
        await venue.wait(0)
        venue.keeper.jobs.open()
        try:
            yield venue
        finally:
            await venue.keeper.jobs.close()
