import pytest

from tests.support.hosting import open_venue


@pytest.fixture
async def venue(tmp_path, workers):
    async with open_venue(tmp_path / "games.db", workers) as opened:
        yield opened


@pytest.fixture
def host(venue):
    return venue.host
