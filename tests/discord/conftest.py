import pytest

from tests.support.club import open_club
from tests.support.event import Event
from tests.support.league import League


@pytest.fixture
async def club(tmp_path, workers):
    async with open_club(tmp_path / "games.db", workers) as opened:
        yield opened


@pytest.fixture
def event(club):
    return Event(club)


@pytest.fixture
def league(club):
    return League(club)
