"""What a host meets: refusals at the start, a failing disk, `doctor`, `backup` and `restore`."""

import asyncio
import os
import resource
import signal
import sqlite3
import ssl
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest
import trustme

from tests.support.loopback import TOKEN, Fault, user
from tests.support.process import until


@pytest.mark.parametrize(
    ("token", "expected"),
    [("", "is not set"), ("wrong.token", "Discord rejected"), ("tok en\n2", "Copy it again")],
)
async def test_a_missing_or_rejected_token_gets_instructions(bot, token, expected):
    status, output = await bot.command("run", DISCORD_TOKEN=token)
    assert status == 78 and expected in output and "Reset Token" in output
    assert "Traceback" not in output and (not token or token not in output)


async def test_an_unreachable_discord_is_a_reason_to_try_again(bot):
    await bot.discord._runner.cleanup()
    status, output = await bot.command("run")
    assert status == 75 and "Cannot reach Discord" in output and "Traceback" not in output


async def test_a_second_process_is_refused_and_the_first_plays_on(bot, table):
    status, output = await bot.command("run")
    assert status == 78 and "Another hexhost is already using" in output
    assert (await table.move(0, "o a1")).is_board


async def test_a_locked_database_refuses_the_move_and_then_play_resumes(bot, table):
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        refusal = await table.move(0, "o a1")
        assert refusal.private and "nothing has changed: another program has locked" in refusal.text
    assert (await table.move(0, "o a1")).is_board


@pytest.mark.skipif(sys.platform != "linux", reason="prlimit is Linux's")
async def test_a_disk_that_takes_no_more_refuses_the_move_and_then_play_resumes(bot, table):
    await table.move(0, "o a1")
    unlimited = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (20_000, unlimited[1]))
    refusal = await table.move(1, "o a2")
    assert refusal.private and "could not save that, so nothing has changed" in refusal.text
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, unlimited)
    assert (await table.move(1, "p a2")).is_board
    assert bot.query("SELECT text FROM lines") == [("orange-a1",), ("purple-a2",)]


async def test_doctor_says_what_to_fix_and_then_that_all_is_well(bot):
    status, output = await bot.command("doctor", DISCORD_TOKEN="wrong")
    assert status == 1 and "FIX  Token: Discord rejected" in output and "ok   Database" in output
    status, output = await bot.command("doctor")
    assert status == 1 and "FIX  Commands: missing or out of date: away, block, board" in output
    await bot.start()
    status, output = await bot.command("doctor")
    assert status == 0 and "all 32 are registered" in output and TOKEN not in output


async def test_a_backup_made_while_the_bot_runs_can_be_restored(bot, table):
    await table.move(0, "o a1")
    assert (await bot.command("backup"))[0] == 0
    (backup,) = (bot.folder / "backups").iterdir()
    await table.move(1, "o a2")
    assert "Another hexhost" in (await bot.command("restore", str(backup)))[1]
    await bot.stop()  # killed, so that a write-ahead log is left behind
    status, output = await bot.command("restore", str(backup))
    assert status == 0
    await bot.start()
    assert (await table.move(1, "p a2")).is_board
    with closing(sqlite3.connect(output.split()[-1])) as replaced:
        assert replaced.execute("SELECT text FROM lines").fetchall() == [
            ("orange-a1",),
            ("orange-a2",),
        ]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.installed
async def test_boards_outlive_the_drawing_process_and_no_child_outlives_the_bot(bot, table):
    (drawing,) = (p for p in bot.family if b"spawn_main" in command_line(p))
    os.kill(drawing, signal.SIGKILL)
    assert (await table.move(0, "o a1")).is_board
    await table.ask(0, "play", game="tritium", computer="easy", first="opponent")
    await until(lambda: bot.query("SELECT 1 FROM seats WHERE computer IS NOT NULL AND moves"))
    children = list(bot.family)
    assert len(children) > 1
    await bot.stop()
    await until(lambda: not any(map(command_line, children)))


def command_line(pid):
    """Empty once the process has ended."""
    with suppress(OSError):
        return Path(f"/proc/{pid}/cmdline").read_bytes()
    return b""


async def test_an_entry_point_command_is_kept(bot):
    bot.discord.add_entry_point()
    await bot.start()
    assert [each["type"] for each in bot.discord.commands].count(4) == 1
    assert (await bot.command("doctor"))[0] == 0


@pytest.mark.parametrize(
    ("status", "code", "exit_status", "expected"),
    [(400, 30034, 78, "refused to register the commands"), (503, 0, 75, "Discord is down")],
)
async def test_a_refused_sync_is_not_blamed_on_the_network(
    bot, status, code, exit_status, expected
):
    bot.discord.faults = [Fault("PUT", "applications/*/commands", status, code)]
    ended, output = await bot.command("run")
    assert ended == exit_status and expected in output and "Check the network" not in output


async def test_a_bot_that_has_nearly_used_up_its_identifies_waits(bot):
    bot.discord.session_start_limit["remaining"] = 3
    await bot.start(wait=False)
    await until(lambda: "only 3 more connections today: waiting 43200 s" in bot.log)
    assert bot.discord.identifies == 0 and await bot.stop(signal.SIGTERM) == 0


async def test_doctor_names_each_wrong_setting_of_the_application(bot):
    scopes = {"scopes": ["applications.commands"], "permissions": "0"}
    bot.discord.application |= {
        "interactions_endpoint_url": "https://example.com/hook",
        "bot_require_code_grant": True,
        "integration_types_config": {"0": {"oauth2_install_params": scopes}},
    }
    status, output = await bot.command("doctor")
    assert status == 1 and output.count("FIX  Application") == 3
    assert all(page in output for page in ("General Information", "Bot page", "Installation page"))


@pytest.mark.installed
async def test_a_certificate_that_cannot_be_verified_is_named(bot):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
    async with await asyncio.start_server(lambda *_: None, "127.0.0.1", ssl=context) as server:
        address = f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}/api/v10"
        for command in ("doctor", "run"):
            _, output = await bot.command(command, DISCORD_API_URL=address)
            assert "Install Certificates.command" in output and "network" not in output


async def test_what_is_forgotten_is_in_no_file(bot, table):
    def files_that_hold(text):
        return [file for file in bot.folder.glob("games.db*") if text in file.read_bytes()]

    name = user(table.players[0])["username"].encode()
    assert files_that_hold(name)
    question = await table.ask(0, "forget")
    await (await bot.discord.click(table.players[0], question, "Forget me")).answer()
    assert files_that_hold(name) == []
