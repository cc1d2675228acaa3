"""The page among visitors who are slow, many, or wrong."""

import asyncio
import re
import resource
import sqlite3
import sys
from contextlib import closing
from random import Random

import aiohttp
import pytest
from yarl import URL

from bot.host.matches import agenda, offers
from bot.host.positions import CHECKPOINT_EVERY, position_after
from bot.host.study import exploring
from bot.store.link import Link
from bot.web import connections, live, server
from games import referee
from games.record import Record
from tests.support import stalling
from tests.support.browser import Screen, link_for
from tests.support.hosting import ADA, BEN, member
from tests.support.page import refused


@pytest.mark.skipif(sys.platform != "linux", reason="prlimit is Linux's")
async def test_requests_that_never_finish_stop_neither_the_page_nor_the_bot(bot, start):
    table = await start()
    connections.ask_for_files()
    resource.prlimit(bot.process.pid, resource.RLIMIT_NOFILE, (1024, 1024))
    async with stalling.visitors(bot.url, 1300):
        async with aiohttp.request(
            "GET", f"{bot.url}/api/start", timeout=aiohttp.ClientTimeout(5)
        ) as answer:
            assert answer.ok
        assert (await table.move(0, "o a1")).is_board
    assert "open files" not in bot.log


@pytest.mark.parametrize("begun", stalling.BEGINNINGS)
async def test_a_request_has_a_time_limit_however_it_trickles(page, monkeypatch, begun):
    monkeypatch.setattr(connections, "REQUEST_PATIENCE", 0.3)
    watching = await page.follow(page.watch)
    reader, writer = await asyncio.open_connection("127.0.0.1", page.port)
    with closing(writer), pytest.raises(ConnectionError):
        writer.write(begun)
        for _ in range(200):
            await asyncio.sleep(0.05)
            writer.write(b"a" if begun else b"")
            await writer.drain()
            if reader.at_eof():
                raise ConnectionError
    await page.venue.move("o a1")
    while (await watching.receive_json())["game"]["version"] < 2:  # a socket has no such limit
        pass


async def test_an_address_that_is_no_proxy_gets_half_of_the_connections(page, monkeypatch):
    monkeypatch.setattr(connections, "MOST_CONNECTIONS", 20)
    monkeypatch.setattr(connections, "may_be_proxy", lambda address: False)
    async with stalling.visitors(page.address, 30) as readers:
        assert (await page.call("api/start")).ok
        assert sum(not (each.at_eof() or each.exception()) for each in readers) == 9


async def test_watchers_places_are_shared_fairly_and_leave_the_players_theirs(page, monkeypatch):
    monkeypatch.setattr(live, "MOST_WATCHERS", 4)
    greedy = [await page.follow(page.watch, address="2001:db8::1") for _ in range(4)]
    assert await refused(page.follow(page.watch, address="2001:db8::2")) == 503  # the same home
    others = [await page.follow(page.watch, address=f"198.51.100.{n}") for n in range(3)]
    for lost in greedy[1:]:
        assert len([message async for message in lost]) <= 2  # and then it is closed
    assert await refused(page.follow(page.watch, address="198.51.100.9")) == 503
    assert "As many people are watching" in (await page.call(f"api/{page.watch}")).said
    assert await page.follow("game/1", await page.sign_in(ADA))
    await others[0].close()
    assert (await page.call(f"api/{page.watch}")).ok


async def test_every_player_of_a_full_tournament_has_a_place(page, monkeypatch):
    monkeypatch.setattr(connections, "MOST_CONNECTIONS", 1024 - connections.FILES_FOR_THE_BOT)
    connections.ask_for_files()
    await page.venue.resign(ADA.user_id)
    sockets = []
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
    ) as page.client:
        with closing(sqlite3.connect(page.venue.path)) as database:
            for user_id in range(100, 356):  # each takes over the same seat, to spare 128 games
                with database:
                    database.execute("UPDATE seats SET user_id = ? WHERE number = 0", [user_id])
                page.venue.time += 1
                sockets.append(await page.follow("game/1", await page.sign_in(member(user_id))))
        assert not any(socket.closed for socket in sockets)


async def test_someone_who_finds_no_place_is_told_why_and_let_in_later(bot, start, browser):
    table = await start()
    first = await Screen.open(browser, await link_for(table, 0))
    await first.reaches(version=1)
    tabs = [await first.page.context.new_page() for _ in range(live.MOST_EACH)]
    for tab in tabs:
        await tab.goto(first.page.url)
        if tab is not tabs[-1]:
            await Screen(tab).reaches(version=1)
    await Screen(tabs[-1]).says("Too many boards are open")
    await tabs[0].close()
    await Screen(tabs[-1]).reaches(version=1)


