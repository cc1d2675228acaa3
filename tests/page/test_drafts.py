"""A Tricouleur turn that is begun in one place and finished in the other."""

from tests.page.test_playing import log, sit
from tests.support.process import until


async def test_the_page_and_discord_share_a_draft_and_an_ending_pass_asks(bot, browser, start):
    def draft():
        return bot.query("SELECT draft FROM matches")[0][0]

    table = await start("tricouleur")
    await table.ask(1, "settings", confirm=False)
    await table.move(0, "o2 o3")
    screen = await sit(browser, table, 1)
    await table.ask(1, "move", move="o7 o6")
    await screen.touch("Start over")
    await until(lambda: draft() is None)
    await screen.touch("o7", "n7")
    await until(lambda: draft() == "o7-n7")
    await table.move(1, "pass")
    await table.move(0, "pass")
    await screen.says("the game ends")
    await screen.touch("Pass")
    await screen.says("This pass ends the game")
    assert log(bot) == ["o2-o3", "o7-n7,pass", "pass"]
    await screen.touch("Confirm")
    await screen.says("🤝")
