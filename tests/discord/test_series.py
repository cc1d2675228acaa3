"""Tournaments that come back, reminders, and limits on away time."""

from datetime import datetime
from zoneinfo import ZoneInfo

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.support.club import DAY, HOUR, MINUTE


async def editions(club):
    return await club.host.read.tournaments.in_guild(club.guild.id)


async def open_one(club):
    (edition,) = [each for each in await editions(club) if each.status == "signup"]
    return edition


async def next_start(club, zone="Europe/Paris"):
    return (
        f"{datetime.fromtimestamp((await open_one(club)).starts_at, ZoneInfo(zone)):%a %d/%m %H:%M}"
    )


async def until_start(club):
    await club.wait((await open_one(club)).starts_at - club.time)


def signup(club):
    return next(post for post in reversed(club.public()) if "sign-up is open\n" in post.text)


async def press(club, label, person=None):
    person = person or club.boss
    return await club.click(person, await club.click(person, signup(club), "More…"), label)


@pytest.fixture
async def weekly(club, event):
    await club.slash(club.boss, "server", timezone="Paris")
    return await event.create("tritium", 3, clock="10m", start="every Friday 8pm", rounds=1)


async def test_editions_follow_each_other_and_add_up_to_a_table(club, weekly):
    await club.click(club.ada, weekly.post, "Tell me each time")
    await club.wait((await open_one(club)).starts_at - HOUR - club.time)
    assert club.last().pings == {player.id for player in weekly.players}
    assert "**Cup \\(1\\)** starts <t:" in club.last().text
    await until_start(club)
    await weekly.play_out()
    assert await next_start(club) == "Fri 12/03 20:00"
    for which in {}, {"tournament": "cup"}:  # the new sign-up does not hide what was just played
        assert "Standings of **Cup \\(1" in (await weekly.manage("standings", **which)).text
    assert "no pairings yet" in (await weekly.manage("standings", tournament="#2")).text
    (call,) = weekly.told("The sign-up is open for")
    assert call.pings == {club.ada.id}
    for player in club.ada, weekly.players[1]:
        await club.click(player, call, "Join")
    weekly.players.insert(0, club.ada)
    await club.click(club.ada, call, "Stop telling me")
    await until_start(club)
    await weekly.play_out()
    assert len(weekly.told("The sign-up is open for")) == 1
    lines = (await club.click(club.ben, weekly.podium, "Series table")).text.splitlines()
    assert [line.partition(" · ")[2] for line in lines if "Ada" in line] == [
        "2 points · 1 played · 1 won"
    ]
    assert any("P02 · 2 points · 2 played · 0 won" in line for line in lines)


async def test_an_organiser_edits_skips_stops_and_restarts(club, weekly):
    assert "later editions too" in (await weekly.manage("edit", name="Blitz", clock="5m")).text
    assert "Only this edition moves" in (await weekly.manage("edit", start="Saturday 6pm")).text
    assert await next_start(club) == "Sat 06/03 18:00"
    await club.confirm(club.boss, await press(club, "Skip edition 1"))
    edition = await open_one(club)
    assert (edition.name, edition.clock, await next_start(club)) == (
        "Blitz (2)",
        "5m",
        "Fri 12/03 20:00",
    )
    await weekly.manage("edit", repeat="fortnightly", tournament="blitz")
    for _ in range(2):
        await weekly.confirm("cancel")
    assert await next_start(club) == "Fri 09/04 20:00"  # in summer time
    assert "needs a `start`" in (await weekly.manage("edit", start="none")).text
    post = signup(club)
    await club.confirm(club.boss, await press(club, "Stop the series"))
    await club.wait(60 * DAY)
    assert not any(each.ongoing for each in await editions(club))
    await club.click(club.boss, await club.click(club.boss, post, "More…"), "Restart the series")
    assert await next_start(club) == "Fri 07/05 20:00"


async def test_it_stops_when_nobody_has_entered_three_editions_in_a_row(club, event):
    await event.create("tritium", start="tomorrow 8pm", repeat="daily")
    for entered in (False, False, True, False, False, False):
        if entered:
            await club.click(club.ada, signup(club), "Join")
        await until_start(club)
    (lapsed,), (stopped,) = event.told("too few were ready"), event.told("so I have stopped it")
    assert (lapsed.pings, stopped.pings) == ({club.ada.id}, {club.boss.id})
    await club.wait(9 * DAY)
    assert [each.status for each in await editions(club)] == ["cancelled"] * 6
    await club.click(club.boss, stopped, "Restart the series")
    assert (await open_one(club)).edition == 7


@pytest.mark.parametrize("check_in", [False, True])
async def test_downtime_makes_no_pile_of_editions(club, weekly, check_in):
    if check_in:
        await weekly.manage("edit", check_in=True)
    await club.restart(down_for=30 * DAY)
    await club.wait(MINUTE)
    assert [each.status for each in await editions(club)] == ["signup", "cancelled"]
    assert await next_start(club) == "Fri 02/04 20:00" and weekly.told("I was not running")


