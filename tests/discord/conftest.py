import pytest

from tests.support.club import open_club


@pytest.fixture
async def club(tmp_path, workers):
    async with open_club(tmp_path / "games.db", workers) as opened:
        yield opened
