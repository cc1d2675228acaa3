"""Someone is banned, Discord says nothing of it, and their sign-in to the page lives on."""

import aiohttp
import pytest

from tests.support.browser import link_for, serve_page
from tests.support.loopback import Fault
from tests.support.process import Table, until


class Visitor:
    def __init__(self, client, url):
        self.client, self.url, self.headers = client, url, {"Origin": url.removesuffix("/hex")}

    async def post(self, path, **body):
        answer = await self.client.post(f"{self.url}/api/{path}", json=body, headers=self.headers)
        return answer.status, await answer.json()


@pytest.fixture
async def scene(bot):
    """A finished game and a ladder, whose last player is signed in."""
    url, table = serve_page(bot), Table(bot.discord, 3)
    await bot.start()
    await table.ask(0, "ladder create", name="Club", game="tritium", rated=True)
    for seat in range(3):
        await table.ask(seat, "ladder join")
    challenge = await table.ask(0, "play", game="tritium", opponent=table.players[2])
    await bot.discord.click(table.players[2], challenge, "Accept")
    await until(lambda: table.boards)
    await bot.discord.click(table.players[0], await table.ask(0, "resign"), "Resign")
    await until(lambda: len(table.boards) == 2)
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as client:
        visitor = Visitor(client, url)
        await visitor.post("sign-in", token=(await link_for(table, 2)).split("=")[1])
        yield table, visitor


async def test_they_start_nothing_from_the_page_and_are_taken_off_the_ladder(bot, scene):
    table, visitor = scene
    bot.discord.remove_member(table.players[2])
    status, answer = await visitor.post("game/1/rematch")
    assert (status, answer["code"]) == (403, "not-a-member")
    assert (await visitor.post("ladder/1/challenge", player=str(table.players[0])))[0] == 404
    assert bot.query("SELECT count(*) FROM matches") == [(1,)] and not bot.discord.threads
    assert bot.query("SELECT user_id FROM rungs ORDER BY place") == [
        (p,) for p in table.players[:2]
    ]


async def test_a_failed_look_up_starts_nothing_and_takes_nobody_off(bot, scene):
    table, visitor = scene
    bot.discord.faults.append(Fault("GET", f"guilds/*/members/{table.players[1]}", 404, 0))
    challenge = {"player": str(table.players[1])}
    assert (await visitor.post("ladder/1/challenge", **challenge))[1][
        "code"
    ] == "directory-unavailable"
    assert await visitor.post("ladder/1/challenge", **challenge) == (200, {"page": "game/2"})


async def test_the_page_starts_nothing_in_a_server_that_has_removed_the_bot(bot, scene):
    table, visitor = scene
    await bot.discord.remove_from()
    await until(lambda: "Removed from server" in bot.log)
    _, answer = await visitor.post("ladder/1/challenge", player=str(table.players[1]))
    assert answer["code"] == "ladder-channel-gone"
    assert (await visitor.post("game/1/rematch"))[0] != 200
    assert bot.query("SELECT (SELECT count(*) FROM matches), count(*) FROM rungs") == [(1, 3)]
