"""Real Chromium, at a phone's size, on the page of a real `hexhost run`."""

import os
import shutil
import socket
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 800}}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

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
        names = "chromium", "chromium-browser", "google-chrome"
        found = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
        if not Path(found).exists():  # noqa: ASYNC240
            verdict = pytest.fail if os.environ.get("HEXHOST_NEEDS_BROWSER") else pytest.skip
            verdict("No Chromium. Install it, or run: .venv/bin/playwright install chromium")
        browser = await playwright.chromium.launch(executable_path=found, args=QUIET)
        browser.complaints = []
        yield browser
        await browser.close()
    assert browser.complaints == []


class Screen:
    """One person's browser."""

    def __init__(self, page):
        self.page = page

    @classmethod
    async def open(cls, browser, url, device=PHONE, **options):
        def note(message):  # a refused request is the server's answer, and no fault of the page's
            if message.type == "error" and not message.text.startswith(("Failed to", "WebSocket")):
                browser.complaints.append(message.text)

        page = await (await browser.new_context(**device, **options)).new_page()
        page.on("pageerror", lambda error: browser.complaints.append(error.stack))
        page.on("console", note)
        await page.goto(url)
        return cls(page)

    def cell(self, name):
        return self.page.locator(f'[data-cell="{name}"]')

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True).last

    async def touch(self, *steps):
        """Cells by their name, and buttons by their label."""
        for step in steps:
            await (self.cell(step) if step[0].islower() else self.button(step)).tap()

    async def says(self, text):
        await expect(self.page.get_by_text(text).first).to_be_visible()

    async def reaches(self, **state):
        for name, value in state.items():
            await expect(self.page.locator("main")).to_have_attribute(f"data-{name}", str(value))


async def link_for(table, seat):
    return (await table.ask(seat, "open")).buttons[0]["url"]
