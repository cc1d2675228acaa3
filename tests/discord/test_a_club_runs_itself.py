"""A manager sets a server up by buttons, and then nobody organises anything for a year.

The set-up goes through Discord. The year goes through the host, on the same database, since drawing
its thousands of boards would take many minutes.
"""

from collections import defaultdict
from datetime import datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

from bot.store.rows.leagues import DOWN, UP
from tests.discord.test_setting_up import arrive
from tests.support.club import DAY, HOUR, open_club
from tests.support.community import Community
from tests.support.hosting import open_venue

PARIS = ZoneInfo("Europe/Paris")
WEEKS, WEEKS_A_RUN = 52, 4


async def set_up(path, workers):
    async with open_club(path, workers) as club:
        welcome = await arrive(club)
        panel = await club.click(club.boss, welcome, "Set up")
        for label in "Europe/Paris", "Weekly event", "League":
            panel = await club.click(club.boss, panel, label)
        return Community(club.guild.id, club.channel.id, league_weeks=4), club.time


async def a_week(people):
    venue, store = people.venue, people.host.read
    if any(each.status == "running" for each in await store.tournaments.ongoing()):
        await people.settle(4 * DAY)  # it waits for players who never came
    (edition,) = (each for each in await store.tournaments.ongoing() if each.status == "signup")
    await people.sign_up(edition.id)
    await people.depart()
    await people.arrive(max(0, 40 - await store.leagues.size(1)))
    while (left := edition.starts_at - HOUR - venue.time) > 0:
        await people.settle(min(left, 7 * DAY))
    for _ in range(6):
        await people.settle(HOUR)


async def test_a_year_with_no_organiser(tmp_path, workers):
    path = tmp_path / "games.db"
    people, time = await set_up(path, workers)
    for run in range(WEEKS // WEEKS_A_RUN):
        async with open_venue(path, workers, time + 2 * HOUR * bool(run)) as venue:
            await people.enter(venue)
            await people.arrive(0 if run else 40)
            await people.settle(0)
            for _ in range(WEEKS_A_RUN):
                await a_week(people)
            time = venue.time
    async with open_venue(path, workers, time) as venue:
        await check_editions(venue.host.read, people)
        await check_seasons(venue.host.read, people)


async def check_editions(store, people):
    coming, *held = await store.tournaments.editions(1)
    starts = [datetime.fromtimestamp(each.starts_at, PARIS) for each in (coming, *held)]
    assert {f"{start:%a %H:%M}" for start in starts} == {"Fri 20:00"}
    assert {(later.date() - earlier.date()).days for later, earlier in pairwise(starts)} == {7}
    assert [len(held), len({start.utcoffset() for start in starts})] == [WEEKS, 2]
    assert coming.status == "signup" and {each.status for each in held} == {"finished", "cancelled"}
    finished = sum(each.status == "finished" for each in held)
    assert people.told["bulletin", "podium"] == finished > 30 and people.told["bulletin", "no-show"]


async def check_seasons(store, people):
    league, seasons = await store.leagues.get(1), defaultdict(list)
    for season in range(1, league.season + 1):
        for number, _ in enumerate(await store.leagues.division_sizes(1, season), 1):
            seasons[season].append(await store.leagues.entries(league, season, number))
    assert people.told["league", "over"] >= league.season - 1 >= 5
    for season in range(1, league.season):
        sizes = [len(division) for division in seasons[season]]
        assert max(sizes) - min(sizes) <= 1 and 35 <= sum(sizes) <= 40
        following = {e.user_id: e.division for division in seasons[season + 1] for e in division}
        for number, division in enumerate(seasons[season], 1):
            check_division(division, number, sizes, people.wins[season], following, people)
        returning = {e.user_id for division in seasons[season] for e in division} - {None}
        lowest = max(following[user_id] for user_id in returning & following.keys())
        assert all(
            following[user_id] >= lowest for user_id in following.keys() - returning - {None}
        )


def check_division(division, number, sizes, wins, following, people):
    up, down = (
        0 if not 0 < other <= len(sizes) else 1 + (min(len(division), sizes[other - 1]) >= 6)
        for other in (number - 1, number + 1)
    )
    stayed = sorted((e for e in division if e.status == "in" and e.user_id), key=lambda e: e.place)
    assert [wins[e.user_id] for e in stayed] == sorted(
        (wins[e.user_id] for e in stayed), reverse=True
    )
    steps = [entry.step for entry in division]
    assert (steps.count(UP), steps.count(DOWN)) == (up, down)
    for entry in stayed:
        better = [other for other in stayed if wins[other.user_id] > wins[entry.user_id]]
        assert all(other.step <= entry.step for other in better)
        if entry.user_id in following:
            assert entry.step != UP or following[entry.user_id] < number
            assert all(following.get(o.user_id, 0) <= following[entry.user_id] for o in better)
    assert not any(e.user_id in following for e in division if e.user_id in people.absent)
