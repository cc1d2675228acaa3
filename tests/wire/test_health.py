"""A bot that nobody watches says how it is, backs itself up, and calls its owner."""

import asyncio
import resource
import socket
import sys

import aiohttp
import pytest

from bot.cli import health
from tests.support.browser import serve_page
from tests.support.loopback import Fault, user
from tests.support.process import Table, until

OWNER, MINUTE, DAY = 1, 60, 86400


async def says(bot, words):
    async with asyncio.timeout(30):
        while words not in (" ".join(await asyncio.to_thread(health.ask, bot.database)) or "ok"):  # noqa: ASYNC110
            await asyncio.sleep(0.1)


async def minutes_pass(bot, count):
    """In steps, since one long jump of the clock is not held against a job."""
    for _ in range(count // 2):
        bot.jump_clock(2 * MINUTE)
        await asyncio.sleep(1.2)


def alerts(bot):
    return [message.text for message in bot.discord.messages[OWNER]]


async def test_only_a_running_bot_is_healthy_and_doctor_agrees(bot):
    status, output = await bot.command("health")
    assert status == 1 and "No bot is running" in output
    await bot.start()
    assert await bot.command("health") == (0, "ok\n")
    with bot.frozen():
        status, output = await bot.command("health")
    assert status == 1 and "frozen" in output
    await bot.stop()
    assert (await bot.command("health"))[0] == 1
    status, output = await bot.command("doctor")
    assert status == 1 and "FIX  Bot: No bot is running" in output


async def test_health_gives_the_reason_and_the_page_gives_the_same(bot):
    url, discord, table = serve_page(bot), bot.discord, Table(bot.discord)
    await bot.start()
    await table.open("tritium", clock="1m")

    async def both_say(status, words):
        await says(bot, words)
        async with aiohttp.request("GET", f"{url}/health") as answer:
            assert answer.status == status and words in await answer.text()
            assert str(bot.folder) not in await answer.text()

    await both_say(200, "ok")
    async with bot.locked_database():
        await both_say(503, "another program has locked")
    discord.gateway.stall(60)
    await discord.drop_gateway()
    await both_say(503, "lost its connection")
    discord.gateway.stall(0)
    discord.ban(2)
    await both_say(503, "banned")
    await both_say(200, "ok")


async def test_an_outbox_that_has_stopped_is_reported_and_started_again(bot):
    alone = Table(bot.discord, 1)
    bot.discord.faults = [stuck := Fault("POST", "channels/*/messages", delay=600)]
    await bot.start()
    await alone.ask(0, "play", game="tritium", computer="beginner", first="opponent")
    await until(lambda: not stuck.times)
    bot.jump_clock(20 * MINUTE)  # as when the machine has slept
    await asyncio.sleep(2.5)
    assert not await asyncio.to_thread(health.ask, bot.database) and not alerts(bot)
    await minutes_pass(bot, 2)
    await says(bot, "Its outbox has stopped moving")
    await minutes_pass(bot, 4)
    await until(lambda: "starts again (lane" in bot.log)


async def test_messages_that_keep_failing_are_reported_until_one_gets_through(bot):
    alone = Table(bot.discord, 1)
    bot.discord.faults = [failing := Fault("POST", "channels/*/messages", 503, times=99)]
    await bot.start()
    await alone.ask(0, "play", game="tritium", computer="beginner", first="opponent")
    await until(lambda: failing.times < 99)
    await minutes_pass(bot, 6)
    await says(bot, "has taken none of its messages")
    bot.discord.faults = []
    await minutes_pass(bot, 2)
    await says(bot, "ok")


async def test_a_long_global_limit_is_reported(bot):
    alone = Table(bot.discord, 1)
    await bot.start()
    bot.discord.limit_globally(3600)
    await alone.ask(0, "play", game="tritium", computer="beginner", first="opponent")
    await says(bot, "told it to wait")


async def test_a_job_that_restarts_do_not_cure_ends_the_process(bot):
    alone = Table(bot.discord, 1)
    bot.discord.faults = [
        stuck := Fault("POST", f"channels/{alone.channel_id}/*", delay=600, times=9)
    ]
    await bot.start()
    await alone.ask(0, "play", game="tritium", computer="beginner", first="opponent")
    await until(lambda: stuck.times < 9)
    async with asyncio.timeout(60):
        while bot.process.returncode is None:
            await minutes_pass(bot, 2)
    assert bot.process.returncode == 75 and bot.log.count("starts again (lane") >= 4
    (told,) = alerts(bot)
    assert "Restart the bot" in told


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
async def test_systemd_hears_that_the_bot_is_ready_and_alive(bot):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("")  # Linux gives it an abstract name
        systemd.settimeout(20)
        bot.settings["NOTIFY_SOCKET"] = "@" + systemd.getsockname()[1:].decode()
        await bot.start()
        heard = [await asyncio.to_thread(systemd.recv, 99) for _ in range(2)]
    assert heard == [b"READY=1", b"WATCHDOG=1"]


@pytest.mark.skipif(sys.platform != "linux", reason="prlimit is Linux's")
async def test_the_owner_hears_once_of_a_full_disk(bot, table):
    unlimited = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    for _ in range(2):
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (20_000, unlimited[1]))
        assert (await table.move(0, "o a1")).private
        await until(lambda: alerts(bot))
        await asyncio.sleep(1.5)
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, unlimited)
        await says(bot, "ok")
        await until(lambda: bot.query("SELECT kind FROM alerts"))
        await bot.stop()
        await bot.start()
    (told,) = alerts(bot)
    assert "Free some space" in told


