"""Whatever happens in a game, or stands in a visitor's way, the page says so."""

import asyncio
import re
from io import BytesIO

from PIL import Image
from playwright.async_api import expect

from bot.host.competitions.ladders import organising, players
from bot.host.matches import offers, rematches, sharing
from bot.host.people import away, settings
from bot.host.study import lessons
from bot.store.rows.ladders import Ladder
from games import notation, puzzles
from games.lessons import LESSONS
from tests.support.browser import DESKTOP, Screen
from tests.support.hosting import ADA, BEN, BOSS, CLEO, GUILD, HERE
from tests.support.learning import wrong_move

BLOCK_SITE_DATA = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); } })"""
COUNT_NOTES = """window.notes = 0; const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { notes += 1; start.call(this, at); }"""


async def test_a_loss_on_time_is_told_while_exploring(parlour):
    await parlour.venue.start(clock="1m")
    for move in ("o a1", "o a2"):
        await parlour.venue.move(move)
    screen = await parlour.sit(BEN)
    await screen.touch("Explore")
    await screen.reaches(stage="explore")
    await parlour.venue.wait(61)
    await expect(
        screen.page.get_by_text(re.compile("In the game:.*P2 wins on time"))
    ).to_be_in_viewport()


async def test_trihex_tells_everything_since_my_turn(parlour):
    venue = parlour.venue
    await venue.start("trihex", others=(BEN, CLEO), options={"form": "long"})
    venue.host.random.random = lambda: 1  # no plague
    for move in ("j1-i1", "a10-a9", "d1-e1"):
        await venue.move(move)
    screen = await parlour.sit(ADA)
    await expect(screen.page.locator(".told > p:not(.unseen)")).to_have_text(
        [re.compile("a10 to a9"), re.compile("d1 to e1")]
    )
    await expect(screen.page.locator(".move").nth(2)).to_have_attribute("data-number", "3")


async def test_offers_and_rematches_are_withdrawn_and_declined_in_sight(parlour):
    venue, host = parlour.venue, parlour.host
    await venue.start("tricouleur")
    await venue.move("o2 o3")
    screen = await parlour.sit(ADA)
    await screen.menu("Offer a draw", "Withdraw")
    await screen.says("They have withdrawn it")
    await screen.menu("Offer a draw")
    await expect(screen.button("Withdraw")).to_be_visible()
    await offers.answer(host, BEN, await venue.match(), ("draw", 0), False)
    await screen.page.reload()
    await screen.says("P1 offered a draw. P2 said no.")
    await venue.move("pass")
    await expect(screen.page.get_by_text("said no")).to_have_count(0)
    await rematches.ask(host, BEN, (await venue.resign(BEN.user_id)).match)
    await screen.says("P2 offers a rematch")
    await screen.touch("Decline")
    await screen.says("P1 declined the rematch")
    await screen.touch("Rematch", "Withdraw")
    await screen.says("rematch was withdrawn")


async def test_a_rematch_that_begins_calls_a_player_who_is_looking_back(parlour):
    await parlour.venue.start()
    await parlour.venue.move("o a1")
    await parlour.venue.move("o a2")
    old = (await parlour.venue.resign(ADA.user_id)).match
    screen = await parlour.sit(BEN)
    await screen.touch("Rematch")
    await screen.says("You have offered a rematch")
    await screen.touch("Back")
    await screen.reaches(stage="past")
    await rematches.ask(parlour.host, ADA, old)
    await expect(screen.page.get_by_role("link", name="Go to the rematch")).to_be_in_viewport()
    await expect(screen.page).to_have_title("● Tritium #1")


async def test_a_browser_that_thinks_it_is_offline_still_reaches_its_own_machine(parlour):
    await parlour.venue.start()
    screen = await parlour.sit(ADA, confirm=False)
    await screen.page.add_init_script("Object.defineProperty(navigator, 'onLine', {value: false})")
    await screen.page.reload()
    await screen.touch("Green", "a1")
    await parlour.logged("green-a1")


async def test_a_touch_that_does_nothing_is_explained_and_so_is_who_is_here(parlour):
    venue = parlour.venue
    match = await venue.start("trihex", clock="3d", others=(BEN, CLEO), options={"form": "long"})
    watch = await sharing.share(parlour.host, ADA, match)
    screen = await parlour.sit(ADA, watch)
    assert screen.page.url == f"{parlour.url}/game/1"
    for cell, said in (("a10", "a10 is not yours"), ("m1", "Empress")):
        await screen.touch(cell)
        await expect(screen.page.locator(".toast")).to_contain_text(said)
    await away.go_away(parlour.host, CLEO, 3)
    await screen.says("P3 is away until Jan 18, 2027")
    await screen.menu()
    await screen.says("Signed in as P1")

    watcher = await Screen.open(parlour.browser, "about:blank")
    await watcher.page.add_init_script(BLOCK_SITE_DATA)
    await watcher.page.goto(f"{parlour.url}/{watch}")
    await watcher.says("You are watching")
    await watcher.touch("j1")
    await watcher.says("sign in with /open")
    await watcher.touch("Settings")
    await watcher.page.get_by_label("Language").select_option("fr")
    await watcher.says("Vous regardez")


async def test_a_puzzle_keeps_its_address_its_theme_and_both_plays(parlour):
    await parlour.venue.start()
    await settings.set_server(parlour.host, BOSS, theme="light")
    screen = await parlour.sit(ADA, "puzzles/tricouleur", confirm=False)
    page, root = screen.page, screen.page.locator("html")
    await screen.reaches(stage="asking")
    puzzle = puzzles.find(page.url.rpartition("/")[2])
    await screen.touch("Pass", "Confirm")
    await screen.says("falls short")
    await page.reload()
    await screen.touch("Show me", "Step by step")
    first, second = (notation.steps(play)[-1] for play in puzzle.answers[0].split(","))
    await expect(page.locator(".told").first).to_contain_text(f"{first}.")
    await screen.touch("Next ▶")
    await expect(page.locator(".told").first).to_contain_text(f"{second}.")
    await screen.touch("Try again")
    await screen.reaches(stage="asking")
    for chosen, shown in (("dark", "dark"), ("", "light")):
        await screen.touch("Settings")
        async with page.expect_event("load"):
            await page.get_by_label("Theme").select_option(chosen)
        await screen.reaches(stage="asking")
        await expect(root).to_have_attribute("data-theme", shown)


async def test_escape_cancels_a_preview_and_a_held_key_is_paced(parlour):
    await parlour.venue.start()
    for cell in ("a1", "a2", "a3", "a4"):
        await parlour.venue.move(f"o {cell}")
    screen, asked = await parlour.sit(ADA, device=DESKTOP), []
    for target in (screen.button("Green"), screen.cell("c3")):
        await target.click()
    await screen.reaches(stage="preview")
    await screen.page.keyboard.press("Escape")
    await screen.reaches(stage="live")
    await screen.page.evaluate("document.activeElement.blur()")
    screen.page.on("request", lambda request: asked.append(request))
    await screen.page.evaluate(
        """for (let n = 0; n < 30; n++)
          dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowLeft", repeat: n > 0}))"""
    )
    await screen.reaches(stage="past")
    assert len([each for each in asked if "position" in each.url]) == 1

    puzzle = puzzles.puzzles("trihex")[0]
    await screen.page.goto(f"{parlour.url}/puzzle/{puzzle.id}")
    for cell in notation.steps(wrong_move(puzzle)):
        await screen.cell(cell).click()
    await expect(screen.button("Cancel")).to_be_enabled()
    await screen.page.keyboard.press("Escape")
    await screen.reaches(stage="asking")


