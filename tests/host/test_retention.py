"""A server's data goes some time after it has removed the bot, and nothing else goes with it."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.host import retention
from bot.host.actor import SYSTEM
from bot.host.matches import challenges
from bot.host.matches.terms import Terms
from bot.host.study import lessons
from bot.host.timing.durations import DAY
from bot.store import files
from bot.store.rows.people import Person
from tests.support.hosting import ADA, BEN, CLEO, GUILD, HERE, channel, member, names, open_venue
from tests.support.reference import DATA


def tables_in_use(path):
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        found = {name: database.execute(f"SELECT * FROM {name}").fetchall() for (name,) in tables}
    return {
        name: rows
        for name, rows in found.items()
        if rows and name not in ("heartbeat", "sqlite_sequence")
    }


async def erase(host, guild_id):
    await retention.removed(host, SYSTEM, guild_id)
    await retention.erase(host, SYSTEM, guild_id)


async def due(venue, after_days, term=90):
    venue.time += after_days * DAY
    return await retention.due(venue.host, SYSTEM, term)


async def test_the_warning_comes_a_week_before_the_term_and_a_return_ends_both(venue, host):
    await venue.start(place=HERE)
    await retention.compare(host, SYSTEM, [])
    assert await due(venue, 82.9) == ([], [])
    assert await due(venue, 0.2) == ([GUILD], [])
    await retention.warned(host, SYSTEM, [GUILD])
    assert await due(venue, 6.9) == ([], [])
    assert await due(venue, 0.2) == ([], [GUILD])
    await retention.returned(host, SYSTEM, GUILD)
    await retention.removed(host, SYSTEM, GUILD)
    assert await due(venue, 80) == ([], [])


@pytest.mark.parametrize("term", [None, 365])
async def test_a_longer_term_or_none_spares_it_and_brings_a_new_warning(venue, host, term):
    await retention.removed(host, SYSTEM, GUILD)
    await due(venue, 85)
    await retention.warned(host, SYSTEM, [GUILD])
    assert await due(venue, 10, term) == ([], [])
    assert await due(venue, 0) == ([GUILD], [])


async def test_a_wrong_clock_that_is_put_right_does_not_shorten_the_term(venue, host):
    await retention.removed(host, SYSTEM, GUILD)
    await due(venue, 365)
    await retention.warned(host, SYSTEM, [GUILD])
    venue.time -= 365 * DAY
    await venue.wait(10)
    assert await due(venue, 82) == ([], [])
    assert await due(venue, 2) == ([GUILD], [])


async def test_a_restored_backup_brings_a_new_warning(tmp_path, workers):
    async with open_venue(tmp_path / "backup.db", workers) as venue:
        await retention.removed(venue.host, SYSTEM, GUILD)
        await due(venue, 84)
        await retention.warned(venue.host, SYSTEM, [GUILD])
    files.restore(tmp_path / "backup.db", tmp_path / "games.db")
    async with open_venue(tmp_path / "games.db", workers) as venue:
        assert await due(venue, 200) == ([GUILD], [])


async def test_those_who_have_chosen_something_for_themselves_keep_it(venue, host):
    await venue.start("trihex", place=HERE, others=(BEN, CLEO))
    async with host.change(SYSTEM) as change:
        change.people.save(Person(user_id=ADA.user_id, pings="dm"))
        change.people.save(Person(user_id=BEN.user_id, away_until=change.now + DAY))
        change.people.save(Person(user_id=CLEO.user_id, locale="fr"))
    await erase(host, GUILD)
    assert [row[0] for row in tables_in_use(venue.path)["people"]] == [ADA.user_id, BEN.user_id]


@pytest.mark.parametrize("sample", ["format-9", "format-9-in-play"])
async def test_nothing_of_a_whole_server_is_left(tmp_path, workers, sample):
    shutil.copy(DATA / f"{sample}.sqlite", path := tmp_path / "games.db")
    async with open_venue(path, workers) as venue:
        (guild_id,) = await venue.host.read.departures.servers_with_data()
        assert {"matches", "tournaments", "members"} <= tables_in_use(path).keys()
        await erase(venue.host, guild_id)
        await venue.wait(2 * DAY)  # for the uploads of those who stay to expire
    assert tables_in_use(path).keys() <= {"people", "bookmarks", "solvers", "tries"}


async def test_other_servers_and_peoples_own_progress_stay(venue, host):
    await venue.start("trihex", place=HERE, others=(BEN, CLEO))
    ada, dan = member(ADA.user_id, 2), member(4, 2)
    terms = Terms("tritium", {}, "3d")
    await challenges.accept(
        host, dan, await challenges.challenge(host, ada, channel(20, 2), terms, invited=names(dan))
    )
    await lessons.go_to(host, BEN, "tritium", 2)
    await lessons.offer(host, CLEO, await venue.match())
    elsewhere = await venue.match(2)
    await erase(host, GUILD)
    left = tables_in_use(venue.path)
    assert await host.read.matches.find(1) is None and await venue.match(2) == elsewhere
    assert [row[:2] for row in left["members"]] == [(ADA.user_id, 2), (4, 2)]
    assert [row[0] for row in left["bookmarks"]] == [BEN.user_id]
