"""The real process over real sockets, while Discord misbehaves."""

import asyncio
import signal
from functools import partial

import pytest

from tests.support.loopback import GUILD, Fault
from tests.support.process import Table, until


def pinged(table, seat):
    return [board for board in table.boards[1:] if table.players[seat] in board.pings]


def owed(bot):
    return bot.query("SELECT count(*) FROM outbox")[0][0]


async def in_a_thread(bot, table):
    """A second game in the table's channel, once it has its thread."""
    known, game = set(bot.discord.threads), Table(bot.discord, channel_id=table.channel_id)
    await game.open("tritium")
    (game.channel_id,) = await until(lambda: set(bot.discord.threads) - known)
    await until(lambda: game.boards)
    return game


@pytest.mark.installed
async def test_two_moves_at_once_apply_once_and_survive_a_kill(bot, table):
    answers = await asyncio.gather(*(table.move(0, f"o a{n}") for n in range(1, 6)))
    assert sorted(answer.private for answer in answers) == [False, True, True, True, True]
    await bot.stop()
    await bot.start()
    assert (await table.move(1, "p c3")).is_board
    assert len(bot.query("SELECT * FROM lines")) == 2 and len(pinged(table, 1)) == 1


async def test_whatever_a_reply_is_answered_with_the_board_arrives_once(bot, table):
    callback = "interactions/*/callback"
    troubles = [
        Fault("POST", callback, 429),
        Fault("POST", callback, 500),
        Fault("POST", callback, 503, after_effect=True),  # shown, though the bot is told otherwise
        Fault("POST", callback, 404, code=10062),  # the interaction's token has expired
        Fault("POST", callback, delay=3.2),  # an upload so slow that Discord gives up
    ]
    for number, fault in enumerate(troubles):
        bot.discord.faults = [fault]
        await table.slash(number % 2, "move", move=f"o c{number + 1}")
        await until(lambda: len(table.boards) > number + 1 and not owed(bot))  # noqa: B023
        assert not fault.times
    assert [board.pings for board in table.boards[1:]] == [
        {table.players[n % 2]} for n in range(1, 6)
    ]


async def test_an_offer_that_arrived_though_its_reply_seemed_to_fail_is_not_repeated(bot, table):
    await table.move(0, "o a1")
    bot.discord.faults = [Fault("POST", "interactions/*/callback", 503, after_effect=True)]
    await table.ask(0, "undo")
    await until(lambda: not owed(bot))
    assert sum("do you agree" in m.text for m in bot.discord.public(table.channel_id)) == 1


async def test_a_notice_outlasts_429_500_and_503(bot, table):
    messages = f"channels/{table.channel_id}/messages"
    bot.discord.faults = [
        Fault("POST", "interactions/*/callback", 404, code=10062),
        *(Fault("POST", messages, status) for status in (429, 500)),
        Fault("POST", messages, 503, after_effect=True),
        Fault("GET", messages, 403, code=50001, times=9),  # so only the nonce prevents a repeat
    ]
    await table.slash(0, "move", move="o a1")
    await until(lambda: "waits" in bot.log)
    await bot.stop()
    await bot.start()
    await until(lambda: not owed(bot))
    assert bot.discord.requests.count(("POST", messages)) == 4 and len(pinged(table, 1)) == 1


async def test_the_bot_resumes_a_dropped_gateway(bot, table):
    await bot.discord.drop_gateway()
    await until(lambda: bot.discord.resumes)
    assert (await table.move(0, "o a1")).is_board and bot.discord.identifies == 1


async def test_a_token_that_is_reset_stops_the_bot_with_instructions(bot, table):
    await bot.discord.drop_gateway(code=4004)
    assert await asyncio.wait_for(bot.process.wait(), 20) == 78
    assert "Discord rejected DISCORD_TOKEN" in bot.log


