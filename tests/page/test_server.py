"""The page as a public server: each guard and limit, tried without a browser."""

import asyncio
from contextlib import asynccontextmanager
from socket import SO_RCVBUF, SOL_SOCKET, create_server
from socket import socket as plain_socket

import pytest
from yarl import URL

from bot.host.matches import plans
from bot.host.people import forgetting, settings, sign_ins
from bot.web import live, server
from games.puzzles import puzzles
from tests.support.browser import free_port
from tests.support.hall import FIRST, Hall
from tests.support.hosting import ADA, BEN, BOSS, CLEO, HERE, channel, member
from tests.support.page import refused


async def test_a_link_is_brief_single_and_stored_hashed(page, tmp_path):
    token, late = await page.token(ADA), await page.token(ADA)
    assert (await page.call(f"game/1#sign-in={token}")).status == 200  # as a preview would
    answers = await asyncio.gather(*(page.call("api/sign-in", {"token": token}) for _ in range(3)))
    (cookie,) = [answer.cookies["hexhost-session"] for answer in answers if answer.ok]
    assert cookie["httponly"] and cookie["secure"] and cookie["samesite"] == "Lax"
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("games.db*"))
    assert not any(secret.encode() in stored for secret in (token, late, cookie.value))
    await page.venue.wait(sign_ins.LINK_LIFE)
    assert "/open" in (await page.call("api/sign-in", {"token": late})).said
    assert (await page.call("api/game/1", cookie=cookie.value)).ok


async def test_every_answer_has_the_strict_headers(page):
    for path in ("", "static/main.js", "api/start", "api/game/1", "no/such/page"):
        headers = (await page.call(path)).headers
        assert headers["Content-Security-Policy"].startswith(
            "default-src 'none'; script-src 'self';"
        )
        assert headers["Referrer-Policy"] == "no-referrer"


@pytest.mark.parametrize(
    "origin", ["https://example.com.evil.test", "http://example.com", "null", ""]
)
async def test_another_origin_can_neither_write_nor_listen(page, origin):
    cookie = await page.sign_in(ADA)
    assert (await page.call("api/game/1/resign", {}, cookie, origin)).status == 403
    assert await refused(page.follow("game/1", cookie, origin)) == 403
    assert (await page.venue.match()).status == "live"


async def test_only_ones_own_games_and_those_with_a_link(page):
    stranger, move = await page.sign_in(CLEO), {"version": 1, "move": "o a1"}
    for path, body in (("", None), ("/position?at=0&version=1", None), ("/move", move)):
        assert (await page.call(f"api/game/1{path}", body)).status == 401
        assert (await page.call(f"api/game/1{path}", body, stranger)).status == 404
    assert await refused(page.follow("game/1", stranger)) == 404
    assert (await page.call(f"api/{page.watch}")).ok
    assert (await page.call(f"api/{page.watch}x")).status == 404
    assert (await page.call(f"api/{page.watch}/move", move, await page.sign_in(ADA))).status == 404
    assert "until the game is over" in (await page.call(f"api/{page.watch}/review", {})).said


async def test_a_stale_or_repeated_move_is_never_applied(page):
    ada, ben = await page.sign_in(ADA), await page.sign_in(BEN)
    sent = (page.call("api/game/1/move", {"version": 1, "move": f"o a{n}"}, ada) for n in (1, 1, 2))
    assert sorted(answer.status for answer in await asyncio.gather(*sent)) == [200, 409, 409]
    assert (
        "moved on" in (await page.call("api/game/1/move", {"version": 1, "move": "o c1"}, ben)).said
    )
    assert (await page.venue.match()).seq == 1


@pytest.mark.parametrize("how", ["sign out", "forget"])
async def test_signing_out_or_being_forgotten_ends_every_sign_in(page, how):
    here, there, unused = await page.sign_in(ADA), await page.sign_in(ADA), await page.token(ADA)
    socket = await page.follow("game/1", there)
    assert "own" in await socket.receive_json()
    if how == "forget":
        await forgetting.forget(page.host, ADA)
    else:
        await page.call("api/sign-out", {}, here)
    assert (await socket.receive()).data == live.REFUSED
    assert (await page.call("api/game/1", cookie=there)).status == 401
    assert (await page.call("api/sign-in", {"token": unused})).status == 401


async def test_the_page_hears_of_a_pause_and_of_time_given_back(page):
    socket = await page.follow(page.watch)
    deadline = (await socket.receive_json())["game"]["deadline"]
    (gateway := page.host.outages.health_check("gateway")).fail()
    await page.venue.wait(30)
    paused = (await socket.receive_json())["game"]
    assert paused["deadline"] is None and "paused" in paused["notes"][0]
    gateway.confirm()
    await page.venue.wait(0)
    assert (await socket.receive_json())["game"]["deadline"] == deadline + 30


