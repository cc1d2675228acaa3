"""The drawing process, with real children."""

import asyncio
import os
import signal
import sys
from functools import partial

import pytest

from bot.runtime import renderer
from bot.runtime.renderer import Renderer
from tests.support.process import until


@pytest.fixture
async def drawing():
    drawing = Renderer()
    async with drawing.running():
        await until(lambda: drawing._pool)
        yield drawing


async def test_a_stray_print_holds_up_no_picture(drawing):
    jobs = [partial(print, "stray", flush=True), os.getpid, os.getpid]
    _, first, second = await asyncio.gather(*map(drawing.draw, jobs))
    assert first == second != os.getpid()


async def test_a_jobs_own_error_reaches_its_caller(drawing):
    with pytest.raises(ZeroDivisionError):
        await drawing.draw(partial(divmod, 1, 0))
    assert await drawing.draw(os.getpid) != os.getpid()


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
@pytest.mark.parametrize("harm", ["SIGSTOP", "SIGKILL"])
async def test_a_child_that_hangs_or_dies_is_replaced(drawing, harm, monkeypatch):
    monkeypatch.setattr(renderer, "RESTART_DELAY", 0)
    child = await drawing.draw(os.getpid)
    os.kill(child, getattr(signal, harm))
    with monkeypatch.context() as patched:
        patched.setattr(renderer, "TIMEOUT", 0.2)
        assert await drawing.draw(os.getpid) == os.getpid()
    await until(lambda: drawing._pool)
    assert await drawing.draw(os.getpid) not in (child, os.getpid())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux sizes its pipes")
async def test_the_pipe_for_pictures_holds_several(drawing):
    import fcntl

    pipe = drawing._pool._result_queue._reader
    assert fcntl.fcntl(pipe, fcntl.F_GETPIPE_SZ) == renderer.PIPE_BYTES
