"""The real process keeps fair time and answers in time, while everything around it fails."""

import asyncio
import time

import pytest

from benchmarks import chaos
from tests.support.loopback import Fault
from tests.support.process import Table, until

FAULT = 4  # seconds, which is twice the error that is allowed


@pytest.fixture
async def blitz(bot):
    """Ada's clock is running, and the bot is watching it closely."""
    table = Table(bot.discord)
    await bot.start()
    await table.open("tritium", clock="1m+2s")
    await until(lambda: bot.discord.gateway.heartbeats > 2)
    return table


def deadline(bot):
    return bot.query("SELECT deadline FROM matches")[0][0]


async def rest_outage(bot):
    bot.discord.rest_outage(FAULT)
    await asyncio.sleep(FAULT)


async def freeze(bot):
    with bot.frozen():
        await asyncio.sleep(FAULT)


async def dead_connection(bot):
    bot.discord.gateway.go_dead()
    await asyncio.sleep(FAULT)
    bot.discord.gateway.revive()


async def unavailable_server(bot):
    await bot.discord.make_unavailable()
    await asyncio.sleep(FAULT)
    await bot.discord.join_guild()


async def jump_forward(bot):
    bot.jump_clock(FAULT)


@pytest.mark.parametrize(
    "fault", [rest_outage, freeze, dead_connection, unavailable_server, jump_forward]
)
async def test_a_fault_is_given_back_and_the_board_is_corrected(bot, blitz, fault):
    before = deadline(bot)
    await fault(bot)
    await until(lambda: deadline(bot) > before + FAULT / 2)
    await until(
        lambda: any(f"<t:{int(deadline(bot)) - n}:" in blitz.boards[0].text for n in (0, 1, 2))
    )


async def test_a_close_before_hello_is_survived(bot, table):
    bot.discord.gateway.refuse(0.3)
    bot.discord.gateway.close_before_hello()
    await bot.discord.drop_gateway()
    await until(lambda: bot.discord.identifies == 2 or bot.process.returncode is not None)
    assert bot.process.returncode is None and (await table.move(0, "o a1")).is_board


async def test_a_server_that_left_between_two_sessions_has_its_games_paused(bot, table):
    bot.discord.gateway.invalidate()
    await bot.discord.remove_from()
    await until(lambda: bot.query("SELECT paused FROM matches") == [("homeless",)])


async def test_an_upload_slower_than_three_seconds_is_acknowledged_first(bot, table):
    bot.discord.latency.upload = 4
    sent = await table.slash(0, "move", move="o a1")
    board = await sent.answer(lambda message: message.is_board)
    assert sent.acknowledged.result()["type"] == 5 and board.pings == {table.players[1]}
    await until(lambda: deadline(bot))
    assert bot.query("SELECT running_since > ? FROM matches", time.time() - 3) == [(1,)]
    assert len(table.boards) == 2


async def test_an_upload_that_arrives_as_it_is_given_up_is_not_repeated(bot, table):
    bot.discord.latency.one_way = iter([0, 2.5, *[0] * 999]).__next__  # only its answer is slow
    await table.move(0, "o a1")
    await until(lambda: deadline(bot) and not bot.query("SELECT 1 FROM outbox"))
    assert len(table.boards) == 2


async def test_old_boards_lose_their_buttons_however_fast_the_game(bot, table):
    bot.discord.faults = [Fault("PATCH", "channels/*", delay=0.5, times=99)]
    for number in range(8):
        await table.move(number % 2, f"o d{number + 1}")
    await until(lambda: [bool(board.buttons) for board in table.boards] == [False] * 8 + [True])
    assert any(path.startswith("webhooks") for _, path in bot.discord.requests)


async def test_a_private_thread_is_joined_or_the_player_is_told_what_to_do(bot, table):
    thread_id = await bot.discord.add_thread(table.channel_id, private=True)
    alone = Table(bot.discord, 1, thread_id)
    refusal = await alone.ask(0, "play", game="tritium", computer="easy")
    assert refusal.private and "Mention me (<@" in refusal.text
    bot.discord.may_join_private = True
    await alone.ask(0, "play", game="tritium", computer="easy", first="opponent")
    await until(lambda: len(alone.boards) == 2)


async def test_a_locked_thread_pauses_its_clock_until_it_is_unlocked(bot, table):
    game = Table(bot.discord, channel_id=await bot.discord.add_thread(table.channel_id))
    await game.open("tritium", clock="1m")
    state = "SELECT paused, deadline IS NULL FROM matches WHERE id = 2"
    await bot.discord.update_thread(game.channel_id, locked=True)
    await until(lambda: "paused: this thread is locked" in game.boards[0].text)
    assert bot.query(state) == [("locked", 1)]
    await bot.discord.update_thread(game.channel_id, locked=False)
    await until(lambda: len(game.boards) == 2 and bot.query(state) == [(None, 0)])


async def test_a_short_run_of_chaos(tmp_path):
    report = await chaos.run(tmp_path)
    assert report.passed, report.text()
