"""A bot upgraded in mid-play goes on from the buttons that the old one posted."""

import json
import shutil

from tests.support.loopback import Message
from tests.support.process import Table, until
from tests.support.reference import DATA


async def test_from_format_2(bot):
    discord, before = bot.discord, json.loads((DATA / "format-2-in-play.json").read_bytes())
    shutil.copy(DATA / "format-2-in-play.sqlite", bot.database)
    discord.channels |= {int(channel["id"]): channel for channel in before["channels"]}
    posted = [Message(data, set(), {}) for data in before["messages"]]
    tables = {name: Table(discord, 0, old["channel"]) for name, old in before["tables"].items()}
    for name, table in tables.items():
        table.players = before["tables"][name]["players"]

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
