"""The machine's clock goes back an hour, and every wait stays as long as it was."""

import pytest

from bot.host.actor import SYSTEM
from bot.host.competitions.tournaments import organising, pauses
from bot.host.people import away, sign_ins
from bot.host.refusal import Refusal
from bot.host.timing.durations import DAY, HOUR, MINUTE
from tests.support.hall import Hall
from tests.support.hosting import ADA, BOSS, HERE, plan


async def set_back(venue):
    venue.time -= HOUR
    venue.host.now()
    await venue.keeper.scheduler.beat()


async def test_a_break_between_rounds(venue):
    hall = await Hall.open(venue, 4, breaks=5 * MINUTE)
    await hall.play_round()
    await set_back(venue)
    await hall.settle(5 * MINUTE - 1)
    assert await hall.games() == []
    await hall.settle(1)
    assert len(await hall.games()) == 2


async def test_the_notice_that_ends_a_pause(venue, host):
    hall = await Hall.open(venue, 2, format="swiss")
    await pauses.pause(host, BOSS, 1)
    await pauses.resume(host, BOSS, 1)
    await set_back(venue)
    *_, resuming = await host.read.outbox.lane("match:1")
    assert resuming.at == venue.time + pauses.NOTICE
    await hall.settle(pauses.NOTICE)
    assert (await venue.match()).deadline == venue.time + HOUR


async def test_a_start_a_break_away_and_a_sign_in_link(venue, host):
    await organising.create(host, BOSS, plan(starts_at=venue.time + 2 * HOUR), HERE)
    await away.go_away(host, ADA, 2)
    link = await sign_ins.sign_in_link(host, ADA, "", None)
    await set_back(venue)
    assert (await host.read.tournaments.get(1)).starts_at == venue.time + 2 * HOUR
    assert len(await host.read.outbox.lane("signup:1")) == 2  # its post is corrected
    assert (await host.settings(ADA.user_id, 0))[0].away_until == venue.time + 2 * DAY
    venue.time += sign_ins.LINK_LIFE
    with pytest.raises(Refusal, match="link-spent"):
        await sign_ins.redeem(host, SYSTEM, link.split("=")[1])
