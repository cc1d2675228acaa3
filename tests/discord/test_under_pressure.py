"""A bot that is slow, or past its capacity."""

import asyncio

import pytest

pytestmark = pytest.mark.threaded


@pytest.fixture
def slow(club, monkeypatch):
    """Pictures take longer than the bot's patience."""
    draw = club.bot.app.renderer.draw

    async def slowly(job):
        await asyncio.sleep(0.05)
        return await draw(job)

    monkeypatch.setattr(club.bot.app.renderer, "draw", slowly)
    club.bot.app.patience = 0.01


async def test_a_deferred_move_still_gets_a_new_public_board_that_pings(club, slow):
    await club.start("tritium")
    result = await club.ada.slash(club.channel, "move", move="o a1")
    assert any(
        r.json and r.json.get("type") == 5 for r in club.env.http_requests if "callback" in r.path
    )
    assert [message.ephemeral for message in result.followups] == [False]
    assert club.last().pings == {club.ben.id} and club.last().pictures
    assert [post for post in club.posts() if post.private] == []


async def test_a_deferred_private_answer_stays_private(club, slow):
    assert (await club.slash(club.ada, "rules", game="tritium")).private
    board = await club.start("tritium")
    picker = await club.click(club.ada, board, "Move")
    menu, green = picker.menus[0]["custom_id"], picker.options["🟢 Green…"]["value"]
    await club.ada.select(picker.response, [green], custom_id=menu)
    assert picker.private and "Back" in picker.labels and "Move" in board.labels


async def test_past_capacity_the_bot_says_that_it_is_busy(club, monkeypatch):
    await club.start("tritium")
    with monkeypatch.context() as patched:
        patched.setattr("bot.ui.framework.dispatch.CAPACITY", 0)
        assert "too busy" in (await club.move(club.ada, "o a1")).text
    assert (await club.exported()).lines == []
