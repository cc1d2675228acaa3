import asyncio

import pytest
import pytest_asyncio

from tests.support.browser import Screen, chromium, close_pages, serve_page
from tests.support.page import open_page
from tests.support.parlour import open_parlour
from tests.support.process import Table, hosted

# One browser serves all these tests, so they share its event loop.
fixture = pytest_asyncio.fixture(loop_scope="session")


@pytest_asyncio.fixture(autouse=True, loop_scope="session")
async def no_task_outlasts_its_test():
    before = asyncio.all_tasks()
    yield
    for task in asyncio.all_tasks() - before - {asyncio.current_task()}:
        task.cancel()


@fixture
async def bot(tmp_path, forks):
    async with hosted(tmp_path, forks=forks) as bot:
        bot.url = serve_page(bot)
        bot.channels = [bot.discord.add_channel() for _ in range(3)]
        await bot.start()
        yield bot


@pytest.fixture
def start(bot):
    async def start(game="tritium", seats=2, players=(), **options):
        table = Table(bot.discord, seats, bot.channels.pop())
        table.players[: len(players)] = players
        await table.open(game, **options)
        return table

    return start


@fixture
async def page(tmp_path, workers):
    async with open_page(tmp_path, workers) as page:
        yield page


@fixture
async def parlour(tmp_path, workers, browser):
    async with open_parlour(tmp_path, workers, browser) as parlour:
        yield parlour


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def shared_browser():
    async with chromium() as browser:
        yield browser


@fixture
async def browser(shared_browser):
    shared_browser.complaints = []
    yield shared_browser
    await close_pages(shared_browser)
    assert shared_browser.complaints == []


@pytest.fixture
def guarded(monkeypatch):
    """For a test of what a stray tap can do."""
    monkeypatch.setattr(Screen, "guarded", True)
