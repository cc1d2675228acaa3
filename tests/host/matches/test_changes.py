"""Hearing of changes, and the places where a match is shown."""

import asyncio
import subprocess
import sys
from pathlib import Path

import pytest

from bot.host import channels
from bot.host.actor import SYSTEM
from bot.host.matches import offers, views
from bot.host.refusal import Refusal
from bot.host.timing import clocks
from bot.store.rows.views import View
from tests.support.hosting import ADA, BEN, GUILD, HERE


async def test_every_subscriber_hears_of_a_match_once_it_is_committed(venue, host, logged_errors):
    await venue.start()
    heard, reads = [], []

    def listen(commit):
        heard.extend((match.id, match.version) for match in commit.matches)
        reads.append(asyncio.ensure_future(venue.match()))  # on the connection that only reads

    broken = host.subscribe(lambda _: 1 / 0)
    unsubscribe = host.subscribe(listen)
    await venue.move("o a1")
    assert heard == [(1, 2)] and (await reads[0]).version == 2
    assert "ZeroDivisionError" in logged_errors.pop()
    broken()
    with pytest.raises(Refusal):
        await offers.propose(host, BEN, await venue.match(), "undo")
    unsubscribe()
    await venue.move("o a2")
    assert heard == [(1, 2)]


async def test_a_change_is_published_even_if_its_caller_has_stopped_waiting(venue, host):
    match, heard = await venue.start(), asyncio.Future()
    host.subscribe(heard.set_result)
    with pytest.raises(asyncio.CancelledError):
        async with host.change(SYSTEM) as change:
            change.matches.save(match)
            await change.matches.get(match.id)
            asyncio.get_running_loop().call_soon(asyncio.current_task().cancel)
    assert [each.id for each in (await heard).matches] == [match.id]


async def test_each_view_has_the_version_that_it_shows_and_never_goes_back(venue, host):
    await venue.start(place=HERE)
    await venue.move("o a1")
    channel = {"match_id": 1, "address": HERE.channel_id}
    page = View(match_id=1, kind="page", address=BEN.user_id, version=1)
    await views.shown(host, SYSTEM, View(**channel, message_id=50, version=2))
    await views.shown(
        host, SYSTEM, View(**channel, message_id=51, version=1)
    )  # the older lands last
    await views.shown(host, SYSTEM, page)
    match = await venue.match()
    assert [(view.kind, view.version) for view in match.views] == [("channel", 2), ("page", 1)]
    assert match.message_id == 50 and len(match.seats) == 2


async def test_a_game_with_no_channel_is_timed_and_one_that_lost_its_channel_is_paused(venue, host):
    await venue.start()
    await venue.start(place=HERE)
    await channels.deleted(host, SYSTEM, GUILD, HERE.channel_id)
    await venue.wait(2 * 3600)
    free, lost = await venue.match(1), await venue.match(2)
    assert (free.channel_id, free.paused, free.status) == (None, None, "aborted")
    assert (lost.channel_id, lost.paused, lost.status) == (None, "homeless", "live")


async def test_a_stored_clock_outlives_a_change_to_the_limits(venue, host, monkeypatch):
    await venue.start(clock="45 s + 1m30s")
    monkeypatch.setattr(clocks, "SHORTEST", 3600)
    monkeypatch.setattr(clocks, "duration", None)
    assert (await venue.move("o a1")).match.seats[0].bank == 135
    assert (await venue.resign(ADA.user_id, 1)).match.clock == "45s+1m30s"


def test_a_whole_timed_game_against_the_computer_needs_no_discord(tmp_path):
    command = [sys.executable, "-m", "tests.host.headless_game", str(tmp_path / "games.db")]
    played = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, text=True)
    assert played.stdout.split() == ["over", "tritium-score", "over", "timeout"], played.stderr
