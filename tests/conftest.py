import asyncio
import gc
import logging
import os
from contextlib import asynccontextmanager, closing

import pytest
import pytest_asyncio
from hypothesis import HealthCheck, settings

from bot.host.engine import Engine
from bot.host.workers import Workers
from bot.store.database import Database
from bot.ui.directory import DiscordDirectory

pytest.register_assert_rewrite("tests.support")

from tests.support import databases  # noqa: E402 (only later imports are rewritten)
from tests.support.fork_server import fork_server  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """More than the cores, since the tests of a real process mostly wait for it."""
    return min(8, 2 * (os.cpu_count() or 1) + 1)


def pytest_sessionstart():
    """The bot's workers lower their priority, so beside busy tests they would hardly run."""
    if hasattr(os, "nice"):
        os.nice(19)


def pytest_collection_modifyitems(items):
    """Tests over sockets mostly wait, so they are spread among busy ones. Quick ones go last."""
    streams = {"wire": [], "page": [], "discord": [], "host": [], "games": [], "ai": []}
    for item in items:
        folder = item.nodeid.removeprefix("tests/").partition("/")[0]
        streams.get(folder, []).append(item)
        if folder == "page" and pytest_asyncio.is_async_test(item):
            item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)
    place = {item: n / len(each) for each in streams.values() for n, item in enumerate(each)}
    items.sort(key=lambda item: place.get(item, 1))


def pytest_collection_finish():
    """Or each full collection of garbage would walk through all the tests and modules."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def forks():
    with fork_server() as server:
        yield server


@pytest.fixture(scope="session")
def shared_workers():
    with closing(Workers()) as workers:
        yield workers


@pytest.fixture
def workers(shared_workers):
    """Processes are slow to start, so all tests share a pool, and searches run in threads."""
    with closing(Workers()) as workers:
        workers._submit, workers._share_done = shared_workers._submit, shared_workers._share_done
        workers.engine.compiled = True
        workers.engine.run = lambda job: asyncio.to_thread(job)
        yield workers


@pytest.fixture(scope="module", autouse=True)
def database_thread(request):
    """Waiting for it is slow, so only modules that are about races do."""
    databases.threaded = bool(request.node.get_closest_marker("threaded"))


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