async def test_the_owner_hears_of_a_long_ban_when_it_ends(bot):
    table = Table(bot.discord)
    await bot.start()
    await table.open("tritium", clock="1m")
    bot.discord.ban(5)
    await says(bot, "banned")
    bot.jump_clock(6 * MINUTE)
    (told,) = await until(lambda: alerts(bot))
    assert "banned" in told


@pytest.mark.parametrize("setting", ["on", "off"])
async def test_a_failed_backup_is_told_unless_that_is_off_and_is_made_later(bot, setting):
    bot.settings["HEXHOST_ALERTS"] = setting
    (folder := bot.folder / "backups").touch()  # a file, where the folder should be
    await bot.start()
    for count in (1, 2):
        bot.jump_clock(61 * MINUTE)
        await until(lambda: bot.log.count("backup failed") == count)  # noqa: B023
    folder.unlink()
    bot.jump_clock(61 * MINUTE)
    await until(lambda: "Backed up to" in bot.log)
    assert ["daily backup" in text for text in alerts(bot)] == [True] * (setting == "on")
    await bot.stop()
    assert (await bot.command("restore", str(next(folder.glob("*-daily.db")))))[0] == 0


async def test_a_server_that_left_while_the_bot_was_down_is_erased_after_a_warning(bot, table):
    await bot.stop()
    bot.discord.invited = False
    bot.jump_clock(400 * DAY)  # the term is counted from when the bot finds out
    await bot.start()
    await until(lambda: bot.query("SELECT 1 FROM departures"))
    bot.jump_clock(200 * DAY)
    (warning,) = await until(lambda: alerts(bot))
    await until(lambda: bot.query("SELECT 1 FROM departures WHERE warned_at"))
    assert "in 7 days" in warning and bot.query("SELECT 1 FROM matches")
    bot.jump_clock(7 * DAY)
    await until(lambda: "Erased the data" in bot.log)
    for file in bot.folder.glob("games.db*"):
        assert user(table.players[0])["username"].encode() not in file.read_bytes()


async def test_erasure_waits_until_the_owner_can_be_warned_and_doctor_says_so(bot, table):
    bot.discord.faults = [closed := Fault("POST", f"channels/{OWNER}/*", 403, code=50007, times=9)]
    await bot.discord.remove_from()
    await until(lambda: bot.query("SELECT 1 FROM departures"))
    for left in (8, 7):
        bot.jump_clock(100 * DAY)
        await until(lambda: closed.times == left)  # noqa: B023
    assert "FIX  Privacy" in (await bot.command("doctor"))[1] and bot.query("SELECT 1 FROM matches")
    bot.discord.faults = []
    bot.jump_clock(DAY)
    await until(lambda: bot.query("SELECT 1 FROM departures WHERE warned_at"))
    assert "ok   Privacy" in (await bot.command("doctor"))[1]
