import re

import pytest_asyncio
from playwright.async_api import expect

from bot.host.people import sign_ins
from bot.host.study import lessons
from bot.runtime.renderer import Renderer
from bot.web.server import serving
from bot.web.site import Site
from games import puzzles
from games.notation import steps
from tests.support.browser import Screen, free_port
from tests.support.hosting import ADA, open_venue
from tests.support.learning import wrong_move


@pytest_asyncio.fixture(loop_scope="session")
async def screen(tmp_path, workers, browser):
    """Ada's phone, on her first game."""
    async with open_venue(tmp_path / "games.db", workers) as venue:
        host, url = venue.host, f"http://127.0.0.1:{(port := free_port())}/hex"
        link = await sign_ins.sign_in_link(host, ADA, url, await venue.start("tricouleur"))
        async with serving(Site(host, Renderer(), url), "127.0.0.1", port):
            screen = await Screen.open(browser, link)
            screen.host = host
            yield screen
            await screen.page.close()


async def test_a_newcomer_goes_from_a_first_game_to_the_lesson_the_computer_and_a_puzzle(screen):
    page = screen.page
    await page.get_by_role("link", name="Take the lesson").tap()
    await screen.touch("c3", "g1")
    await screen.says("g1 is too far")
    await screen.touch("c3", "c5")
    await screen.says("Two cells away is a leap")

    # From here to the verdict, by the keyboard alone.
    await screen.button("Try again").press("Enter")
    await expect(page.locator(":focus")).to_contain_text("Get a second red piece")
    for key in ("Tab", "ArrowUp", "ArrowUp", "Enter", "ArrowRight", "Enter"):
        await page.keyboard.press(key)
    await expect(page.locator(":focus")).to_contain_text("✅ Every spawn")
    assert (await lessons.resume(screen.host, ADA, "tricouleur")).number == 1

    await lessons.go_to(screen.host, ADA, "tricouleur", 7)
    await page.reload()
    await screen.says("This is where you stopped")
    await screen.touch("d2", "b2", "End turn", "Next step ▶", "Pass")
    await screen.says("60 turns")
    await screen.touch("Finish ▶")
    await screen.touch("Play the computer")
    await screen.says("Tricouleur #2")
    await screen.says("Your move.")

    await page.get_by_role("link", name="My games").tap()
    await expect(page.get_by_role("region", name="Tricouleur")).to_contain_text("Finished")
    async with page.expect_response(re.compile("api/puzzles/")) as dealt:
        await page.get_by_role("region", name="TriHex").get_by_text("Puzzles").tap()
    puzzle = puzzles.find((await (await dealt.value).json())["path"].removeprefix("puzzle/"))
    await screen.touch(*steps(wrong_move(puzzle)), "Confirm")
    await screen.says("falls short")
    await screen.touch("Step by step", "Next ▶")
    await screen.says("step 2 of")
    await screen.touch("Try again")
    await screen.reaches(stage="asking")
    await screen.touch(*steps(puzzle.answers[0]))
    await screen.says("Only your first try counted")
    assert await page.evaluate("document.documentElement.scrollWidth") <= 390
