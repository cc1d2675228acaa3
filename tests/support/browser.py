"""Real Chromium, at a phone's size, on the page of a real `hexhost run`."""

import asyncio
import os
import shutil
import socket
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 800}}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
NO_GUARD = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { animation: none !important }");
  document.adoptedStyleSheets = [sheet];
}"""

expect.set_options(timeout=15_000)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def serve_page(bot, prefix="/hex"):
    """Turn the page on for the bot's next start. Returns its address."""
    bot.settings["HEXHOST_PUBLIC_URL"] = url = f"http://127.0.0.1:{free_port()}{prefix}"
    return url


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        # The first takes a third less of the processor.
        names = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
        found = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
        if not Path(found).exists():  # noqa: ASYNC240
            verdict = pytest.fail if os.environ.get("HEXHOST_NEEDS_BROWSER") else pytest.skip
            verdict("No Chromium. Install it, or run: .venv/bin/playwright install chromium")
        browser = await playwright.chromium.launch(executable_path=found, args=QUIET)
        yield browser
        await browser.close()


async def close_pages(browser):
    for task in asyncio.all_tasks():  # Playwright waits for ever on a request that is held
        if task.get_coro().__qualname__ == "Page._on_route":
            task.cancel()
    for context in browser.contexts:
        await context.close()


class Screen:
    """One person's browser."""

    guarded = False  # whether new controls ignore taps for a moment, which makes each tap slow

    def __init__(self, page):
        self.page, self._last, self.held = page, None, []

    @classmethod
    async def open(cls, browser, url, device=PHONE, **options):
        def note(message):  # a refused request is the server's answer, and no fault of the page's
            if message.type == "error" and not message.text.startswith(("Failed to", "WebSocket")):
                browser.complaints.append(message.text)

        page = await (await browser.new_context(**device, **options)).new_page()
        page.on("pageerror", lambda error: browser.complaints.append(error.stack))
        page.on("console", note)
        if not cls.guarded:
            await page.add_init_script(NO_GUARD)
        await page.goto(url)
        return cls(page)

    async def hold_up(self, pattern):
        """The next request of this kind gets no answer, and joins those that are `held`."""
        await self.page.route(pattern, lambda route: self.held.append(route), times=1)

    def cell(self, name):
        return self.page.locator(f'[data-cell="{name}"]')

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True).last

    async def touch(self, *steps):
        """Cells by their name, and buttons by their label."""
        for step in steps:
            await asyncio.sleep(0.5 * (step == self._last))  # or it would be a double tap
            self._last = step
            await (self.cell(step) if step[0].islower() else self.button(step)).tap()

    async def menu(self, *steps):
        await self.touch("Menu", *steps)

    async def middle(self, locator):
        box = await locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def double_tap(self, locator, gap=0.15):
        """The second tap lands on whatever is there by then."""
        point = await self.middle(locator)
        await locator.tap()
        await asyncio.sleep(gap)
        await self.page.touchscreen.tap(*point)

    async def says(self, text):
        await expect(self.page.get_by_text(text).first).to_be_visible()

    async def reaches(self, **state):
        for name, value in state.items():
            await expect(self.page.locator("main")).to_have_attribute(f"data-{name}", str(value))


async def link_for(table, seat):
    return (await table.ask(seat, "open")).buttons[0]["url"]
