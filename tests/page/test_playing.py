"""Playing by touch in real Chromium, at a phone's size, beside Discord."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.async_api import expect

from games import notation
from games.catalog import GAMES
from games.record import Record
from tests.support import reference
from tests.support.browser import DESKTOP, Screen, link_for
from tests.support.process import until


def log(bot, match_id=1):
    sql = "SELECT text FROM lines WHERE match_id = ? ORDER BY seq"
    return [text for (text,) in bot.query(sql, match_id)]


async def sit(browser, table, seat, **options):
    screen = await Screen.open(browser, await link_for(table, seat), **options)
    await screen.reaches(stage="live")
    return screen


async def touch_turn(screen, move):
    """With confirming off."""
    for number, play in enumerate(move.split(",")):
        if number:
            await screen.reaches(stage="draft")
        if play == "pass":
            await screen.touch(*["End turn"] if number else ["Pass", "Confirm"])
        else:
            steps = notation.steps(play)
            await screen.touch(*(s if notation.is_cell(s) else s.capitalize() for s in steps))


@pytest.mark.parametrize(("game", "size"), [("tritium", 4), ("tricouleur", 8)])
async def test_a_reference_game_is_played_to_its_end(bot, browser, start, game, size):
    fitting = (g for g in reference.games(game) if g["options"]["size"] == size)
    fitting = (g for g in fitting if len(g["steps"]) > 10 and max(g["ranks"]) == 2)
    played = min(fitting, key=lambda g: len(g["steps"]))
    table = await start(game, **played["options"])
    for seat in (0, 1):
        await table.ask(seat, "settings", confirm=False)
    screens = [await sit(browser, table, seat) for seat in (0, 1)]
    for version, (seat, move) in enumerate(reference.turns(played), 1):
        await screens[seat].reaches(version=version, stage="live")
        state = Record(GAMES[game], played["options"], log(bot)).replay()
        await touch_turn(screens[seat], state.apply(move)[0])
        await until(lambda: bot.query("SELECT version FROM matches") > [(version,)])  # noqa: B023
    for screen in screens:
        await screen.says("🏆")
    assert [rank for (rank,) in bot.query("SELECT rank FROM seats")] == played["ranks"]
    await until(lambda: "wins" in table.boards[-1].text)


async def test_trihex_is_played_to_its_end_against_two_computers(bot, browser, start):
    """Whichever plagues strike, the longest chain is taken, and otherwise the first move."""
    table = await start("trihex", 1, computer="medium", form="short")
    screen = await sit(browser, table, 0)
    await screen.touch("Settings")
    await screen.page.get_by_role("switch", name="Confirm each move").tap()
    await until(lambda: bot.query("SELECT confirm FROM people") == [(0,)])
    await screen.touch("Close")
    mine = "SELECT version, status FROM matches WHERE turn = 0 OR status != 'live'"
    version = 0
    while True:
        ((version, status),) = await until(lambda: [r for r in bot.query(mine) if r[0] > version])  # noqa: B023
        if status != "live":
            break
        await screen.reaches(version=version)
        state = Record(GAMES["trihex"], {"form": "short"}, log(bot)).replay()
        await touch_turn(screen, max(state.legal_moves(), key=lambda m: m.count("x")))
    await screen.says(re.compile("🏆|🤝"))
    assert bot.query("SELECT moves > 5 FROM seats WHERE number = 0") == [(1,)]


async def test_one_side_in_discord_and_one_on_the_page_across_a_reload_and_a_restart(
    bot, browser, start
):
    table = await start()
    screen = await sit(browser, table, 0)
    await screen.touch("Orange", "c3")
    await screen.says("Nothing is played until you confirm")
    await screen.touch("c4")  # a second thought
    await expect(screen.cell("c4")).to_have_accessible_name("c4, orange, unclaimed")
    assert log(bot) == []
    await screen.touch("Confirm")
    await until(
        lambda: table.boards[-1].pings == {table.players[1]} and "`c4`" in table.boards[-1].text
    )
    await table.move(1, "f c4")
    await screen.says("planted a flag on c4")
    await screen.page.reload()
    await screen.touch("d4", "Green", "Confirm")  # the cell may come first
    await until(lambda: len(table.boards) == 4)

    await bot.stop()
    await screen.says("Offline")
    await bot.start()
    await table.move(1, "p a1")
    await screen.says("purple tile on a1")
    await expect(screen.page.get_by_text("Offline")).to_have_count(0)
    await screen.touch("Flag", "d4", "Confirm")
    await until(lambda: log(bot) == ["orange-c4", "flag-c4", "green-d4", "purple-a1", "flag-d4"])


async def test_a_touch_shows_its_destinations_with_no_network(browser, start):
    screen = await sit(browser, await start("trihex", 3, form="long"), 0)
    await expect(screen.cell("j1")).to_have_accessible_name("j1, red Scout")
    await screen.page.context.set_offline(True)
    await screen.touch("j1")
    targets = screen.page.locator(".cell.target")
    assert await targets.evaluate_all("all => all.map(c => c.dataset.cell)") == ["i1", "i2"]
    await screen.touch("i1")
    await screen.says("did not get through")


async def test_dragging_and_the_keyboard(bot, browser, start):
    table = await start("tricouleur")
    mouse, keys = [await sit(browser, table, seat, device=DESKTOP) for seat in (0, 1)]
    await mouse.cell("o2").drag_to(mouse.cell("m3"))
    await mouse.button("Confirm").click()
    await keys.says("Your move")
    await keys.cell("o6").focus()
    for key in ("ArrowRight", "Enter", "ArrowLeft", "Space"):
        await keys.page.keyboard.press(key)
    await keys.button("End turn").press("Enter")
    await until(lambda: log(bot) == ["o2^m3", "o7-o6,pass"])


async def test_a_piece_and_a_tile_are_dragged_by_finger(bot, browser, start):
    async def drag(screen, source, target):
        await source.tap(trial=True)  # what has only just appeared takes no touch
        fingers = await screen.page.context.new_cdp_session(screen.page)
        boxes = [await each.bounding_box() for each in (source, target)]
        there, here = ({"x": b["x"] + b["width"] / 2, "y": b["y"] + b["height"] / 2} for b in boxes)
        half = {axis: (there[axis] + here[axis]) / 2 for axis in "xy"}
        for kind, points in (("Start", [there]), ("Move", [half]), ("Move", [here]), ("End", [])):
            event = {"type": f"touch{kind}", "touchPoints": points}
            await fingers.send("Input.dispatchTouchEvent", event)
        await screen.reaches(stage="preview")

    screen = await sit(browser, await start("trihex", 3, form="long"), 0)
    await drag(screen, screen.cell("j1"), screen.cell("i2"))
    await screen.says("from j1 to i2")
    screen = await sit(browser, await start(), 0)
    await drag(screen, screen.button("Green"), screen.cell("c3"))
    await screen.says("green tile on c3")


async def test_a_chain_is_made_step_by_step_with_what_it_takes(bot, browser, start):
    chains = (
        (n, game, line)
        for game in reference.games("trihex")
        for n, (line, _, _) in enumerate(game["steps"])
        if line.count("x") > 1 and line[0] != "!"
    )
    at, played, chain = min(chains, key=lambda found: found[0])
    table, lines = await start("trihex", 3, form="long"), reference.record(played, at).lines
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.execute("DELETE FROM lines")
        database.executemany("INSERT INTO lines VALUES (1, ?, ?, 0, NULL)", enumerate(lines))
        database.execute("UPDATE matches SET seq = ?, version = 99", (at,))
    screen, (*path, last) = await sit(browser, table, 0), notation.steps(chain)
    await screen.touch("Explore")
    await screen.reaches(stage="explore")
    await screen.touch(*path)
    await expect(screen.page.locator(".cell.hit")).to_have_count(len(path) - 1)
    await screen.touch(last)
    await expect(screen.page.locator(".move")).to_have_text(chain)


async def test_the_smallest_cells_zoom_to_a_fingers_size(browser, start):
    screen = await sit(browser, await start("tricouleur", size=10), 0)
    piece = screen.page.locator(".cell.ready").first
    name = await piece.get_attribute("data-cell")
    assert (await piece.bounding_box())["width"] < 24
    await piece.tap()
    assert (await screen.cell(name).bounding_box())["width"] >= 43
    for target in await screen.page.locator(".cell.target").all():
        await expect(target).to_be_in_viewport()
    assert await screen.page.evaluate("document.documentElement.scrollWidth") == 390


async def test_a_line_is_explored_planned_followed_and_left(bot, browser, start):
    table = await start()
    screen = await sit(browser, table, 1)
    await screen.touch("Explore")
    for done, steps in enumerate(
        (["Orange", "a1"], ["Orange", "a2"], ["a3", "Orange"], ["Flag", "a1"])
    ):
        await expect(screen.page.locator(".move")).to_have_count(done)
        await screen.reaches(stage="explore")
        await screen.touch(*steps)
    await screen.says("flag-a1")
    await screen.touch("Save as a plan", "Back")
    await expect(screen.page.locator(".move[aria-current]")).to_contain_text("orange-a3")
    await screen.touch("Green", "e1")
    await expect(screen.page.locator(".line")).to_have_count(2)  # a branch
    await screen.touch("Back to the game")
    await screen.says("orange-a1; orange-a2; orange-a3; flag-a1")
    assert log(bot) == []

    board = await table.move(0, "o a1")
    assert "`a2`" in board.text and board.pings == {table.players[0]}
    await expect(screen.page.locator(".plan code")).to_have_text("orange-a3; flag-a1")
    await table.move(0, "g b1")
    await screen.says("Your move")
    await expect(screen.page.locator(".plan")).to_have_count(0)
    assert log(bot) == ["orange-a1", "orange-a2", "green-b1"]


async def test_offers_stepping_back_resigning_review_and_a_rematch(bot, browser, start):
    table = await start("tricouleur")
    await table.move(0, "o2 o3")
    ada, ben = [await sit(browser, table, seat) for seat in (0, 1)]
    await ada.menu("Offer a draw")
    await until(lambda: "offers a draw" in bot.discord.public(table.channel_id)[-1].text)
    await ben.touch("Decline", "Back")
    await expect(ben.cell("o3")).to_have_accessible_name("o3, empty")
    await ben.touch("Latest", "Menu", "Resign", "Resign")
    await ada.says("wins by resignation")
    await ada.menu("Review")
    await ada.says("computer's estimates")
    await ada.touch("Close the review", "Menu", "Rules")
    await ada.says("Bill Taylor")
    await ada.touch("Close", "Rematch")
    await ben.touch("Accept")
    await ben.says("Tricouleur #2")
    await ada.page.get_by_role("link", name="Go to the rematch").tap()
    await ada.says("Tricouleur #2")


async def test_my_games_come_waiting_first_and_one_touch_goes_to_the_next(bot, browser, start):
    first = await start()
    await first.move(0, "o a1")
    for clock in ("2d", "1d"):
        await start(players=first.players[:1], clock=clock)
    screen = await sit(browser, first, 0, locale="fr-FR")
    await screen.page.get_by_role("link", name="Mes parties").tap()
    await expect(screen.page.locator(".listed b")).to_have_text([re.compile(n) for n in "321"])
    await screen.page.locator(".listed").first.tap()
    await screen.touch("Vert", "a1", "Confirmer")
    await screen.page.get_by_role("link", name="Partie suivante").tap()
    await expect(screen.page).to_have_url(f"{bot.url}/game/2")


async def test_a_link_works_once_and_watchers_only_watch(bot, browser, start):
    table = await start()
    link = await link_for(table, 0)
    player = await Screen.open(browser, link)
    await player.menu("Share")
    assert player.page.url == f"{bot.url}/game/1"
    await (await Screen.open(browser, link)).says("That link has been used")

    watcher = await Screen.open(browser, await player.page.get_by_role("textbox").input_value())
    await watcher.reaches(version=1)
    await table.move(0, "o a1")
    await watcher.says("orange tile on a1")
    await watcher.menu()
    await expect(watcher.button("Rules")).to_be_visible()
    await expect(watcher.button("Resign")).to_have_count(0)
    await table.ask(0, "server", watching=False)
    await table.move(1, "o a2")
    await watcher.says("only a game’s players")
    await player.touch("Close", "Settings", "Sign out everywhere")
    await player.says("To sign in, type /open")


async def test_a_name_stays_text_and_the_first_load_is_small(bot, browser, start):
    table = await start("tricouleur", size=10)
    name = "<img src=x onerror=alert(1)>**"
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.execute("UPDATE members SET name = ?", (name,))
    screen = await Screen.open(browser, "about:blank")
    sizes, requests = [], []
    screen.page.on("requestfinished", lambda request: requests.append(request))
    screen.page.on("websocket", lambda s: s.on("framereceived", lambda f: sizes.append(len(f))))
    await screen.page.goto(await link_for(table, 1))
    await screen.says(f"{name} is to move")
    assert all(request.url.startswith(bot.url) for request in requests)
    for request in requests:
        sizes.append(sum(v for k, v in (await request.sizes()).items() if "response" in k))
    assert 100_000 < sum(sizes) < 300_000
