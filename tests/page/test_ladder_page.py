"""A ladder on the page, in Chromium."""

from playwright.async_api import expect

from bot.host.competitions.ladders import organising, players
from bot.host.people import sign_ins
from bot.runtime.renderer import Renderer
from bot.store.rows.ladders import Ladder
from bot.web import server
from bot.web.site import Site
from tests.support.browser import Screen, free_port
from tests.support.hosting import BOSS, GUILD, HERE, member, open_venue


async def test_standings_a_challenge_and_a_past_season(tmp_path, workers, browser):
    async with open_venue(tmp_path / "games.db", workers) as venue:
        host, port = venue.host, free_port()
        odd = member(2**62 + 1, name="<b>**x**</b>" + "W" * 40)
        where = {"guild_id": GUILD, "channel_id": 10, "organiser_id": None, "language": "en"}
        terms = {"game": "tritium", "options": {}, "clock": "3d", "season_days": 1}
        for name in ("Club", "Other"):
            await organising.create(host, BOSS, Ladder(name=name, **where, **terms), HERE)
        for each in (*map(member, range(1, 40)), odd, member(41)):
            await players.join(host, each, 1)
        await venue.wait(86400)
        site = Site(host, Renderer(), f"http://127.0.0.1:{port}/hex")
        async with server.serving(site, "127.0.0.1", port):
            link = await sign_ins.sign_in_link(host, member(41), site.url, None)
            screen = await Screen.open(browser, link)
            page = screen.page
            await page.get_by_text("place 41 of 41").tap()
            await screen.says("You may challenge P38, P39 and <b>**x**</b>W")
            assert await page.evaluate("document.documentElement.scrollWidth") == 390
            await expect(page.locator("li button")).to_have_count(3)
            await screen.touch("Higher")
            await expect(page.locator("li b").first).to_have_text("P1")
            await page.get_by_label("Season").select_option("1")
            await screen.says("Season 1 · Final places · 41 players")
            await page.get_by_label("Season").select_option("2")
            await screen.touch("Challenge")
            await page.get_by_role("dialog").get_by_role("button", name="Challenge").tap()
            await screen.says("the game waits for its thread")
            await venue.make_thread(1)
            await screen.reaches(version=1)
            assert {seat.user_id for seat in (await venue.match()).seats} == {41, odd.user_id}

            await page.goto(f"{site.url}/ladder/2")
            await screen.says("Nobody has joined yet.")
            await page.goto(f"{site.url}/ladder/3")
            await screen.says("There is no such ladder")
            assert (await page.request.get(f"{site.url}/api/ladder/1?first=x")).status == 400
            await page.context.clear_cookies()
            assert (await page.request.get(f"{site.url}/api/ladder/1")).status == 401
            await page.close()
