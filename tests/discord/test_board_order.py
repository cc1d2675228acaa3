"""Whatever the timing, a channel ends on its newest board, and only that one has buttons."""

import asyncio

import pytest

from bot.host.matches import offers, play
from tests.support.club import HOUR, MINUTE, PAUSE
from tests.support.hosting import member

pytestmark = pytest.mark.threaded


def with_buttons(club):
    return [post for post in club.public() if post.labels]


def while_the_next_board_is_drawn(club, monkeypatch, crossing):
    draw = club.bot.app.renderer.draw

    async def crossed(job):
        monkeypatch.setattr(club.bot.app.renderer, "draw", draw)
        await crossing()
        await asyncio.sleep(0.2)  # time enough for the newer board to overtake, if it may
        return await draw(job)

    monkeypatch.setattr(club.bot.app.renderer, "draw", crossed)


async def test_a_resignation_that_crosses_a_move(club, monkeypatch):
    await club.start("tritium")
    ben, match = member(club.ben.id, club.guild.id), await club.host.read.matches.get(1)
    while_the_next_board_is_drawn(club, monkeypatch, lambda: play.resign(club.host, ben, match))
    await club.move(club.ada, "o a1")
    await club.wait(2)
    (result,) = with_buttons(club)
    assert result.id == club.last().id and "wins" in result.text and result.pictures


async def test_an_undo_that_crosses_the_computers_move(club, monkeypatch):
    async def undo():
        await offers.propose(
            club.host,
            member(club.ada.id, club.guild.id),
            await club.host.read.matches.get(1),
            "undo",
        )

    await club.start("tritium", club.ada, computer="easy")
    await club.bot.jobs.close()
    await club.moves("o a1")
    while_the_next_board_is_drawn(club, monkeypatch, undo)
    with club.env._bot_scope():
        club.bot.jobs.open()
    await club.wait(2)
    (board,) = with_buttons(club)
    assert "went back" in board.text and (await club.click(club.ada, board, "Move")).options


async def test_a_reply_tells_of_a_board_that_never_went_out(club):
    await club.start("tritium")
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    with club.env._bot_scope():
        await play.move(
            club.host,
            member(club.ada.id, club.guild.id),
            await club.host.read.matches.get(1),
            "o a1",
        )
    await club.settle()
    board = await club.move(club.ben, "o a2")
    await club.wait(10 * MINUTE)
    assert "`a1`" in board.text and "`a2`" in board.text and club.last().id == board.id


@pytest.mark.parametrize("closed_dms", [False, True])
async def test_a_board_that_cannot_be_posted_starts_no_clock(club, closed_dms):
    if closed_dms:  # which must not keep the clock from starting later
        await club.slash(club.ben, "settings", pings="dm")
        dms = f"/channels/{club.ben.user.dm_channel.id}/messages"
        club.env.inject_error("POST", dms, status=403, code=50007, times=None)
    await club.start("tritium", clock="1m")
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503, times=3)
    with club.env._bot_scope():
        await play.move(
            club.host,
            member(club.ada.id, club.guild.id),
            await club.host.read.matches.get(1),
            "o a1",
        )
    await club.settle()
    for _ in range(3):
        assert (await club.host.read.matches.get(1)).deadline is None
        await club.wait(HOUR)
    assert with_buttons(club)[0].deadline == club.time + MINUTE
    await club.wait(MINUTE)
    assert "aborted" in club.public()[-1 - closed_dms].text


async def test_a_paused_clock_says_why_and_then_shows_its_true_deadline(club):
    board = await club.start("tritium", clock="10m")
    deadline = board.deadline
    await club.bot.on_shard_disconnect(0)
    await club.wait(30)
    assert "paused: I have lost my connection" in board.text and "<t:" not in board.text
    await club.lose_gateway(30)
    assert "paused" not in board.text and board.deadline == deadline + 60
    assert board.text.startswith("### Tritium #1") and board.pictures and "Move" in board.labels


async def test_a_game_goes_on_by_itself_when_the_bot_may_post_again(club):
    await club.start("tritium", club.ada, computer="easy", clock="1m")
    club.deny(club.channel, send_messages=True)
    await club.moves("o a1")
    await club.wait(HOUR)
    club.deny(club.channel)
    await club.wait(0)
    assert club.last().pings == {club.ada.id} and club.last().deadline == club.time + MINUTE


async def test_a_clock_waits_while_discord_refuses_only_what_is_posted(club):
    board = await club.start("tritium", clock="1m")
    await club.wait(10 - PAUSE)
    club.env.inject_error("POST", "/interactions/*/callback", status=503, times=2)
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await club.ada.click(board.response, label="Move")
    for _ in range(2):
        await club.wait(MINUTE)
    (again,) = with_buttons(club)
    assert again.deadline == club.time + 50 and club.ada.id in again.pings
