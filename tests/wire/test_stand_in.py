"""The stand-in is as hard as it claims. A bare client talks to it, so no fix can hide that."""

import asyncio
import sys
from time import perf_counter

import aiohttp
import pytest

from tests.support.loopback import BOT, GUILD, TOKEN, Loopback, new_id
from tests.support.process import Bot, until


class Client:
    def __init__(self, discord, session):
        self.discord, self.session, self.channel = discord, session, discord.add_channel()
        discord.commands = [{"id": "1", "name": "ping"}]

    async def call(self, method, path, body=None, **more):
        """The status, and the error's code or else the answer."""
        url, headers = f"{self.discord.api_url}/{path}", {"Authorization": f"Bot {TOKEN}"}
        async with self.session.request(method, url, json=body, headers=headers, **more) as reply:
            answer, self.headers = await reply.json(content_type=None), reply.headers
            return reply.status, answer if reply.ok else answer["code"]

    async def send(self, channel=None):
        body = {"content": "hello", "nonce": str(new_id()), "enforce_nonce": True}
        return await self.call("POST", f"channels/{channel or self.channel}/messages", body)

    async def press(self, channel=None):
        """An interaction, its callback's path and its webhook's."""
        interaction = await self.discord.slash(1, channel or self.channel, "ping")
        number = interaction.id
        return interaction, f"interactions/{number}/x/callback", f"webhooks/1/secret-{number}"

    async def connect(self, operation, **data):
        socket = await self.session.ws_connect(self.discord.gateway_url)
        assert (await socket.receive_json())["op"] == 10
        await socket.send_json({"op": operation, "d": data})
        return socket

    async def identify(self, shard=0):
        socket = await self.connect(2, shard=[shard, 2])
        return socket, (await socket.receive_json())["d"]


async def heard(socket, seconds=0.3):
    """The names of the events, and the numbers of other frames, until it goes quiet."""
    frames = []
    try:
        while True:
            frame = await socket.receive_json(timeout=seconds)
            frames.append(frame.get("t") or frame["op"])
    except TimeoutError:
        return frames


@pytest.fixture
async def client():
    stand_in = Loopback(realistic=True, guilds=2, shards=2)
    stand_in.latency.least, stand_in.latency.jitter = 0, 0.01
    async with stand_in as discord, aiohttp.ClientSession() as session:
        yield Client(discord, session)


@pytest.fixture
def home(client):
    """The shard of the first server."""
    return client.discord.gateway.shard_of(GUILD).number


async def test_an_upload_is_slow_and_one_that_is_abandoned_takes_no_effect(client):
    def form():
        data = aiohttp.FormData({"payload_json": '{"type": 4, "data": {"content": "a"}}'})
        data.add_field("files[0]", b"picture", filename="a.png")
        return data

    interaction, callback, _ = await client.press()
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(client.call("POST", callback, data=form()), 0.2)
    await until(lambda: client.discord.abandoned)
    assert not interaction.acknowledged.done()
    start = perf_counter()
    await client.call("POST", callback, data=form())
    assert client.discord.messages.shown_at["a.png"] - start > 0.38


async def test_buckets_refuse_the_sixth_send_and_the_fifty_first_request(client):
    assert [(await client.send())[0] for _ in range(6)] == [200] * 5 + [429]
    assert client.headers["X-RateLimit-Remaining"] == "0" and client.discord.invalid_requests == 1
    assert (await client.send(client.discord.add_channel()))[0] == 200
    client.discord.buckets.sizes["global"] = 50, 60  # so that a slow machine gets there too
    await asyncio.gather(*(client.call("GET", "users/@me") for _ in range(101)))
    assert client.discord.buckets.exceeded["global"]
    _, callback, webhook = await client.press()
    assert (await client.call("POST", callback, {"type": 4}))[0] == 200
    follow_ups = await asyncio.gather(*(client.call("POST", webhook, {}) for _ in range(6)))
    assert sorted(status for status, _ in follow_ups) == [200] * 5 + [429]


async def test_a_token_works_from_a_timely_acknowledgement_until_it_expires(client):
    late, callback, webhook = await client.press()
    late.sent_at -= 3
    assert await client.call("POST", callback, {"type": 4}) == (404, 10062)
    assert await client.call("POST", webhook, {}) == (404, 10015)
    timely, callback, webhook = await client.press()
    await client.call("POST", callback, {"type": 4})
    original = f"{webhook}/messages/@original"
    _, edited = await client.call("PATCH", original, {"content": "new"})
    by_channel = f"channels/{client.channel}/messages/{edited['id']}"
    assert await client.call("GET", by_channel) == (200, edited) and timely.original.edited_at
    assert await client.call("DELETE", original) == (204, None)
    assert await client.call("GET", by_channel) == (404, 10008)
    assert not client.discord.messages[client.channel]
    timely.sent_at -= 15 * 60
    assert await client.call("POST", webhook, {}) == (401, 50027)


