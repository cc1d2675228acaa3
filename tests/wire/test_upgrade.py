"""A bot upgraded in mid-play goes on from the buttons that the old one posted."""

import json
import shutil
import sqlite3
import time
from contextlib import closing

import aiohttp

from tests.support.browser import serve_page
from tests.support.loopback import Message
from tests.support.process import Table, until
from tests.support.reference import DATA


def take_over(bot, name):
    before = json.loads((DATA / f"{name}.json").read_bytes())
    shutil.copy(DATA / f"{name}.sqlite", bot.database)
    bot.discord.channels |= {int(channel["id"]): channel for channel in before["channels"]}
    tables = {}
    for label, old in before["tables"].items():
        tables[label] = Table(bot.discord, 0, old["channel"])
        tables[label].players = old["players"]
    return before, [Message(data, set(), {}) for data in before["messages"]], tables


async def test_from_format_2(bot):
    discord, (_, posted, tables) = bot.discord, take_over(bot, "format-2-in-play")

    async def press(user_id, message, label):
        return await (await discord.click(user_id, message, label)).answer()

    async def press_old(user_id, channel_id, label):
        here = (m for m in posted if m.data["channel_id"] == str(channel_id))
        return await press(user_id, next(m for m in here if m.button(label)), label)

    async def at(name, seat, label):
        return await press_old(tables[name].players[seat], tables[name].channel_id, label)

    await bot.start()
    assert len(list((bot.folder / "backups").glob("*format-2.db"))) == 1
    picker = await at("live", 1, "Move")
    for label in ("flag-a1", "Confirm"):
        picker = await press(tables["live"].players[1], picker, label)
    assert "flag on `a1`" in (await until(lambda: tables["live"].boards))[-1].text
    for name, seat, said in (("draw", 2, "by agreement"), ("undo", 1, "went back")):
        await at(name, seat, "Accept")
        assert said in (await until(lambda: tables[name].boards))[-1].text  # noqa: B023
    assert "has started" in (await at("challenge", 1, "Accept")).text
    assert "wants a rematch" in (await at("finished", 0, "Rematch")).text
    assert "Cup" in (await at("hall", 0, "Standings")).text

    on_turn = (
        "SELECT matches.channel_id, user_id"
        " FROM matches JOIN seats ON match_id = id AND number = turn"
        " WHERE competition = 'tournament' AND deadline"
    )
    for thread_id, user_id in bot.query(on_turn):
        assert (await press_old(user_id, thread_id, "Move")).choice("🟠 Orange…")
        question = await (await discord.slash(user_id, thread_id, "resign")).answer()
        await press(user_id, question, "Resign")
    await until(lambda: len(discord.threads) == 3 and len(bot.query(on_turn)) == 1)  # the final


async def test_from_format_9(bot):
    discord, (before, _, tables), url = (
        bot.discord,
        take_over(bot, "format-9-in-play"),
        serve_page(bot),
    )
    bot.jump_clock(before["at"] - time.time())  # so that its sign-in never expires
    await bot.start()

    headers = {"Cookie": f"hexhost-session={before['session']}", "Origin": url.removesuffix("/hex")}
    async with aiohttp.ClientSession(raise_for_status=True) as page:
        await page.get(f"{url}/api/watch/{before['watch']}")
        await page.post(
            f"{url}/api/game/1/move", json={"version": 2, "move": "o a2"}, headers=headers
        )
    assert "`e1`" in (await until(lambda: tables["planned"].boards))[-1].text  # the planned reply

    def said(name, words):
        return any(words in message.text for message in discord.public(tables[name].channel_id))

    await until(
        lambda: said("hall", "1 hour") and said("ladder", "Club") and len(discord.threads) == 3
    )
    on_turn = (
        "SELECT matches.channel_id, user_id FROM matches JOIN seats ON match_id = id"
        " AND number = turn WHERE competition IS NOT NULL AND deadline"
    )
    await until(lambda: len(bot.query(on_turn)) == 3)
    for thread_id, user_id in bot.query(on_turn):
        question = await (await discord.slash(user_id, thread_id, "resign")).answer()
        await (await discord.click(user_id, question, "Resign")).answer()
    await until(lambda: len(discord.threads) == 4 and len(bot.query(on_turn)) == 1)  # the final
    assert (
        "is on"
        in (
            await tables["ladder"].ask(2, "ladder challenge", player=tables["ladder"].players[1])
        ).text
    )
    # A bystander still gets the game, now that the bot has looked at who can see its channel.
    assert (await tables["hall"].ask(0, "export", number=1)).files


async def test_from_format_9_a_game_in_a_public_thread_follows_its_channel(bot):
    discord, (before, _, tables) = bot.discord, take_over(bot, "format-9-in-play")
    bot.jump_clock(before["at"] - time.time())
    parent_id = tables["planned"].channel_id
    thread_id = await discord.add_thread(parent_id)
    await discord.update_thread(thread_id, archived=True)
    with closing(sqlite3.connect(bot.database)) as old, old:
        old.execute("UPDATE matches SET channel_id = ? WHERE id = 1", [thread_id])
    await bot.start()
    await until(lambda: bot.query("SELECT audience_id FROM matches WHERE id = 1") == [(parent_id,)])
    await discord.dispatch("THREAD_DELETE", discord.channels.pop(thread_id))
    assert (await tables["hall"].ask(0, "export", number=1)).files
