"""A game, a lesson's step and a puzzle, in a second browser engine."""

from games import notation, puzzles
from games.lessons import LESSONS
from tests.page.test_layout import HIDDEN
from tests.support.firefox import firefox
from tests.support.hosting import ADA
from tests.support.parlour import open_parlour


async def test_a_game_a_lesson_and_a_puzzle(tmp_path, workers):
    async with (
        open_parlour(tmp_path, workers, None) as parlour,
        firefox(tmp_path / "profile") as browser,
    ):
        await parlour.venue.start("tricouleur")
        await browser.go(await parlour.link(ADA, "game/1"))
        await browser.click("o2", "o3", "Confirm")
        await parlour.logged("o2-o3")
        await parlour.venue.move("pass")
        await browser.says("Your move")
        assert await browser.evaluate(f"({HIDDEN})()") == []
        await browser.click("Pass", "Confirm")
        await browser.says("P1 wins")

        await browser.go(f"{parlour.url}/learn/tritium")
        word, cell = notation.steps(LESSONS["tritium"].steps[0].answer)
        await browser.click(word.capitalize(), cell)
        await browser.says("✅")

        puzzle = puzzles.puzzles("trihex")[0]
        await browser.go(f"{parlour.url}/puzzle/{puzzle.id}")
        await browser.click(*notation.steps(puzzle.answers[0]), "Confirm")
        await browser.says("Streak: 1")
        assert await browser.evaluate(f"({HIDDEN})()") == []