async def test_missed_events_come_before_resumed_and_before_a_heartbeats_answer(client, home):
    socket, ready = await client.identify(home)
    assert await heard(socket) == ["GUILD_CREATE"]
    await client.discord.gateway.drop(shard=home)
    await client.press()
    socket = await client.connect(6, session_id=ready["session_id"], seq=2)
    await socket.send_json({"op": 1})
    assert await heard(socket) == ["INTERACTION_CREATE", "RESUMED", 11]


async def test_a_dead_connection_holds_everything_up_on_its_own_shard_alone(client, home):
    (socket, _), (other, _) = await client.identify(home), await client.identify(1 - home)
    await heard(socket)
    client.discord.gateway.go_dead(home)
    await client.press()
    for each in (socket, other):
        await each.send_json({"op": 1})
    assert await heard(socket) == [] and await heard(other) == ["GUILD_CREATE", 11]
    client.discord.gateway.revive()
    assert await heard(socket) == ["INTERACTION_CREATE", 11]


async def test_the_gateway_refuses_hangs_up_and_closes_on_a_flood(client):
    gateway = client.discord.gateway
    gateway.refuse(60)
    with pytest.raises(aiohttp.WSServerHandshakeError):
        await client.identify()
    gateway.refuse(0)
    gateway.close_before_hello()
    socket = await client.session.ws_connect(client.discord.gateway_url)
    assert (await socket.receive()).type == aiohttp.WSMsgType.CLOSE
    socket, _ = await client.identify()
    for _ in range(120):
        await socket.send_json({"op": 1})
    assert len([frame async for frame in socket]) == 120 and socket.close_code == 4008


async def test_a_new_session_lacks_a_server_that_removed_the_bot(client, home):
    socket, ready = await client.identify(home)
    client.discord.gateway.invalidate()
    await client.discord.remove_from(GUILD)
    assert await heard(socket) == ["GUILD_CREATE", 9]
    assert await heard(await client.connect(6, session_id=ready["session_id"], seq=2)) == [9]
    assert ready["guilds"] and not (await client.identify(home))[1]["guilds"]


async def test_outages_of_one_server_and_of_every_route(client, home):
    discord, (socket, _) = client.discord, await client.identify(home)
    await discord.make_unavailable(GUILD)
    await client.press()
    assert (await client.send())[0] == 503
    assert (await client.send(discord.add_channel(guild_id=discord.guilds[1])))[0] == 200
    await discord.join_guild(GUILD)
    assert await heard(socket) == ["GUILD_CREATE", "GUILD_DELETE", "GUILD_CREATE"]
    discord.rest_outage(60)
    assert (await client.call("GET", "users/@me"))[0] == 503


async def test_a_private_thread_takes_replies_but_no_sends_until_the_bot_is_added(client):
    thread = await client.discord.add_thread(client.channel, private=True)
    _, callback, _ = await client.press(thread)
    assert (await client.call("POST", callback, {"type": 4}))[0] == 200
    assert await client.send(thread) == (403, 50001)
    assert await client.call("PUT", f"channels/{thread}/thread-members/@me") == (403, 50001)
    client.discord.may_join_private = True
    assert await client.call("PUT", f"channels/{thread}/thread-members/@me") == (204, None)
    assert (await client.call("GET", f"channels/{thread}/thread-members/{BOT}"))[0] == 200
    assert (await client.send(thread))[0] == 200
    await client.discord.update_thread(thread, archived=True, locked=True)
    assert await client.send(thread) == (403, 160005)


async def test_a_sync_must_keep_the_entry_point(client):
    client.discord.add_entry_point()
    path = f"applications/{BOT}/commands"
    assert await client.call("PUT", path, [{"name": "ping"}]) == (400, 50240)
    assert (await client.call("PUT", path, client.discord.commands))[0] == 200


async def test_a_process_can_be_frozen_and_have_its_wall_clock_moved(client, tmp_path):
    script = "import time\nwhile 1: print(time.time() - time.monotonic()); time.sleep(0.01)"
    (tmp_path / "run").write_text(f"import sys; sys.stdout.reconfigure(line_buffering=1)\n{script}")
    bot = Bot(tmp_path, client.discord, hexhost=sys.executable)
    await bot.start(wait=False)
    try:
        first = float((await until(lambda: bot.log.split()))[0])
        bot.jump_clock(-3600)
        await until(lambda: abs(float(bot.log.split()[-1]) - first + 3600) < 1)
        with bot.frozen():
            await asyncio.sleep(0.1)
            before = bot.log
            await asyncio.sleep(0.2)
            assert bot.log == before
        await until(lambda: bot.log != before)
    finally:
        await bot.stop()
