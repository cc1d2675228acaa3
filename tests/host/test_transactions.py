"""Every move waits behind the open transaction, so nothing slow happens inside one.

`tests/conftest.py` fails any test in which a thread or a worker is waited for inside one. These
tests take the paths that need a replay, with nothing cached.
"""

import asyncio

import pytest

from bot.host.actor import SYSTEM
from bot.host.competitions.tournaments import organising
from bot.host.matches import offers, plans
from bot.host.people import forgetting
from bot.host.positions import PositionCache
from tests.support.hall import Hall
from tests.support.hosting import ADA, BEN, BOSS

pytestmark = pytest.mark.threaded


async def test_the_suite_notices_a_wait_inside_a_transaction(host):
    with pytest.raises(AssertionError, match="inside a transaction"):
        async with host.change(SYSTEM):
            await asyncio.to_thread(int)


async def undo(venue):
    await offers.propose(venue.host, ADA, await venue.match(), "undo")
    await offers.answer(venue.host, BEN, await venue.match(), ("undo", 0), True)


@pytest.mark.parametrize(
    ("act", "expected"),
    [
        (undo, ("live", 2)),
        (lambda venue: venue.resign(ADA.user_id), ("over", 4)),
        (lambda venue: venue.wait(3 * 86400), ("over", 4)),
        (lambda venue: forgetting.forget(venue.host, BEN), ("over", 4)),
    ],
    ids=["undo", "resign", "timeout", "forget"],
)
async def test_a_game_that_is_not_cached_is_replayed_outside(venue, host, act, expected):
    await venue.start(clock="3d")
    for move in ("o a1", "o a2", "o a3"):
        await venue.move(move)
    host.positions = PositionCache()
    await act(venue)
    assert ((match := await venue.match()).status, match.seq) == expected


async def test_a_change_to_many_games_starts_again_only_once(venue, host):
    hall = await Hall.open(venue, 8, format="swiss")
    for match in await hall.games():
        await venue.move("o a1", match.id)
    host.positions, attempts, change = PositionCache(), [], host.change
    host.change = lambda *arguments: attempts.append(1) or change(*arguments)
    await organising.cancel(host, BOSS, 1)
    assert len(attempts) == 2 and await hall.games() == []


async def test_two_plans_saved_at_once_never_contradict_each_other(venue, host):
    match = await venue.start(clock="3d")
    saves = (plans.save(host, BEN, match, ["o a1", reply]) for reply in ("o a2", "o a3"))
    await asyncio.gather(*saves, return_exceptions=True)
    assert len(await host.read.plans.of(1)) == 1
