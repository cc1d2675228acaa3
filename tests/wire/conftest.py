import pytest

from tests.support.process import Table, hosted


@pytest.fixture
async def bot(tmp_path, forks, request):
    installed = request.node.get_closest_marker("installed")
    async with hosted(tmp_path, forks=None if installed else forks) as unstarted:
        yield unstarted


@pytest.fixture
async def table(bot):
    """A running bot with a Tritium game open."""
    opened = Table(bot.discord)
    await bot.start()
    await opened.open("tritium")
    return opened
