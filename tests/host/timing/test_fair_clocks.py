"""A clock runs only while its player has been shown the position, and could answer it."""

import sqlite3
from contextlib import closing

import pytest

from bot.host.actor import SYSTEM
from bot.host.competitions.tournaments import entries, organising
from bot.host.core import Host
from bot.host.matches import challenges, offers, play, views
from bot.host.matches.terms import Terms
from bot.host.people import away
from bot.host.refusal import Refusal
from bot.runtime.rate_limits import COMMANDS, RateLimits
from bot.runtime.timekeeping import Timekeeper
from bot.store.rows.views import View
from tests.support.hosting import ADA, BEN, BOSS, GUILD, HERE, member, plan


@pytest.fixture
async def blitz(venue):
    """Both have moved, and Ada's turn has just begun with 62 s."""
    await venue.start(clock="1m+2s", game="tricouleur")
    await venue.move("o2 o3")
    await venue.move("o7 o6, pass")
    assert await left(venue) == 62


async def left(venue, match_id=1):
    return (await venue.match(match_id)).deadline - venue.time


async def bank_after_a_move(venue, **when):
    update = await play.move(venue.host, ADA, await venue.match(), "o3 o4, pass", **when)
    return update.match.seats[0].bank - 2


async def test_a_clock_starts_when_its_board_is_shown_and_only_once(venue, host):
    await venue.start(clock="1m", place=HERE)
    await venue.wait(600)
    assert (await venue.match()).status == "live" and (await venue.match()).deadline is None
    await views.shown(host, SYSTEM, View(match_id=1, kind="page", address=BEN.user_id, version=1))
    assert (await venue.match()).deadline is None  # it is Ada's turn
    await views.shown(
        host, SYSTEM, View(match_id=1, address=HERE.channel_id, message_id=5, version=1)
    )
    await venue.wait(10)
    await views.shown(
        host, SYSTEM, View(match_id=1, address=HERE.channel_id, message_id=6, version=1)
    )
    assert await left(venue) == 50


async def test_a_move_is_timed_from_when_it_arrived(venue, blitz):
    arrived = venue.time + 10
    venue.time += 11
    assert await bank_after_a_move(venue, at=arrived) == 52


async def test_a_move_replayed_before_the_outage_is_over_is_charged_none_of_it(venue, host, blitz):
    await venue.wait(5)
    host.outages.health_check("gateway").fail()
    await venue.wait(300)
    assert await bank_after_a_move(venue) == 57


async def test_time_given_back_after_a_move_arrived_is_not_given_to_it(venue, host, blitz):
    await venue.wait(10)
    arrived, stall = venue.time, host.outages.health_check("stall")
    stall.fail()
    venue.time += 20
    stall.confirm()
    await venue.wait(0)
    assert await bank_after_a_move(venue, at=arrived) == 52


