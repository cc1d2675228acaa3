"""The real process under Discord's rate limits and bans."""

import asyncio
import re
import time

import pytest

from tests.support.browser import free_port
from tests.support.loopback import Fault
from tests.support.process import Table, until

PROBE = ("GET", "users/@me")


@pytest.fixture
async def blitz(bot):
    """Ada's clock is running, and the bot is watching it closely."""
    table = Table(bot.discord)
    await bot.start()
    await table.open("tritium", clock="1m+2s")
    await until(lambda: probes(bot) > 3)
    return table


def probes(bot):
    return bot.discord.requests.count(PROBE)


def deadline(bot):
    return bot.query("SELECT deadline FROM matches")[0][0]


async def test_a_global_limit_that_meets_a_probe_stops_nothing_for_good(bot, blitz):
    before = deadline(bot)
    bot.discord.limit_globally(4)
    await until(lambda: bot.discord.buckets.exceeded["global"])
    alone = Table(bot.discord, 1, await bot.discord.add_thread(blitz.channel_id))
    await alone.ask(0, "play", game="tritium", computer="beginner", first="opponent")
    await until(lambda: len(alone.boards) == 2, 15)
    assert deadline(bot) < before + 2


def ban(discord):
    discord.bans_say_how_long = False
    discord.ban(60)


def reset_token(discord):
    discord.token = "another"


@pytest.mark.parametrize("refuse", [ban, reset_token])
async def test_a_ban_or_a_refused_token_is_an_outage_and_the_bot_backs_off(bot, blitz, refuse):
    discord, before, token = bot.discord, deadline(bot), bot.discord.token
    refuse(discord)
    await until(lambda: discord.invalid_requests)
    await asyncio.sleep(5)
    assert discord.invalid_requests <= 3
    discord.ban(0)
    discord.token = token
    await until(lambda: deadline(bot) > before + 4)
    assert (await blitz.move(0, "o a1")).is_board


async def test_what_is_owed_waits_out_a_ban_without_asking(bot, blitz):
    bot.discord.ban(5)
    await until(lambda: bot.discord.invalid_requests)
    await blitz.slash(0, "move", move="o a1")
    await until(lambda: len(blitz.boards) == 2)
    assert bot.discord.invalid_requests == 2  # a probe, and the reply to that move


async def test_waiting_for_an_empty_bucket_is_no_outage(bot, blitz):
    before, asked = deadline(bot), probes(bot)
    bot.discord.buckets.tight["GET users-@me"] = (1, 3)
    await until(lambda: probes(bot) >= asked + 3)
    await asyncio.sleep(1.5)
    assert deadline(bot) < before + 2


async def test_a_probe_that_hangs_or_gets_a_500_does_not_hide_the_recovery(bot, blitz):
    before = deadline(bot)
    bot.discord.faults = [Fault(*PROBE, delay=60), Fault(*PROBE, 500, times=4)]
    await until(lambda: deadline(bot) > before + 3, 15)


async def test_with_no_deadline_near_discord_is_left_alone(bot):
    table = Table(bot.discord)
    await bot.start()
    await table.open("tritium", clock="11m")
    before = probes(bot) + bot.discord.gateway.heartbeats
    await asyncio.sleep(4)
    assert probes(bot) + bot.discord.gateway.heartbeats <= before + 1  # discord.py's own beat


async def test_ordinary_traffic_takes_the_place_of_probes(bot, blitz):
    before, began = probes(bot), time.monotonic()
    while time.monotonic() < began + 4:
        await Table(bot.discord, 1, blitz.channel_id).ask(0, "help")
        await asyncio.sleep(0.1)
    assert probes(bot) <= before + 2


async def test_an_answer_whose_bucket_is_empty_is_not_sent_again(bot, table):
    """discord.py sleeps before it hands over such an answer."""
    empty = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "2.5"}
    bot.discord.faults = [Fault("POST", "interactions/*/callback", headers=empty)]
    sent = await table.slash(0, "move", move="o a1")
    await until(
        lambda: deadline(bot) and table.boards[1:] and not bot.query("SELECT 1 FROM outbox")
    )
    assert (
        bot.discord.requests.count(("POST", f"interactions/{sent.id}/secret-{sent.id}/callback"))
        == 1
    )
    assert len(table.boards) == 2


async def open_tournament(bot, hall):
    await hall.ask(0, "tournament create", name="Cup", game="tritium", clock="1h")
    for seat in range(1, len(hall.players)):
        await hall.ask(seat, "tournament join")
    await hall.slash(0, "tournament start")


def delays(bot, table):
    return [m for m in bot.discord.public(table.channel_id) if "limiting new threads" in m.text]


async def test_a_round_held_up_by_the_limit_on_threads_says_when_its_tables_open(bot):
    hall = Table(bot.discord, 7)
    bot.discord.buckets.tight["POST channels-id-threads"] = (1, 240)
    await bot.start()
    await open_tournament(bot, hall)
    (thread,) = await until(lambda: bot.discord.threads)
    await until(lambda: any(m.is_board for m in bot.discord.public(thread)))  # that one is not held
    (news,) = await until(lambda: delays(bot, hall))
    seated = bot.query(
        "SELECT user_id FROM seats JOIN matches ON id = match_id WHERE paused = 'thread'"
    )
    assert len(seated) == 4 and news.pings == {hall.players[0], *(who for (who,) in seated)}
    assert 200 < int(re.search(r"<t:(\d+):R>", news.text)[1]) - time.time() < 250


async def test_those_who_wait_for_several_threads_are_told_once(bot):
    hall = Table(bot.discord, 7)
    bot.discord.buckets.tight["POST channels-id-threads"] = (1, 18)
    await bot.start()
    await open_tournament(bot, hall)
    await until(lambda: len(bot.discord.threads) == 2)
    await asyncio.sleep(7)  # the third has met the limit by now
    assert len(delays(bot, hall)) == 1


async def test_a_game_whose_thread_is_refused_for_a_while_is_told_and_then_begins(bot, table):
    bot.discord.faults = [Fault("POST", "channels/*/threads", 429, retry_after=12)]
    game = Table(bot.discord, channel_id=table.channel_id)
    await game.open("tritium")
    await until(lambda: bot.discord.threads)
    (news,) = delays(bot, table)
    assert news.pings == set(game.players)


async def test_a_sign_in_link_that_no_button_may_hold_comes_as_text(bot):
    table, site = Table(bot.discord), f"http://localhost:{free_port()}"
    bot.settings["HEXHOST_PUBLIC_URL"] = site
    await bot.start()
    await table.open("tritium")
    answer = await table.ask(0, "open")
    assert answer.private and f"<{site}/game/1#sign-in=" in answer.text
    assert answer.button("Withdraw links")
