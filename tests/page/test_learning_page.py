import re

from playwright.async_api import expect

from games import puzzles
from games.notation import steps
from tests.support.browser import Screen, link_for
from tests.support.learning import wrong_move


async def test_a_newcomer_goes_from_a_first_game_to_the_lesson_a_puzzle_and_the_computer(
    bot, browser, start
):
    table = await start("tricouleur")
    screen = await Screen.open(browser, await link_for(table, 0))
    page = screen.page
    await page.get_by_role("link", name="Take the lesson").tap()
    await screen.touch("c3", "g1")
    await screen.says("g1 is too far")
    await screen.touch("c3", "c5")
    await screen.says("Two cells away is a leap")

    # From here to the verdict, by the keyboard alone.
    await screen.button("Try again").press("Enter")
    await expect(page.locator(":focus")).to_contain_text("Get a second red piece")
    for key in "Tab ArrowUp ArrowUp ArrowRight Enter ArrowRight Enter".split():  # noqa: SIM905
        await page.keyboard.press(key)
    await expect(page.locator(":focus")).to_contain_text("✅ Every spawn")
    assert "Step 2 of" in (await table.ask(0, "learn", game="tricouleur")).content

    for step in (7, 9):  # as if the steps between had been taken
        origin = {"Origin": bot.url.removesuffix("/hex")}
        await page.request.post(f"{bot.url}/api/learn/tricouleur/{step}", headers=origin)
        await page.reload()
        if step == 7:
            await screen.touch("d2", "b2", "End turn")
            await screen.says("That is the third time")
    await screen.touch("Play the computer")
    await screen.touch("o2", "o3", "Confirm")
    await screen.says(re.compile("bot (spawned|leapt)"))

    await page.get_by_role("link", name="My games").tap()
    await expect(page.get_by_role("region", name="Tricouleur")).to_contain_text("Finished")
    async with page.expect_response(re.compile("api/puzzles/")) as dealt:
        await page.get_by_role("region", name="TriHex").get_by_text("Puzzles").tap()
    puzzle = puzzles.find((await (await dealt.value).json())["path"].removeprefix("puzzle/"))
    await screen.touch(*steps(wrong_move(puzzle)), "Confirm")
    await screen.says("falls short")
    await screen.touch("Step by step", "Next ▶")
    await screen.says("turn 2 of")
    await screen.touch("Try again")
    await screen.reaches(stage="asking")
    await screen.touch(*steps(puzzle.answers[0]))
    await screen.says("Only your first try counted")
    assert await page.evaluate("document.documentElement.scrollWidth") <= 390
