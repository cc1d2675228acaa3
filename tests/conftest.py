import asyncio
import gc
import logging
import os
from contextlib import asynccontextmanager, closing

import pytest
from hypothesis import HealthCheck, settings

from bot.host.engine import Engine
from bot.host.workers import Workers
from bot.store.database import Database
from bot.ui.directory import DiscordDirectory

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.support")


def pytest_xdist_auto_num_workers():
    """More than the cores, since the tests of a real process mostly wait for it."""
    return min(8, 2 * (os.cpu_count() or 1) + 1)


def pytest_collection_modifyitems(items):
    """The tests over sockets are long and mostly wait, so they run early, among busy ones."""
    waiting = [item for item in items if item.path.parent.name == "wire"]
    items[:] = [item for item in items if item.path.parent.name != "wire"]
    for number, item in enumerate(waiting):
        items.insert(7 * number, item)


def pytest_collection_finish():
    """Or each full collection of garbage would walk through all the tests and modules."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def workers():
    """Searches run in this process, since one that loads Numba takes a second to start."""
    with closing(Workers()) as workers:
        workers.engine.compiled = True
        workers.engine.run = lambda job: asyncio.to_thread(job)
        yield workers


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))


@pytest.fixture(autouse=True)
def logged_errors():
    """The bot catches what it does not expect, so a logged error is what fails a test."""
    logging.getLogger().addHandler(errors := _Errors())
    yield errors.lines
    logging.getLogger().removeHandler(errors)
    assert not errors.lines, "\n".join(errors.lines)


@pytest.fixture(autouse=True)
def nothing_slow_inside_a_transaction(monkeypatch):
    writing, transaction = set(), Database.transaction

    @asynccontextmanager
    async def noted(*arguments, **named):
        async with transaction(*arguments, **named) as link:
            writing.add(task := asyncio.current_task())
            try:
                yield link
            finally:
                writing.remove(task)

    def guarded(slow):
        def call(*arguments, **named):
            assert asyncio.current_task() not in writing, "slow work inside a transaction"
            return slow(*arguments, **named)

        return call

    monkeypatch.setattr(Database, "transaction", noted)
    monkeypatch.setattr(asyncio, "to_thread", guarded(asyncio.to_thread))
    monkeypatch.setattr(Workers, "quick", guarded(Workers.quick))
    monkeypatch.setattr(Engine, "run", guarded(Engine.run))
    for question in ("look_up", "place", "can_see"):
        monkeypatch.setattr(
            DiscordDirectory, question, guarded(getattr(DiscordDirectory, question))
        )