async def test_a_board_is_not_drawn_for_those_who_have_left(page, monkeypatch):
    begun, given_up = asyncio.Event(), asyncio.Event()

    async def for_ever(*_):
        begun.set()
        try:
            await asyncio.Future()
        finally:
            given_up.set()

    monkeypatch.setattr(live.boards, "board", for_ever)
    socket = await page.follow(page.watch)
    await begun.wait()
    await socket.close()
    await asyncio.wait_for(given_up.wait(), 10)


async def test_a_players_page_starts_their_clock_before_the_channel_does(page):
    match = await page.venue.start(place=HERE)
    socket = await page.follow(f"game/{match.id}", await page.sign_in(ADA))
    assert (await socket.receive_json())["game"]["deadline"] is None
    await socket.send_str("1")
    assert (await socket.receive_json())["game"]["deadline"] == page.venue.time + 3600


async def test_nothing_of_a_plan_reaches_anyone_else(page):
    others = [await page.follow(page.watch), await page.follow("game/1", await page.sign_in(ADA))]
    for socket in others:
        await socket.receive()
    await plans.save(page.host, BEN, await page.venue.match(), ["o a1", "p e9"])
    mine = await page.follow("game/1", await page.sign_in(BEN))
    assert (await mine.receive_json())["own"]["plans"][0]["moves"] == ["orange-a1", "purple-e9"]
    await page.venue.move("g a2")
    for socket in others:  # their very next message is the move
        assert (await socket.receive_json())["game"]["log"] == [["green-a2", 0]]


@pytest.mark.parametrize(
    ("data", "status"),
    [(b"[]", 400), (b"\xff", 400), (b'{"move": 1}', 400), (b"[" * 4000, 400), (b" " * 5000, 413)],
    ids=lambda value: str(value)[:16],
)
async def test_a_bad_body_is_refused(page, data, status):
    answer = await page.call("api/game/1/move", cookie=await page.sign_in(ADA), data=data)
    assert answer.status == status


@pytest.mark.parametrize(
    "query",
    ["at=-1", "at=9", "at=²", "at=0&line=zz", "at=0&line=&play=a", "at=0&line=" + "x;" * 99],
)
async def test_a_bad_position_is_refused(page, query):
    assert (await page.call(f"api/{page.watch}/position?version=1&{query}")).status in (400, 409)


async def test_limits_on_rate_sockets_and_messages(page, monkeypatch):
    monkeypatch.setattr(live, "MOST_WATCHERS", 2)
    cookie = await page.sign_in(ADA)
    first, _second = await page.follow(page.watch), await page.follow(page.watch)
    assert await refused(page.follow(page.watch)) == 503
    own = [await page.follow("game/1", cookie) for _ in range(live.MOST_EACH)]
    assert await refused(page.follow("game/1", cookie)) == 503
    for socket, text in ((first, "1"), (own[0], "9" * 200)):
        await socket.send_str(text)
        assert len([message async for message in socket]) <= 1  # and then it is closed
    statuses = [(await page.call("api/start")).status for _ in range(server.REQUESTS.burst + 1)]
    assert statuses[0] == 200 and statuses[-1] == 429
    assert (await page.call("api/start", cookie=cookie)).ok and await page.follow(page.watch)


async def test_watchers_share_a_drawing_and_one_who_stops_reading_is_dropped(page, monkeypatch):
    async def counted(job):
        drawn.append(job)
        return await draw(job)

    drawn, draw = [], page.site.renderer.draw
    monkeypatch.setattr(page.site.renderer, "draw", counted)
    monkeypatch.setattr(live, "SEND_PATIENCE", 0.3)
    monkeypatch.setattr(live, "MOST_WATCHERS", 4)
    readers = [await page.follow(page.watch) for _ in range(3)]
    async with never_reading(page):
        state = (await page.host.position(await page.venue.match())).state
        for version, cell in enumerate(state.grid.cells[:12], 1):
            for reader in readers:
                assert (await reader.receive_json())["board"]["version"] == version
            assert len(drawn) == version
            await page.venue.move(f"o {cell}")
        await asyncio.sleep(2 * live.SEND_PATIENCE)
        assert await page.follow(page.watch)  # its place is free again


@asynccontextmanager
async def never_reading(page):
    url = URL(f"{page.address}/api/{page.watch}/socket")
    with plain_socket() as deaf:
        deaf.setsockopt(SOL_SOCKET, SO_RCVBUF, 1024)
        deaf.connect((url.host, url.port))
        head = [f"GET {url.path} HTTP/1.1", "Host: x", "Origin: https://example.com"]
        head += ["Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13"]
        deaf.send("\r\n".join([*head, f"Sec-WebSocket-Key: {'A' * 22}==", "", ""]).encode())
        deaf.setblocking(False)
        assert await asyncio.get_running_loop().sock_recv(deaf, 12) == b"HTTP/1.1 101"
        yield


