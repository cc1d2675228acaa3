"""Every stage fits a phone: the players, the whole board, the prompt and each control."""

import pytest
from playwright.async_api import expect

from bot.host.matches import offers, rematches
from games import puzzles
from games.lessons import LESSONS
from games.notation import steps
from tests.support.browser import PHONE
from tests.support.hosting import ADA, BEN, CLEO
from tests.support.learning import wrong_move

SIZES = [(390, 664), (360, 560), (664, 340)]
# What is outside the window, or outside a box that scrolls.
HIDDEN = """() => [...document.querySelectorAll(
    ".seat, .board, .status > p:first-child, .task, .prompt, .question, header > *,"
    + " :is(.question, .controls, .ways, .stepper) :is(button, a)"
  )].filter((each) => each.checkVisibility()).filter((each) => {
    const own = each.getBoundingClientRect();
    const room = each.closest(".text")?.getBoundingClientRect()
      ?? {top: 0, left: 0, bottom: innerHeight, right: innerWidth};
    return own.top < room.top - 1 || own.bottom > room.bottom + 1 || own.left < room.left - 1
      || own.right > room.right + 1 || (each.matches(".board") && own.width < 230);
  }).map((each) => each.className || each.textContent)"""


async def fits(screen, stage):
    """Returns where the board is at the first size."""
    await screen.reaches(stage=stage)
    for width, height in reversed(SIZES):
        await screen.page.set_viewport_size({"width": width, "height": height})
        assert await screen.page.evaluate(HIDDEN) == [], (stage, width, height)
    board = screen.page.locator(".board")
    return await board.bounding_box() if await board.is_visible() else None


async def test_the_check_notices_a_control_that_is_out_of_view(parlour):
    await parlour.venue.start()
    screen = await parlour.sit(ADA)
    await screen.page.evaluate("document.querySelector('.side').style.minHeight = '900px'")
    assert "Explore" in await screen.page.evaluate(HIDDEN)


@pytest.mark.parametrize("locale", ["en", "fr"])
async def test_every_stage_of_a_game_with_an_offer_open(parlour, locale):
    venue, host = parlour.venue, parlour.host
    await venue.start("tricouleur", clock="3d")
    await venue.move("o2 o3")
    screen = await parlour.sit(BEN, device=PHONE, locale=locale)
    page, places = screen.page, [await fits(screen, "live")]
    await offers.propose(host, ADA, await venue.match(), "draw")

    async def stage(name):
        await screen.reaches(stage=name)
        await expect(page.locator(".question button")).to_have_count(2)
        places.append(await fits(screen, name))

    await stage("live")
    await screen.touch("o7", "o6")
    await stage("draft")
    await screen.touch("n9", "l9")
    await stage("preview")
    await page.locator(".stepper .icon").nth(2).tap()
    await stage("past")
    await page.locator(".explore button").tap()
    await stage("explore")
    await rematches.ask(host, ADA, (await venue.resign(ADA.user_id)).match)
    await page.locator(".explore button").tap()
    await stage("live")
    assert all(place == places[0] for place in places) and places[0]["width"] > 360


async def test_the_tiles_beside_an_offer_and_three_players(parlour):
    venue = parlour.venue
    await venue.start(clock="3d")
    await venue.move("o a1")
    await offers.propose(parlour.host, ADA, await venue.match(), "undo")
    screen = await parlour.sit(BEN)
    await expect(screen.button("Accept")).to_be_visible()
    await fits(screen, "live")
    await venue.start("trihex", others=(BEN, CLEO), options={"form": "long"})
    await screen.page.goto(f"{parlour.url}/game/2")
    await fits(screen, "live")
    await expect(screen.page.locator(".seat").nth(1)).to_have_text("P21 h 00you15")
    assert (
        await screen.page.evaluate("[...document.fonts].map(f => f.family + f.status)")
        == ["Interloaded"] * 2
    )


async def test_every_step_of_every_lesson_in_the_longer_language(parlour):
    screen = await parlour.sit(ADA, "learn/tritium", locale="fr")
    for game, lesson in LESSONS.items():
        for number in range(len(lesson.steps) + 1):
            url, origin = (
                f"{parlour.url}/api/learn/{game}/{number}",
                parlour.url.removesuffix("/hex"),
            )
            await screen.page.request.post(url, headers={"Origin": origin})
            await screen.page.goto(f"{parlour.url}/learn/{game}")
            await fits(screen, "asking" if number < len(lesson.steps) else "telling")


async def test_every_stage_of_a_puzzle(parlour):
    puzzle = puzzles.puzzles("trihex")[0]
    screen = await parlour.sit(ADA, f"puzzle/{puzzle.id}")
    await fits(screen, "asking")
    await screen.touch(*steps(wrong_move(puzzle)))
    await fits(screen, "telling")
    for label, said in (("Confirm", "falls short"), ("Step by step", "step 1 of")):
        await screen.touch(label)
        await screen.says(said)
        await fits(screen, "telling")
