"""Seeks that act by themselves: standing ones, and those that could not meet at first."""

import pytest

from bot.host.matches import challenges, seeks
from bot.host.matches.terms import Terms
from bot.host.people import away, settings
from bot.host.refusal import Refusal
from bot.host.standing_seeks import choosing
from bot.host.timing.durations import DAY
from tests.support.hosting import ADA, BEN, BOSS, CLEO, HERE, channel, member, names

TERMS = Terms("tritium", {}, "1d")


async def settled(venue, person=ADA):
    """The statuses of someone's matches, once no standing seek has anything left to do."""
    host = venue.host

    def busy():
        return any(kind in ("seek", "retry") for kind, _ in venue.keeper.jobs._running)

    async def done():
        was_busy = busy()  # a job that ends during these queries may leave more to do
        due = await host.read.standing_seeks.due(venue.time, 1)
        due += await host.read.matches.seeks_to_retry(venue.time, 1)
        return not (was_busy or due or busy())

    await venue.wait(0)
    while not await done():
        await venue.wait(0)
    return sorted(match.status for match in await host.read.matches.active_for(person.user_id))


async def test_it_keeps_that_many_going_however_they_began(venue):
    host = venue.host
    await choosing.keep(host, ADA, HERE, TERMS, 2)
    assert await settled(venue) == ["open"]
    await challenges.challenge(host, BEN, channel(11), TERMS)
    assert await settled(venue) == ["live", "open"]
    invited = await challenges.challenge(host, CLEO, channel(12), TERMS, invited=names(ADA))
    await challenges.accept(host, ADA, invited)
    assert await settled(venue) == ["live", "live"]
    await venue.resign(BEN.user_id)
    assert await settled(venue) == ["live", "open"]


async def test_two_of_them_meet_and_the_smaller_number_holds(venue):
    await choosing.keep(venue.host, ADA, HERE, TERMS, 3)
    await choosing.keep(venue.host, BEN, HERE, TERMS, 2)
    assert await settled(venue) == ["live", "live", "open"]
    assert await settled(venue, BEN) == ["live", "live"]


async def test_it_outlasts_a_week_pauses_for_a_break_and_ends_with_cancel(venue):
    await choosing.keep(venue.host, ADA, HERE, TERMS, 1)
    await settled(venue)
    await venue.wait(8 * DAY)
    assert await settled(venue) == ["open"] and (await venue.match()).status == "open"
    await away.go_away(venue.host, ADA, 2)
    assert await settled(venue) == []
    await venue.wait(2 * DAY)
    assert await settled(venue) == ["open"]
    await challenges.turn_down(venue.host, ADA, await venue.match(2), cancelling=True)
    assert await settled(venue) == [] and await choosing.of(venue.host, ADA) == []


@pytest.mark.parametrize("moves", [(), ("o a1", "o a2")])
async def test_it_pauses_when_its_player_runs_out_of_time(venue, moves):
    seek = await choosing.keep(venue.host, ADA, HERE, TERMS, 2)
    await settled(venue)
    await venue.start(clock="1d")
    for move in moves:
        await venue.move(move, 2)
    await venue.wait(DAY + 1)
    await venue.wait(1)
    assert await settled(venue) == [] and (await choosing.of(venue.host, ADA))[0].paused
    await choosing.switch(venue.host, ADA, seek.id, on=True)
    assert await settled(venue) == ["open"]


@pytest.mark.parametrize("clock", ["10m", "none"])
async def test_it_needs_a_slow_clock(venue, clock):
    with pytest.raises(Refusal, match="keep-needs-slow-clock"):
        await choosing.keep(venue.host, ADA, HERE, Terms("tritium", {}, clock), 1)


async def test_two_that_could_not_meet_at_first_meet_later(venue):
    host, zoe = venue.host, member(7, 2)
    for manager in BOSS, member(9, 2, manager=True):
        await settings.set_server(host, manager, pool=True)
    await choosing.keep(host, ADA, HERE, TERMS, 1, anywhere=True)
    await settled(venue)
    await settings.set_server(host, BOSS, pool=False)
    await choosing.keep(host, zoe, channel(20, 2), TERMS, 1, anywhere=True)
    assert await settled(venue) == ["open"]
    await settings.set_server(host, BOSS, pool=True)
    assert await settled(venue) == await settled(venue, zoe) == ["live"]


async def test_joining_and_resigning_cannot_ping_its_owner_for_ever(venue):
    await choosing.keep(venue.host, ADA, HERE, TERMS, 1)
    for number in 1, 2, 3:
        assert await settled(venue) == ["open"]
        await challenges.challenge(venue.host, BEN, HERE, TERMS)
        await venue.resign(BEN.user_id, number)
    assert await settled(venue) == []
    await venue.wait(DAY)
    assert await settled(venue) == ["open"]


async def test_its_owner_is_told_when_its_channel_will_not_do(venue):
    await choosing.keep(venue.host, ADA, HERE, TERMS, 2)
    await settled(venue)
    await settings.set_server(venue.host, BOSS, allow=11)
    await challenges.challenge(venue.host, BEN, channel(11), TERMS)
    assert await settled(venue) == ["live"]
    assert (await choosing.of(venue.host, ADA))[0].paused == "channel"
    assert [each.kind for each in await venue.host.read.outbox.lane("user:1")] == ["seek-paused"]


async def test_equal_seeks_meet_once_the_first_ones_server_answers_again(venue):
    for guild_id in (1, 2):
        await settings.set_server(venue.host, member(9, guild_id, manager=True), pool=True)
    far, near = member(51, 1), member(52, 2)
    await challenges.challenge(venue.host, far, channel(11, 1), TERMS, anywhere=True)
    venue.roster.out = True
    await challenges.challenge(venue.host, near, channel(12, 2), TERMS, anywhere=True)
    await venue.wait(seeks.RETRY)
    assert await settled(venue, near) == ["open"]
    venue.roster.out = False
    await venue.wait(seeks.RETRY)
    assert await settled(venue, near) == await settled(venue, far) == ["live"]
