"""The home page, New game, and a guest's way in, in a real browser."""

from playwright.async_api import expect

from bot.host.matches import challenges, offers
from bot.host.matches.terms import Terms
from bot.host.people import settings
from games.catalog import GAMES
from games.record import Record
from tests.support.browser import Screen, link_for
from tests.support.hosting import ADA, BEN, BOSS, CLEO, HERE, channel, member, names
from tests.support.process import Table, until


async def choose(screen, **fields):
    for label, option in fields.items():
        field = screen.page.get_by_role("combobox", name=label.replace("_", " "), exact=True)
        await field.select_option(label=option)


def under(screen, heading):
    """The first entry of a list."""
    return screen.page.locator(f"h2:text-is('{heading}') + .entry")


async def test_the_lists_and_new_game(parlour):
    venue, host = parlour.venue, parlour.host
    await venue.start(place=HERE, clock="3d")
    await venue.move("o a1")
    await venue.resign(BEN.user_id)
    await venue.start("tricouleur", place=HERE, clock="3d")
    await venue.move("o2 o3", 2)
    await offers.propose(host, BEN, await venue.match(2), "draw")
    await challenges.challenge(host, CLEO, HERE, Terms("trihex", {}, "1d"), invited=names(ADA))
    for manager in BOSS, member(9, 2, manager=True):
        await settings.set_server(host, manager, pool=True)
    zoe = member(7, 2, "<b>Zoé")
    await challenges.challenge(host, zoe, channel(20, 2), Terms("tritium", {}, "2d"), anywhere=True)
    screen = await parlour.sit(ADA, "")
    await expect(under(screen, "Waiting for your answer")).to_contain_text("P2 offers a draw")
    await expect(under(screen, "Open challenges")).to_contain_text("<b>Zoé")
    await expect(under(screen, "Ended")).to_contain_text("won")
    await expect(under(screen, "Ended").get_by_role("button")).to_have_text("Rematch")
    picture = under(screen, "Waiting for your answer").locator("img")
    await expect(picture).to_have_js_property("naturalWidth", 200)
    await screen.touch("Decline")
    await expect(screen.button("Decline")).to_have_count(0)

    await screen.touch("New game")
    await choose(screen, Opponent="Anyone in this server")
    await screen.touch("Start")
    await screen.says("the same, but 2 days a move")
    await screen.touch("Join")
    await screen.page.wait_for_url("**/game/4")
    assert (await venue.match(5)).reason == "met" and (await venue.match(4)).status == "live"


async def test_any_level_can_be_played_and_a_win_offers_the_next(parlour):
    screen = await parlour.sit(ADA, "")
    await screen.touch("New game")
    await choose(screen, Opponent="2 · Novice", Clock="Another…")
    await screen.page.get_by_label("Time per move").fill("soon")
    await screen.page.get_by_text("More options").tap()
    await choose(screen, Cells_a_side="4", Who_moves_first="Me")
    await screen.touch("Start")
    await screen.says("I cannot read that clock")
    await screen.page.get_by_label("Time per move").fill("4 days")
    await screen.touch("Start")
    await screen.says("Novice bot")
    match = await parlour.venue.match()
    assert (match.options["size"], match.clock, match.turn) == (4, "4d", 0)
    await parlour.venue.wait(3.6 * 86400)
    (reminder,) = await parlour.host.read.outbox.lane(f"user:{ADA.user_id}")
    assert reminder.topic == "reminder"
    await parlour.venue.concede(1)
    await screen.touch("Next level")
    await screen.says("Easy bot")


async def test_a_guest_plays_a_whole_game_against_discord_across_a_kill(bot, browser):
    table = Table(bot.discord, 1, bot.channels.pop())
    answer = await table.ask(
        0, "play", game="tritium", size=4, form="short", guest=True, first="me"
    )
    assert answer.private and not bot.discord.public(table.channel_id)
    link = answer.text.partition("<http")[2].partition(">")[0]
    screen = await Screen.open(browser, f"http{link}")
    await screen.page.get_by_label("Your name").fill("*Sam*")
    await screen.touch("Take the five-minute lesson first")
    await screen.page.wait_for_url("**/learn/tritium")
    await screen.page.context.clear_cookies()  # as if the answer to Join had been lost
    await screen.page.goto(f"http{link}")
    await screen.touch("Accept")
    await until(lambda: table.boards)
    assert r"**\*Sam\* \(guest\)**" in table.boards[0].text and "unrated" in table.boards[0].text
    await screen.page.request.post(
        f"{bot.url}/api/settings", data={"confirm": False}, headers={"Origin": bot.url[:-4]}
    )

    def lines():
        return [text for (text,) in bot.query("SELECT text FROM lines ORDER BY seq")]

    killed = False
    while not (
        state := Record(GAMES["tritium"], {"size": 4, "form": "short"}, lines()).replay()
    ).outcome:
        before, move = len(lines()), state.legal_moves()[0]
        if state.turn == 0:
            await table.move(0, move)
        else:
            word, cell = move.split("-")
            await screen.says("Your move.")
            await screen.touch(word.capitalize(), cell)
        await until(lambda: len(lines()) > before)  # noqa: B023
        if not killed and before > 2:
            killed = await bot.stop() is not None
            await bot.start()
    await screen.says("wins")
    assert "/learn" not in await screen.page.locator("body").text_content()
    await until(lambda: "wins" in table.boards[-1].text)
    await screen.touch("Rematch")
    await until(lambda: bot.discord.public(table.channel_id)[-1].button("Accept"))
    await screen.page.goto(await link_for(table, 0))
    await screen.says("signing in here would lose it")
    await screen.touch("Settings", "Erase me", "Erase me")
    await screen.says("You have been erased")
    assert bot.query("SELECT count(*) FROM members WHERE name = '*Sam*'") == [(0,)]
    assert "guest=" not in bot.log