async def test_an_archived_thread_wakes_and_a_locked_or_deleted_one_wedges_nothing(bot, table):
    discord, second = bot.discord, await in_a_thread(bot, table)
    thread = discord.channels[second.channel_id]["thread_metadata"]

    async def move_by_outbox(number):
        discord.faults = [Fault("POST", "interactions/*/callback", 404, code=10062, times=1)]
        await second.slash(number % 2, "move", move=f"o c{number + 1}")
        await until(lambda: len(bot.query("SELECT * FROM lines")) > number and not owed(bot))

    thread["archived"] = True
    await move_by_outbox(0)
    assert not thread["archived"] and len(second.boards) == 2
    thread["locked"] = True
    await move_by_outbox(1)
    assert "locked or hidden" in discord.messages[second.players[0]][-1].text
    await discord.dispatch("THREAD_DELETE", discord.channels.pop(second.channel_id))
    await until(lambda: "is gone" in discord.messages[second.players[0]][-1].text)
    assert (await table.move(0, "o a1")).is_board


async def test_being_removed_from_a_server_pauses_its_games_until_the_bot_is_back(bot, table):
    await table.move(0, "o a1")
    await bot.discord.dispatch("GUILD_DELETE", {"id": str(GUILD)})
    await until(lambda: bot.query("SELECT paused, deadline FROM matches") == [("homeless", None)])
    await bot.discord.join_guild()
    games = await table.ask(1, "games")
    await (await bot.discord.click(table.players[1], games, "Resume #1 here")).answer()
    assert (await table.move(1, "o a2")).is_board


@pytest.mark.installed
async def test_sigterm_stops_it_cleanly_even_with_the_computer_thinking(bot):
    alone = Table(bot.discord, seats=1)
    await bot.start()
    assert "permissions=309237763072" in bot.log
    await alone.open("tritium", computer="hard")
    await alone.move(0, "o a1")
    assert await bot.stop(signal.SIGTERM) == 0 and bot.log.endswith("Stopped\n")
    assert not bot.database.with_name("games.db-wal").exists()
    await bot.start()
    await until(lambda: pinged(alone, 0))


async def test_a_slow_rate_limit_with_requests_left_delays_nothing(bot, table):
    limit = {"Bucket": "threads", "Limit": "50", "Remaining": "40", "Reset-After": "300"}
    headers = {f"X-RateLimit-{name}": value for name, value in limit.items()}
    bot.discord.faults = [Fault("POST", "channels/*/threads", headers=headers, times=9)]
    for _ in range(3):
        await in_a_thread(bot, table)
    assert len(bot.discord.threads) == 3


async def test_players_hear_at_once_that_their_thread_is_locked(bot, table):
    game = await in_a_thread(bot, table)
    bot.discord.channels[game.channel_id]["thread_metadata"]["locked"] = True
    await bot.discord.dispatch("THREAD_UPDATE", bot.discord.channels[game.channel_id])
    (dm,) = await until(lambda: bot.discord.messages[game.players[0]])
    assert "locked or hidden" in dm.text


async def test_threads_lost_while_the_bot_was_down_are_found_as_it_starts(bot, table):
    discord = bot.discord
    asleep, locked, deleted = [await in_a_thread(bot, table) for _ in range(3)]
    await bot.stop()
    discord.channels[asleep.channel_id]["thread_metadata"]["archived"] = True
    discord.channels[locked.channel_id]["thread_metadata"] |= {"archived": True, "locked": True}
    del discord.channels[deleted.channel_id]
    await bot.start()
    for game, news in ((locked, "locked or hidden"), (deleted, "is gone")):
        (dm,) = await until(partial(discord.messages.get, game.players[0]))
        assert news in dm.text
    assert bot.query("SELECT id FROM matches WHERE NOT stranded") == [(1,), (2,)]


async def test_a_removal_while_the_bot_was_down_pauses_the_games(bot, table):
    await bot.stop()
    bot.discord.invited = False
    await bot.start()
    await until(lambda: bot.query("SELECT stranded, deadline FROM matches") == [(1, None)])
