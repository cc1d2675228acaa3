"""The page in a browser, over a host in the test's own process. It starts in a moment."""

from contextlib import asynccontextmanager

from bot.host.people import settings, sign_ins
from bot.runtime.renderer import Renderer
from bot.web.server import serving
from bot.web.site import Site
from tests.support.browser import PHONE, Screen, close_pages, free_port
from tests.support.hosting import open_venue


class Parlour:
    def __init__(self, venue, browser, url):
        self.venue, self.host, self.browser, self.url = venue, venue.host, browser, url

    async def link(self, person, path):
        link = await sign_ins.sign_in_link(self.host, person, self.url, None)
        return link.replace("#", f"{path}#")

    async def sit(self, person, path="game/1", device=PHONE, confirm=True, **options):
        await settings.set_personal(self.host, person, confirm=confirm)
        screen = await Screen.open(self.browser, await self.link(person, path), device, **options)
        await screen.page.locator("main:visible").wait_for()
        return screen

    async def log(self, match_id=1):
        return await self.host.read.matches.log(await self.venue.match(match_id))

    async def logged(self, *lines):
        async def reached():
            return len(await self.log()) >= len(lines)

        await self.venue.until(reached)
        assert await self.log() == list(lines)


@asynccontextmanager
async def open_parlour(folder, workers, browser):
    async with open_venue(folder / "games.db", workers) as venue:
        url = f"http://127.0.0.1:{(port := free_port())}/hex"
        site = Site(venue.host, Renderer(), url)
        site.rate_limits.spend = lambda *_: None  # the venue's clock stands still
        async with serving(site, "127.0.0.1", port):
            yield Parlour(venue, browser, url)
            if browser:
                await close_pages(browser)
