import re

from playwright.async_api import expect

from tests.support.browser import DESKTOP, Screen
from tests.support.process import running_demo


async def test_a_newcomer_plays_the_computer_and_a_friend_and_sees_it_in_discord(browser, tmp_path):
    async with running_demo(tmp_path, "demo", "--no-browser") as told:
        screen = await Screen.open(browser, address := re.search(r"http://\S+", told)[0])
        await screen.page.get_by_role("region", name="Tritium").get_by_text("computer").tap()
        await screen.touch("Orange", "c3", "Confirm")
        await screen.says("Beginner bot p")

        await screen.page.goto(address)
        await screen.page.get_by_role("region", name="TriHex").get_by_text("friend").tap()
        await screen.touch("h2", "g2", "Confirm")
        await screen.says("Ben is to move")
        await screen.touch("b8", "b7", "Confirm")
        await screen.says("Cleo is to move")
        await screen.menu()
        link = await screen.page.get_by_text("simulated Discord").get_attribute("href")
        discord = await Screen.open(browser, link, DESKTOP)
        await expect(discord.page.get_by_text("your move as Gold").first).to_be_attached()
