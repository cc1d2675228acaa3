"""Nothing that someone asked for before /forget stores their id after it."""

import sqlite3
from contextlib import closing

import pytest

from bot.host.actor import SYSTEM
from bot.host.matches import views
from bot.host.people import forgetting
from bot.host.refusal import Refusal
from bot.host.study import puzzles, records
from bot.store.rows.views import View
from games.puzzles import puzzles as shelf
from tests.support.hosting import member

pytestmark = pytest.mark.threaded
ID = 987654321987


def stored(tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.db")) as database:
        return [row for row in database.iterdump() if str(ID) in row]


@pytest.mark.parametrize(
    "slow_request",
    [
        lambda host, actor: puzzles.answer(host, actor, shelf("tritium")[0].id, None),
        lambda host, actor: records.keep_upload(host, actor, b"game: tritium\n\no a1"),
    ],
    ids=["puzzle", "upload"],
)
async def test_while_a_worker_is_busy_with_their_request(host, tmp_path, monkeypatch, slow_request):
    async def forgotten_meanwhile(job):
        await forgetting.forget(host, member(ID))
        return job()

    monkeypatch.setattr(host.workers, "quick", forgotten_meanwhile)
    monkeypatch.setattr(host.workers.engine, "run", forgotten_meanwhile)
    with host.serving(actor := member(ID)), pytest.raises(Refusal, match="forgotten-meanwhile"):
        await slow_request(host, actor)
    assert stored(tmp_path) == []
    with host.serving(actor := member(ID)):  # coming back is their own choice
        await puzzles.deal(host, actor, "tritium")
    assert stored(tmp_path)


async def test_while_a_board_is_on_its_way_to_them(venue, host, tmp_path):
    await venue.start(others=[member(ID)])
    await forgetting.forget(host, member(ID))
    await views.shown(host, SYSTEM, View(match_id=1, kind="dm", address=ID, version=1))
    assert stored(tmp_path) == []