async def test_a_busy_port_or_a_bad_address_is_named_by_run_and_by_doctor(bot):
    assert "is serving it" in (await bot.command("doctor"))[1]
    other = {"HEXHOST_DATABASE": str(bot.folder / "other.db")}
    with create_server(("127.0.0.1", 0)) as taken:
        listen = f"127.0.0.1:{taken.getsockname()[1]}"
        for command, status in (("run", 78), ("doctor", 1)):
            ended, output = await bot.command(command, HEXHOST_LISTEN=listen, **other)
            assert ended == status and "another program has that port" in output
    unsafe = {
        "HEXHOST_PUBLIC_URL": "http://example.com",
        "HEXHOST_LISTEN": f"127.0.0.1:{free_port()}",
    }
    assert "unencrypted" in (await bot.command("doctor", **unsafe))[1]


async def test_lessons_and_puzzles_need_a_sign_in_and_refuse_what_does_not_exist(page):
    ada, puzzle = await page.sign_in(ADA), f"puzzle/{puzzles('tritium')[0].id}"
    move = {"move": "orange-a1", "turn": 0}
    lesson = [f"learn/tritium{end}" for end in ("", "/0", "/0/pick", "/0/answer", "/play")]
    solving = [f"{puzzle}{end}" for end in ("", "/pick", "/move", "/answer", "/turn")]
    for path in (*lesson, *solving, "puzzles/tritium", "game/1/lesson"):
        assert (await page.call(f"api/{path}", move)).status == 401, path
    for path in ("learn/tritium/0", puzzle):
        assert (await page.call(f"api/{path}/why")).status == 401
        assert "marked cells" in (await page.call(f"api/{path}/why?move=<b>", cookie=ada)).said
        assert (await page.call(f"api/{path}/pick", {"move": 5}, ada)).status == 400
        assert (await page.call(f"api/{path}/pick", {"move": "flag z9"}, ada)).status == 409
    for path in (
        "learn/chess",
        "learn/tritium/9",
        "learn/tritium/8/pick",
        "puzzles/go",
        "puzzle/0",
    ):
        assert (await page.call(f"api/{path}", move, ada)).status == 404, path
    assert "Try that puzzle first" in (await page.call(f"api/{puzzle}/turn", move, ada)).said
    offers = [(await page.call("api/game/1/lesson", {}, ada)).said for _ in range(2)]
    assert "New to Tritium" in offers[0] and offers[1] == "{}"


async def test_an_open_socket_keeps_no_erased_name_for_new_watchers(page):
    await page.venue.resign(ADA.user_id)
    staying = await page.follow(page.watch)
    assert "P1" in await staying.receive_str()
    await forgetting.forget(page.host, ADA)
    for socket in (await page.follow(page.watch), staying):
        seats = (await socket.receive_json())["game"]["seats"]
        assert [seat["name"] for seat in seats] == ["Former player", "P2"]


async def test_watching_follows_the_servers_settings_while_a_socket_stays_open(page):
    player, watcher = (
        await page.follow("game/1", await page.sign_in(ADA)),
        await page.follow(page.watch),
    )
    await player.receive(), await watcher.receive()
    await settings.set_server(page.host, BOSS, watching=False)
    assert (await watcher.receive()).data == live.REFUSED
    await settings.set_server(page.host, BOSS, watching=True, theme="light")
    assert (await (await page.follow(page.watch)).receive_json())["about"]["theme"] == "light"


async def test_a_withdrawn_link_ends_for_those_who_are_watching(page):
    watcher = await page.follow(page.watch)
    await watcher.receive()
    assert (await page.call("api/game/1/unshare", {}, await page.sign_in(BEN))).ok
    assert (await watcher.receive()).data == live.REFUSED
    assert (await page.call(f"api/{page.watch}")).status == 404


async def test_a_rematch_meets_the_same_guards_as_in_discord(page, monkeypatch):
    async def refusal(number):
        return (await page.call(f"api/game/{number}/rematch", {}, ada)).said

    async def shut(guild_id, channel_id):
        return channel(channel_id, lacks_to_post="attach_files")

    venue, ada = page.venue, await page.sign_in(ADA)
    await venue.resign(ADA.user_id, (await venue.start(place=HERE)).id)
    with monkeypatch.context() as patched:
        patched.setattr(venue.roster, "place", shut)
        assert "Attach Files" in await refusal(2)
    await settings.set_server(page.host, BOSS, allow=77)
    assert "no longer lets games start" in await refusal(2)
    assert await page.host.read.matches.rematch_of(2) is None


async def test_a_tournaments_game_has_no_rematch(page):
    _, match = await (await Hall.open(page.venue, 2, format="swiss")).games()
    await page.venue.resign(FIRST, match.id)
    answer = await page.call(f"api/game/{match.id}/rematch", {}, await page.sign_in(member(FIRST)))
    assert "has no rematch" in answer.said
