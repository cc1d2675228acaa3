import pytest

from tests.support.browser import Screen, chromium, serve_page
from tests.support.page import open_page
from tests.support.parlour import open_parlour
from tests.support.process import Table, hosted


@pytest.fixture
async def bot(tmp_path):
    async with hosted(tmp_path) as bot:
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


@pytest.fixture
async def page(tmp_path, workers):
    async with open_page(tmp_path, workers) as page:
        yield page


@pytest.fixture
async def parlour(tmp_path, workers, browser):
    async with open_parlour(tmp_path, workers, browser) as parlour:
        yield parlour


@pytest.fixture
async def browser():
    async with chromium() as browser:
        yield browser


@pytest.fixture
def guarded(monkeypatch):
    """For a test of what a stray tap can do."""
    monkeypatch.setattr(Screen, "guarded", True)
