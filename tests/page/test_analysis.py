"""The analysis board and the review, in a real browser."""

import re

from playwright.async_api import expect

from bot.host.study import analysis, reviews
from tests.ai.endgames import endgame
from tests.support.hosting import ADA

GAME = endgame(46, empty=2, form="long")


async def test_from_a_review_to_the_analysis_and_on_to_a_new_game(parlour, monkeypatch):
    monkeypatch.setattr(analysis, "SECONDS", 0.05)
    monkeypatch.setattr(reviews, "SURVEY_SECONDS", 0.1)
    monkeypatch.setattr(reviews, "EXAMINE_SECONDS", 0.02)
    venue = parlour.venue
    await venue.start(options=GAME.options)
    for line in [*GAME.lines, "orange-f4"]:
        await venue.move(line)
    await venue.resign(ADA.user_id)
    screen = await parlour.sit(ADA)
    page = screen.page
    picture, best = page.locator(".sheet img"), page.locator("button.best")
    place = await page.locator(".board").bounding_box()

    await screen.menu("Review")
    await page.locator("button.point").last.tap()
    await screen.reaches(stage="explore")
    await expect(picture).to_have_attribute("alt", re.compile("Played.*f4.*Better", re.I))
    await expect(page.locator("button.point[aria-current]")).to_contain_text("proved")
    assert await page.locator(".board").bounding_box() == place

    await screen.touch("Analyse")
    await expect(best.first).to_contain_text("1. Proved win")
    move = (await best.first.locator("span").inner_text()).split(";")[0]
    await best.first.tap()
    await expect(best.first).to_contain_text("1. Proved loss")

    await screen.touch("Play from here")
    await page.get_by_role("dialog").get_by_role("button", name="Start").tap()
    await page.wait_for_url("**/game/2")
    assert (await parlour.log(2))[: len(GAME.lines) + 1] == [*GAME.lines, move]
