import asyncio
import os
import time
from functools import partial

import pytest

from bot.host import workers as workers_module
from bot.host.fair_queue import FairQueue, Turn


async def test_someone_with_many_jobs_holds_up_nobody_else():
    line, served = FairQueue(1), []

    async def job(owner):
        async with line.turn(owner):
            served.append(owner)
            await asyncio.sleep(0)

    await asyncio.gather(*map(job, "aaaabc"))
    assert "".join(served) == "aabcaa"


@pytest.mark.parametrize("steps", range(1, 6))
async def test_a_job_that_is_cancelled_at_any_moment_gives_up_its_place(steps):
    line = FairQueue(1)

    async def job():
        async with line.turn(None):
            await asyncio.sleep(0)

    first, second, third = (asyncio.create_task(job()) for _ in range(3))
    for _ in range(steps):
        await asyncio.sleep(0)
    second.cancel()
    await asyncio.wait_for(asyncio.gather(first, third), 5)
    assert line._free == 1


def test_thought_shrinks_so_that_a_crowd_is_served_in_time():
    waited = 0
    for behind in reversed(range(30)):
        waited += Turn(waited, behind).seconds(most=2, wait=5)
    assert waited == pytest.approx(5) and Turn(0, 0).seconds(most=2, wait=5) == 2


def half_then_wait(flag):
    workers_module.note_progress(0.5)
    while not flag.exists():
        time.sleep(0.01)


async def test_slow_work_tells_of_its_progress_and_holds_up_no_quick_work(
    workers, tmp_path, monkeypatch
):
    async def report(share):
        if share == 0.5:
            assert await workers.quick(os.getpid) != os.getpid()
            (tmp_path / "heard").touch()

    monkeypatch.setattr(workers_module, "_REPORT_EVERY", 0.02)
    await asyncio.wait_for(workers.slow(partial(half_then_wait, tmp_path / "heard"), 1, report), 30)
