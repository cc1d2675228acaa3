"""The privacy notice and the host's contact, in Discord and on the page."""

from bot.host.policy import Policy
from tests.support.browser import Screen
from tests.support.process import Table


async def test_help_names_the_owner_and_the_page_does_not(bot, browser):
    table = Table(bot.discord, 1, bot.channels[0])
    shown = await table.ask(0, "help")
    notice = await (
        await bot.discord.click(table.players[0], shown, "Privacy and contact")
    ).answer()
    assert (
        "<@1> (`" in shown.text and "<@1>" in notice.text and "erased 90 days after" in notice.text
    )
    screen = await Screen.open(browser, f"{bot.url}/")
    await screen.page.get_by_role("link", name="Privacy and contact").tap()
    await screen.says("erased 90 days after")
    await screen.says("which names the person")


async def test_the_notice_follows_the_hosts_settings(page):
    page.host.policy = Policy("ada@example.com", None)
    for language, kept in (("en", "is kept after"), ("fr", "sont conserv")):
        said = (await page.call(f"api/privacy?language={language}")).said
        assert "ada@example.com" in said and kept in said