async def test_an_open_ladder_notices_that_i_have_left_and_a_finished_lesson_stays_so(parlour):
    host = parlour.host
    where = {"guild_id": GUILD, "channel_id": 10, "organiser_id": None, "language": "en"}
    await organising.create(
        host, BOSS, Ladder(name="Club", game="tritium", options={}, clock="3d", **where), HERE
    )
    await players.join(host, ADA, 1)
    for step in (len(LESSONS["tritium"].steps), 0):
        await lessons.go_to(host, ADA, "tritium", step)
    screen = await parlour.sit(ADA, "")
    await expect(screen.page.get_by_role("region", name="Tritium")).to_contain_text("Finished")
    await screen.page.get_by_text("place 1 of 1").tap()
    await expect(screen.page.locator(".mine")).to_have_count(1)
    await players.leave(host, ADA, 1)
    await screen.page.evaluate("dispatchEvent(new Event('online'))")
    await screen.says("Nobody has joined")
    parlour.venue.roster.gone.add(ADA.user_id)
    parlour.venue.time += 600
    await screen.page.evaluate("dispatchEvent(new Event('online'))")
    await screen.says("There is no such ladder")


async def test_my_turn_and_low_time_sound_and_mark_the_tab_unless_switched_off(parlour):
    venue = parlour.venue
    await venue.start(clock="1m")
    screen = await parlour.sit(BEN)
    page = screen.page
    await page.evaluate(f"() => {{ {COUNT_NOTES} }}")
    await screen.touch("a1")  # a browser is silent until it is touched
    await asyncio.sleep(0.3)
    await venue.move("o a1")
    await expect(page).to_have_title("● Tritium #1")
    assert await page.evaluate("notes") == 2
    venue.time += 45
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # as on waking
    await expect(page).to_have_title("⏰ Tritium #1")
    assert await page.evaluate("notes") == 5
    await screen.touch("Settings")
    await page.get_by_role("switch", name="Sound").tap()
    for move in ("o a2", "o a3"):
        await venue.move(move)
    await expect(page).to_have_title("● Tritium #1")
    assert await page.evaluate("notes") == 5


async def test_it_can_be_put_on_a_home_screen(parlour):
    page = (await parlour.sit(ADA, "")).page
    session = await page.context.new_cdp_session(page)
    found = await session.send("Page.getAppManifest")
    assert found["errors"] == [] and found["manifest"]["startUrl"] == f"{parlour.url}/"
    for icon in (await (await page.request.get(found["url"])).json())["icons"]:
        data = await (await page.request.get(f"{parlour.url}/static/{icon['src']}")).body()
        assert "{}x{}".format(*Image.open(BytesIO(data)).size) == icon["sizes"]
