"""How many seeks become a game within a day, and how soon a seek is answered in a crowded pool.

python -m benchmarks.seeks [--weeks 12] [--seed 1] [shares] [times]

Both parts run the real host on SQLite, with no front end and a clock that the benchmark moves.

`shares` has 50 servers of 6 people. Its model is a guess, which was fixed before the first run:

- Each person seeks once a week on average, at any hour (Poisson), and draws new terms each time.
- The three games are equally likely. Each option of the board is left alone 70 % of the time, and
  is otherwise any of its other values. The clock is drawn from `CLOCKS`, where 15 % are fast.
  30 % of seeks are rated. 15 % ask to move first, and 5 % not to.
- With the pool, every server has turned it on, and every seek is `anywhere`.
- With near matches, someone who is left waiting alone takes the first one that they are shown, at
  once, if it has their pace (fast or slow), whatever else differs.
- Nobody browses /games, accepts a seek that they see in their channel, keeps a standing seek or
  cancels. A seek waits until it lapses. A game is resigned as soon as it starts.

Every set-up gets the same seeks. Those of a first week and a last day are made but not counted.

`times` has 10,000 seeks waiting, each with a clock of its own, as equal ones would have met. The
directory answers at once, so Discord's look-ups are not in the times.
"""

import argparse
import asyncio
import tempfile
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from bot.host.actor import SYSTEM, Actor
from bot.host.matches import challenges, notices, seeks
from bot.host.matches.terms import Terms, is_unhurried, new_match
from bot.host.people import settings
from bot.host.timing.durations import DAY, HOUR, MINUTE
from bot.host.workers import Workers
from bot.store.rows.matches import First, Match, Seat
from games.catalog import GAMES
from tests.support.hosting import Venue, channel, member, open_venue