async def test_a_move_between_a_locked_database_and_the_next_tick(venue, tmp_path, blitz):
    await venue.wait(5)
    with closing(sqlite3.connect(tmp_path / "games.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await venue.wait(900)
    assert await bank_after_a_move(venue) == 57
    await venue.wait(10)
    assert await left(venue) == 52  # Ben's, which began after it


async def test_outages_that_overlap_are_given_back_once(venue, host, blitz):
    here = host.outages.health_check("server", GUILD.__eq__)
    shard = host.outages.health_check("gateway", lambda _: True)
    began = venue.time
    here.fail()
    await venue.wait(20)
    here.confirm()
    await venue.wait(5)
    shard.fail(since=began + 10)  # found out only now
    await venue.wait(5)
    shard.confirm()
    await venue.wait(2)
    assert await left(venue) == 60


async def test_an_outage_of_one_server_stops_no_other_servers_clock(venue, host, blitz):
    abroad, terms = member(7, guild_id=2), Terms("tritium", {}, "1m")
    await challenges.challenge(host, abroad, None, terms, computer="easy", first="me")
    host.outages.health_check("server", GUILD.__eq__).fail()
    for _ in range(3):
        await venue.wait(40)
    assert await left(venue) == 62 and (await venue.match(2)).status == "aborted"


async def test_a_flag_falls_only_on_evidence_from_after_the_deadline(venue, host, blitz):
    gateway = host.outages.health_check("gateway")
    await venue.wait(61.5)
    gateway.ask()
    gateway.confirm()
    await venue.wait(0.6)
    assert (await venue.match()).status == "live"
    gateway.confirm()
    await venue.wait(0)
    assert (await venue.match()).reason == "timeout"


async def test_a_witness_that_goes_silent_stops_the_clock_from_then(venue, host, blitz):
    gateway = host.outages.health_check("gateway")
    await venue.wait(50)
    gateway.confirm()
    gateway.ask()
    await venue.wait(100)
    gateway.confirm()
    await venue.wait(0)
    assert await left(venue) == 12


async def test_a_flag_waits_for_a_press_that_came_in_time(venue, host, blitz):
    await venue.wait(61)
    with host.hearing(ADA.user_id, arrived := venue.time):
        await venue.wait(5)
        assert await bank_after_a_move(venue, at=arrived) == 1


@pytest.mark.parametrize(
    "act",
    [
        lambda host, match: play.move(host, ADA, match, "o3 o4, pass"),
        lambda host, match: play.resign(host, BEN, match),
        lambda host, match: offers.propose(host, ADA, match, "draw"),
    ],
)
async def test_what_comes_after_the_deadline_is_too_late_with_no_tick(venue, host, blitz, act):
    venue.time += 62.1
    with pytest.raises(Refusal, match="out-of-time"):
        await act(host, await venue.match())
    assert [seat.rank for seat in (await venue.match()).seats] == [2, 1]


async def test_going_away_after_the_deadline_saves_nobody(venue, host):
    await venue.start(clock="1d")
    venue.time += 86401
    await away.go_away(host, ADA, 5)
    await venue.wait(0)
    assert (await venue.match()).status == "aborted"


@pytest.mark.parametrize("tick_first", [True, False])
async def test_a_wall_clock_set_back_costs_and_gives_nothing(venue, host, blitz, tick_first):
    limits = RateLimits(host.now)
    limits.spend(ADA.user_id, COMMANDS)
    await venue.wait(10)
    venue.time -= 3600
    if tick_first:
        await venue.wait(0)
    limits.spend(ADA.user_id, COMMANDS)
    host.now()
    venue.time += 5
    assert await bank_after_a_move(venue) == 47
    await venue.wait(7)
    assert await left(venue) == 55 and await host.read.housekeeping.last_beat() == venue.time


async def test_a_wall_clock_set_back_while_the_bot_was_down_gives_nothing(venue, host, blitz):
    await venue.wait(10)
    venue.time -= 3600
    restarted = Host(host._database, host.workers, lambda: venue.time)
    connecting = restarted.outages.health_check("restart")
    connecting.fail()
    await (keeper := Timekeeper(restarted)).recover()
    venue.time += 5
    connecting.confirm()
    await keeper.tick()
    assert await left(venue) == 52


async def test_a_board_shown_while_nothing_can_be_saved_is_timed_from_then(venue, host, tmp_path):
    await venue.start(clock="1m", place=HERE)
    with closing(sqlite3.connect(tmp_path / "games.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await views.shown(
            host, SYSTEM, View(match_id=1, address=HERE.channel_id, message_id=5, version=1)
        )
    await venue.wait(30)
    await venue.wait(10)
    assert await left(venue) == 50


async def test_a_start_waits_out_an_outage_and_is_put_off_once(venue, host):
    await organising.create(host, BOSS, plan(starts_at=(planned := venue.time + 30)), HERE)
    for entrant in (ADA, BEN):
        await entries.join(host, entrant, 1)
    checks = [host.outages.health_check(cause) for cause in ("discord", "gateway")]
    for check in checks:
        check.fail()
    await venue.wait(75)
    for check in checks:
        check.confirm()
    await venue.wait(0)
    tournament = await host.read.tournaments.get(1)
    assert (tournament.status, tournament.starts_at) == ("signup", planned + 75)


async def test_a_view_of_ones_own_that_falls_behind_stops_no_clock(venue, host):
    await venue.start(clock="1m")
    await views.shown(host, SYSTEM, View(match_id=1, kind="page", address=BEN.user_id, version=1))
    await venue.move("o a1")  # and Ben's page never shows it
    await venue.wait(10)
    assert await left(venue) == 50
