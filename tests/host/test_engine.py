"""The engine process."""

import asyncio
import os
from contextlib import closing
from functools import partial
from random import Random

import pytest

from bot.host.engine import Engine
from games import ai
from games.ai import cache
from games.catalog import GAMES

TRIHEX = GAMES["trihex"]
MOVE = partial(ai.choose, TRIHEX, TRIHEX.start(), "beginner", Random(1))
PLAIN = partial(os.getenv, "NUMBA_DISABLE_JIT")


@pytest.fixture
def engine():
    with closing(Engine()) as engine:
        yield engine


async def test_jobs_run_side_by_side_in_one_other_process(engine, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")  # neither end opens without the other
    both = asyncio.gather(engine.run(pipe.read_text), engine.run(partial(pipe.write_text, "met")))
    assert await asyncio.wait_for(both, 30) == ["met", 3]
    assert await engine.run(os.getpid) == await engine.run(os.getpid) != os.getpid()


async def test_a_job_that_fails_says_why_and_a_dead_process_is_replaced(engine):
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        await engine.run(partial(divmod, 1, 0))
    os.kill(first := await engine.run(os.getpid), 9)
    assert await engine.run(os.getpid) != first


async def test_nobody_waits_for_the_compiler(engine, tmp_path, monkeypatch):
    assert cache.build() is None
    monkeypatch.setenv(cache.SETTING, str(tmp_path))
    assert await engine.run(MOVE) in TRIHEX.start().legal_moves()
    assert engine.is_compiling and await engine.run(PLAIN)
    monkeypatch.delenv(cache.SETTING)  # as when it has finished
    assert not engine.is_compiling and not await engine.run(PLAIN)


async def test_a_cache_that_serves_nothing_is_rebuilt_and_a_killed_compiler_restarted(
    engine, tmp_path, monkeypatch
):
    monkeypatch.setenv(cache.SETTING, str(tmp_path))
    cache.folder().mkdir(parents=True)
    (cache.folder() / "complete").touch()  # as on another processor, where no entry fits
    assert await engine.run(PLAIN) and not cache.is_complete()
    (first := engine._compiler).kill()
    first.join()
    assert engine.is_compiling and engine._compiler is not first