async def test_a_skipped_date_stays_skipped_after_a_restart(club, weekly):
    await weekly.confirm("cancel")
    post = signup(club)
    await club.confirm(club.boss, await press(club, "Stop the series"))
    await club.click(club.boss, await club.click(club.boss, post, "More…"), "Restart the series")
    assert await next_start(club) == "Fri 12/03 20:00"


async def test_a_series_that_has_lost_its_channel_can_be_restarted_in_another(club, event):
    await event.create("tritium", start="every day 8pm")
    club.env.backend.delete_channel(club.channel.id)
    club.channel = club.guild.create_text_channel("new")
    for _ in range(3):
        await until_start(club)
    assert "cannot post in its channel" in club.dms(club.boss)[0].text
    panel = await club.click(club.boss, await club.slash(club.boss, "help"), "🔁 Cup")
    await club.click(club.boss, panel, "Restart the series")
    assert "Cup \\(4" in signup(club).text


async def test_a_short_outage_only_delays_an_edition(club, weekly):
    await club.wait((await open_one(club)).starts_at - 2 * HOUR - club.time)
    await club.restart(down_for=2 * HOUR + MINUTE)
    await club.wait(MINUTE)
    assert weekly.told("starts <t:")
    await club.wait(15 * MINUTE)
    assert len(await weekly.games()) == 1


async def test_a_slow_edition_does_not_keep_the_next_from_opening(club, event):
    await event.create("tritium", 2, clock="30d", start="every Friday 8pm")
    await until_start(club)
    assert [each.status for each in await editions(club)] == ["running"]
    await club.wait(4 * DAY)
    assert await next_start(club, "UTC") == "Fri 12/03 20:00"


async def test_a_series_follows_the_servers_zone(club, weekly):
    await club.slash(club.boss, "server", timezone="Tokyo")
    assert await next_start(club, "Asia/Tokyo") == "Fri 05/03 20:00"


async def test_a_tournament_can_be_made_to_repeat(club, event):
    await event.create("tritium", name="x" * 60)
    assert "needs a `start`" in (await event.manage("edit", repeat="weekly")).text
    await event.manage("edit", start="every Monday 9pm")
    await event.manage("edit", rated=True)
    await event.confirm("cancel")
    assert (await open_one(club)).rated and await next_start(club, "UTC") == "Mon 08/03 21:00"


@pytest.mark.parametrize("away_days", [None, 2])
async def test_a_round_says_for_whom_it_waits_and_may_limit_that(club, event, away_days):
    limit = {} if away_days is None else {"away_days": away_days}
    await event.create("tritium", 2, clock="1d", **limit)
    ((thread, (first, _)),) = await event.start()
    answer = await club.slash(first, "away", days=30)
    assert ("limits away time" in answer.text) == ("limits away time" in club.last(thread).text)
    assert ("limits away time" in answer.text) == bool(limit)
    await club.wait(DAY)
    for days in 0, 20:  # coming back and going again renews nothing, and tells nobody twice
        await club.slash(first, "away", days=days)
    (told,) = event.told("may have to wait for")
    assert first.mention in told.text and not told.pings
    await club.wait(2 * DAY - HOUR)
    assert await event.games()
    await club.wait(2 * HOUR)
    assert bool(await event.games()) == (not limit)


async def test_a_round_that_begins_with_someone_away_says_so(club, event):
    await event.create("tritium", 2, clock="1d")
    await club.slash(event.players[1], "away", days=3)
    await event.start()
    assert event.players[1].mention in event.told("may have to wait for")[0].text


async def test_the_table_says_that_it_leaves_out_a_hidden_channel(club, event):
    await event.create("tritium", 2, start="every Friday 8pm")
    await event.start()
    await event.play_out()
    assert "left out" not in (await club.click(club.ben, event.podium, "Series table")).text
    panel = await club.click(club.boss, event.post, "More…")
    await club.confirm(club.boss, await club.click(club.boss, panel, "Stop the series"))
    old, club.channel = club.channel, club.guild.create_text_channel("new")
    panel = await club.click(club.boss, await club.slash(club.boss, "help"), "🔁 Cup")
    await club.click(club.boss, panel, "Restart the series")
    hidden = Overwrite(club.guild.id, 0, 0, discord.Permissions(view_channel=True).value)
    club.env.backend.set_overwrite(old.id, hidden)
    await club.wait(60)
    post = next(each for each in reversed(club.public()) if "More…" in each.labels)
    table = await club.click(club.boss, await club.click(club.boss, post, "More…"), "Series table")
    assert "left out" in table.text and "No edition" not in table.text