SERVERS, PEOPLE, WEEK = 50, 6, 7 * DAY
FAST = {"10m+30s": 8, "20m+1m": 4, "2m": 3}
CLOCKS = {"3d": 45, "1d": 20, "3d+1d": 10, "7d": 7, "none": 3, **FAST}
FIRST: dict[First, int] = {"random": 80, "me": 15, "opponent": 5}
USUAL_OPTION, RATED = 0.7, 0.3
# Whether there is a pool, and how many of each server's people take a near match.
SET_UPS = {
    "neither": (False, 0),
    "near matches only": (False, PEOPLE),
    "pool only": (True, 0),
    "pool and near matches": (True, PEOPLE),
    "pool, and half take near matches": (True, PEOPLE // 2),
}
WAITING, SAMPLES = 10_000, 50


@dataclass(frozen=True)
class Seek:
    at: float
    guild_id: int
    person: int  # within their server
    terms: Terms
    first: First = "random"

    @property
    def actor(self) -> Actor:
        return member(self.guild_id * 100_000 + self.person, self.guild_id)


def draw_terms(random: Random) -> Terms:
    game = random.choice(list(GAMES.values()))
    options = game.hosted({})
    for option in game.options:
        if random.random() >= USUAL_OPTION:
            others = [value for value in option.values if value != options[option.name]]
            options[option.name] = random.choice(others)
    (clock,) = random.choices(list(CLOCKS), list(CLOCKS.values()))
    return Terms(game.name, options, clock, random.random() < RATED)


def arrivals(random: Random, until: float) -> Iterator[Seek]:
    at = 0.0
    while (at := at + random.expovariate(SERVERS * PEOPLE / WEEK)) < until:
        (first,) = random.choices(list(FIRST), list(FIRST.values()))
        guild_id, person = random.randint(1, SERVERS), random.randrange(PEOPLE)
        yield Seek(at, guild_id, person, draw_terms(random), first)


@asynccontextmanager
async def servers(count: int, pool: bool) -> AsyncIterator[Venue]:
    """Each has one channel, with the server's own number."""
    with tempfile.TemporaryDirectory() as folder, closing(Workers()) as workers:
        async with open_venue(Path(folder, "games.db"), workers) as venue:
            for guild_id in range(1, count + 1):
                await settings.set_server(venue.host, member(1, guild_id, manager=True), pool=pool)
            yield venue


async def make(venue: Venue, seek: Seek, pool: bool) -> tuple[Match, list[Match]]:
    """As /play does: the match, and the near matches of someone who is left waiting alone."""
    place = channel(seek.guild_id, seek.guild_id)
    match = notices.match_of(
        await challenges.challenge(
            venue.host, seek.actor, place, seek.terms, anywhere=pool, first=seek.first
        )
    )
    return match, await seeks.near(venue.host, seek.actor, match) if not match.people[1:] else []


async def end(venue: Venue, match: Match) -> None:
    for seat in match.people:
        if (await venue.match(match.id)).status == "live":
            await venue.resign(seat.user_id, match.id)


async def waits(made: Sequence[Seek], pool: bool, takers: int) -> list[float]:
    """For each seek, the time until its game began."""
    joined, began = [], {}
    async with servers(SERVERS, pool) as venue:
        await venue.keeper.jobs.close()  # none concerns a seek, and looking for them is slow
        start = venue.time
        for seek in made:
            await venue.wait(start + seek.at - venue.time)
            match, near = await make(venue, seek, pool)
            if near and seek.person < takers and is_unhurried(near[0]) == is_unhurried(match):
                place = channel(seek.guild_id, seek.guild_id)
                match = notices.match_of(
                    await seeks.take(
                        venue.host, seek.actor, near[0].id, seek.guild_id, place, match.id
                    )
                )
            joined.append(match.id)
            if match.status == "live":
                began[match.id] = seek.at
                await end(venue, match)
    return [began.get(number, inf) - seek.at for seek, number in zip(made, joined, strict=True)]


def share(seconds: Sequence[float]) -> str:
    return f"{sum(wait <= DAY for wait in seconds) / len(seconds):6.1%} of {len(seconds)}"


async def shares(weeks: int, seed: int) -> None:
    until = (1 + weeks) * WEEK
    made = list(arrivals(Random(seed), until + DAY))
    print(f"Seeks that became a game within a day, over {weeks} weeks")
    for name, (pool, takers) in SET_UPS.items():
        waited = zip(made, await waits(made, pool, takers), strict=True)
        counted = [(seek.terms, wait) for seek, wait in waited if WEEK <= seek.at < until]
        print(f"  {name:34}{share([wait for _, wait in counted])}", flush=True)
        if pool and takers == PEOPLE:
            for game in GAMES:
                print(f"    {game:32}{share([w for t, w in counted if t.game == game])}")
            for pace, fast in (("slow", False), ("fast", True)):
                print(f"    {pace:32}{share([w for t, w in counted if (t.clock in FAST) == fast])}")


def unequal_seeks(random: Random, server_count: int) -> Iterator[Seek]:
    """Each is another person's."""
    fast = random.sample(range(int(MINUTE), int(2 * HOUR)), k=WAITING // 2)
    slow = random.sample(range(int(DAY / MINUTE), int(14 * DAY / MINUTE)), k=WAITING + SAMPLES)
    for person in range(WAITING + SAMPLES):
        terms = draw_terms(random)
        clock = f"{fast.pop()}s" if terms.clock in FAST else f"{slow.pop()}m"
        yield Seek(0, random.randint(1, server_count), person, replace(terms, clock=clock).hosted())


async def fill(venue: Venue, waiting: Sequence[Seek]) -> None:
    """As `challenges.challenge` stores them, but without its search for an equal one."""
    async with venue.host.change(SYSTEM) as change:
        for seek in waiting:
            seats = [Seat(user_id=seek.actor.user_id, came=seek.first)]
            seats += [Seat() for _ in range(seek.terms.rules.seats - 1)]
            match = new_match(seek.guild_id, seek.terms, seats, venue.time)
            match.pooled, seeker = True, seek.actor.membership.member
            await challenges.admit(change, match, channel(seek.guild_id, seek.guild_id))
            await change.remember(seeker)
            match = notices.match_of(await challenges.post(change, match, seeker))
            # As a front end would have, or each commit would have the whole backlog looked over.
            change.outbox.clear_kind(notices.lane(match), notices.Invitation.kind)


async def times(server_count: int, seed: int) -> None:
    random = Random(seed)
    made = list(unequal_seeks(random, server_count))
    waiting, lonely = made[:WAITING], made[WAITING:]
    sought = random.sample([seek for seek in waiting if seek.terms.rules.seats == 2], SAMPLES)
    meeting, missing, listing = [], [], []
    async with servers(server_count, pool=True) as venue:
        await fill(venue, waiting)
        # One seek comes for each that goes, so that the pool keeps its size.
        for seek, other in zip(lonely, sought, strict=True):
            start = perf_counter()
            match, near = await make(venue, seek, pool=True)
            missing.append(perf_counter() - start)
            assert match.status == "open" and near

            start = perf_counter()
            match, _ = await make(venue, replace(seek, terms=other.terms), pool=True)
            meeting.append(perf_counter() - start)
            assert match.status == "live" and match.seat_of(other.actor.user_id)
            await end(venue, match)

            start = perf_counter()
            listed = await seeks.joinable(venue.host, seek.actor)
            listing.append(perf_counter() - start)
            assert len(listed) == seeks.MOST_LISTED
    print(f"With {WAITING} seeks waiting in {server_count} server{'s' * (server_count > 1)}")
    for name, seconds in (
        ("a seek that meets another", meeting),
        ("one that gets near matches", missing),
        ("the list of seeks to join", listing),
    ):
        print(f"  {name:30}median {1000 * median(seconds):.0f} ms, worst {1000 * max(seconds):.0f}")


async def main(parts: list[str], weeks: int, seed: int) -> None:
    if "shares" in parts or not parts:
        await shares(weeks, seed)
    if "times" in parts or not parts:
        for server_count in (1000, 1):
            await times(server_count, seed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help="shares, times")
    parser.add_argument("--weeks", type=int, default=12)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - {"shares", "times"}:
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if arguments.weeks < 1:
        parser.error("--weeks must be at least 1")
    asyncio.run(main(**vars(arguments)))