async def test_a_sign_in_link_that_meets_the_rate_limit_is_tried_again(bot, start, browser):
    link = await link_for(await start(), 0)
    screen = await Screen.open(browser, "about:blank")
    refusal = {"error": "Not so fast", "code": "slow-down"}
    await screen.page.route(
        re.compile("api/sign-in"), lambda route: route.fulfill(status=429, json=refusal), times=1
    )
    await screen.page.goto(link)
    await screen.reaches(version=1)
    assert "sign-in" not in screen.page.url


async def test_a_body_falsely_marked_as_gzip_is_a_bad_request(page):
    headers = {"Origin": "https://example.com", "Content-Encoding": "gzip"}
    url = f"{page.address}/api/sign-in"
    async with page.client.post(url, data=b'{"token": "x"}', headers=headers) as answer:
        assert answer.status == 400


async def test_the_last_forwarded_address_of_all_lines_counts(page):
    statuses = set()
    for number in range(server.REQUESTS.burst + 1):
        lines = [("X-Forwarded-For", f"198.51.100.{number}"), ("X-Forwarded-For", "a, 203.0.113.1")]
        async with page.client.get(URL(f"{page.address}/api/start"), headers=lines) as answer:
            statuses.add(answer.status)
    assert statuses == {200, 429}


async def test_reading_a_game_needs_no_disk(page):
    cookie = await page.sign_in(ADA)
    await page.venue.move("o a1")
    with closing(sqlite3.connect(page.venue.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        for path in ("start", "game/1", "game/1/position?version=2&at=0", "game/1/rules"):
            assert (await page.call(f"api/{path}", cookie=cookie)).ok
        assert (await (await page.follow("game/1", cookie)).receive_json())["own"]["seat"] == 0


async def test_any_earlier_position_is_right_and_replays_only_a_few_lines(page, monkeypatch):
    venue, host, random = page.venue, page.host, Random(1)
    match = await venue.start("trihex", others=(BEN, member(3)), options={"form": "long"})

    async def play(turns):
        for _ in range(turns):
            state = (await host.position(await venue.match(match.id))).state
            await venue.move(random.choice(state.legal_moves()), match.id)

    async def check():
        now = await venue.match(match.id)
        log = await host.read.matches.log(now)
        await exploring.earlier(host, ADA, now, now.seq - 1)
        for seq in range(now.seq):
            applied.clear()
            found = await exploring.earlier(host, ADA, now, seq)
            assert len(applied) < CHECKPOINT_EVERY
            expected = position_after(Record(now.rules, now.options, log[:seq]))
            assert (found.state.arrangement, found.events) == (
                expected.state.arrangement,
                expected.events,
            )

    applied, apply = [], referee.apply_line
    monkeypatch.setattr(referee, "apply_line", lambda *a: applied.append(1) or apply(*a))
    await play(40)
    await check()
    await play(10)
    await check()


async def test_an_undo_leaves_no_checkpoint_of_the_moves_that_it_took_back(page):
    venue, host = page.venue, page.host
    cells = (await host.position(await venue.match())).state.grid.cells
    for cell in cells[:CHECKPOINT_EVERY]:
        await venue.move(f"o {cell}")
    await venue.move("p i1")
    await exploring.earlier(host, ADA, await venue.match(), CHECKPOINT_EVERY)
    await offers.propose(host, BEN, await venue.match(), "undo")
    await offers.answer(host, ADA, await venue.match(), ("undo", 1), True)
    for move in ("g i5", "p i1"):
        await venue.move(move)
    found = await exploring.earlier(host, ADA, await venue.match(), CHECKPOINT_EVERY)
    assert "green" in found.state.tiles.values()


async def test_a_write_reads_as_many_rows_however_many_games_one_has(page, monkeypatch):
    cookie, rows, query = await page.sign_in(ADA), [], Link._attempt
    socket = await page.follow("game/1", cookie)

    async def counted(*arguments):
        rows.extend(found := await query(*arguments))
        return found

    async def cost(confirm):
        rows.clear()
        await page.call("api/settings", {"confirm": confirm}, cookie)
        while (await socket.receive_json()).get("own", {}).get("confirm") != confirm:
            pass
        return len(rows)

    monkeypatch.setattr(Link, "_attempt", counted)
    await page.venue.start(clock="1h")
    few = await cost(False)
    for _ in range(20):
        await page.venue.start(clock="7d")
    await cost(True)
    assert await cost(False) < few + 20
    first, second, *_ = await agenda.waiting(page.host, ADA)
    assert await agenda.next_after(page.host, ADA, second) == first.id
    assert await agenda.next_after(page.host, ADA, first) == second.id
