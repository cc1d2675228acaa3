"""Stray fingers and poor connections play nothing that was not meant."""

import asyncio
import re
from random import Random

import pytest
from playwright.async_api import Error, expect

from bot.host.matches import challenges, offers, rematches
from games import notation, puzzles
from tests.support.browser import DESKTOP, PHONE
from tests.support.hosting import ADA, BEN, CLEO

pytestmark = pytest.mark.usefixtures("guarded")

MOVING = re.compile(r"/(move|pick|answer)\?")


async def nothing_chosen(screen):
    await expect(screen.page.locator('main [aria-pressed="true"]')).to_have_count(0)


async def no_complaint(screen):
    await expect(screen.page.locator("main")).to_have_attribute("aria-busy", "false")
    await asyncio.sleep(0.3)
    assert await screen.page.locator(".toast").inner_text() == ""


async def test_while_exploring_the_menu_has_nothing_that_acts_on_the_game(parlour):
    await parlour.venue.start("tricouleur")
    await parlour.venue.move("o2 o3")
    screen, real = await parlour.sit(ADA), re.compile("Take back|Offer a draw|Resign")
    for steps, count in (((), 3), (("Close", "Explore"), 0)):
        await screen.touch(*steps)
        await screen.reaches(stage="explore" if steps else "live")
        await screen.menu()
        await expect(screen.page.get_by_role("button", name=real)).to_have_count(count)


async def test_each_turn_starts_with_nothing_chosen(parlour):
    await parlour.venue.start()
    screen = await parlour.sit(ADA, confirm=False)
    await screen.touch("Green", "a1")
    await parlour.logged("green-a1")
    await parlour.venue.move("o a2")
    await screen.reaches(version=3)
    await nothing_chosen(screen)
    await screen.touch("c3", "Purple")
    await parlour.logged("green-a1", "orange-a2", "purple-c3")


async def test_a_second_finger_lets_go(parlour):
    await parlour.venue.start()
    screen = await parlour.sit(ADA, confirm=False)
    await screen.button("Green").tap(trial=True)
    fingers = await screen.page.context.new_cdp_session(screen.page)
    places = [screen.button("Green"), screen.cell("c3"), screen.cell("g5")]
    green, c3, g5 = [dict(zip("xy", await screen.middle(each), strict=True)) for each in places]
    first, second = {**c3, "id": 0}, {**g5, "id": 1}
    for kind, points in (
        *(("Start", [{**green, "id": 0}]), ("Move", [first])),
        *(("Start", [first, second]), ("End", [second]), ("End", [])),
    ):
        await fingers.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
        )
    await nothing_chosen(screen)
    await screen.touch("Orange", "a1")
    await parlour.logged("orange-a1")


async def test_a_right_click_escape_or_dragging_back_lets_go(parlour):
    await parlour.venue.start("trihex", others=(BEN, CLEO), options={"form": "long"})
    screen = await parlour.sit(ADA, device=DESKTOP, confirm=False)
    mouse, (piece, target) = (
        screen.page.mouse,
        [await screen.middle(screen.cell(c)) for c in ("j1", "i1")],
    )

    async def right_click():
        await mouse.down(button="right")
        await mouse.up(button="right")

    for call_off in (
        right_click,
        lambda: screen.page.keyboard.press("Escape"),
        lambda: mouse.move(*piece),
    ):
        await mouse.move(*piece)
        await mouse.down()
        await mouse.move(*target, steps=3)
        await expect(screen.page.locator(".ghost")).to_have_count(1)
        await call_off()
        await mouse.up()
        await nothing_chosen(screen)
        await mouse.click(*target)
    await screen.cell("j4").drag_to(screen.cell("i5"))
    await parlour.logged("j4-i5")


async def test_a_double_tap_skips_no_verdict_and_giving_up_asks_first(parlour):
    puzzle = puzzles.puzzles("trihex")[0]
    screen = await parlour.sit(ADA, f"puzzle/{puzzle.id}")
    await screen.touch(*notation.steps(puzzle.answers[0]))
    await screen.double_tap(screen.button("Confirm"), gap=0.25)
    await screen.says("✅")
    await no_complaint(screen)
    assert screen.page.url.endswith(puzzle.id)
    await screen.double_tap(screen.button("Next puzzle"), gap=0.25)
    await screen.reaches(stage="asking")
    await expect(screen.page.get_by_role("dialog")).to_have_count(0)
    await screen.double_tap(screen.button("Give up"))
    await screen.says("your streak will end")
    await screen.touch("Keep trying")
    assert (await parlour.host.read.learning.solver(ADA.user_id, "trihex")).streak == 1


async def test_a_move_shows_that_it_is_sent_and_outlasts_a_request_that_hangs(parlour):
    await parlour.venue.start()
    screen = await parlour.sit(ADA)
    await screen.touch("Green", "a1")
    await screen.reaches(stage="preview")
    await screen.hold_up(MOVING)
    await screen.touch("Confirm")
    await screen.says("Sending…")
    await expect(screen.button("Cancel")).to_be_disabled()
    await screen.page.keyboard.press("Escape")
    await expect(screen.page.get_by_text("Nothing is played")).to_have_count(0)
    await parlour.logged("green-a1")
    await screen.says("P2 is to move")
    await no_complaint(screen)


async def test_a_lost_answer_and_a_double_click_report_no_failure(parlour):
    venue = parlour.venue
    await venue.start()
    screen = await parlour.sit(ADA, confirm=False)

    async def lose_answer(route):
        await route.fetch()
        await route.abort()

    await screen.page.route(MOVING, lose_answer, times=1)
    await screen.touch("Green", "a1")
    await screen.reaches(version=2)
    await no_complaint(screen)
    await venue.move("o a2")
    await offers.propose(parlour.host, BEN, await venue.match(), "undo")
    await screen.page.route(MOVING, lose_answer, times=1)
    await screen.double_tap(screen.button("Accept"), gap=0)
    await screen.says("went back")
    await no_complaint(screen)
    assert await parlour.log() == ["green-a1"]


async def test_a_double_tap_on_a_piece_that_zooms_the_board_only_chooses_it(parlour):
    await parlour.venue.start("tricouleur")
    small = {**PHONE, "viewport": {"width": 360, "height": 560}}
    screen = await parlour.sit(ADA, device=small, confirm=False)
    for piece in ("d6", "j4", "j10"):
        await screen.page.reload()
        await screen.double_tap(screen.cell(piece))
        await expect(screen.page.locator(".sheet")).to_have_attribute("style", re.compile("width"))
        await expect(screen.cell(piece)).to_have_attribute("aria-pressed", "true")


async def test_nothing_is_played_from_the_press_of_explore_until_it_is_left(parlour):
    venue = parlour.venue
    await venue.start()
    await venue.move("o a1")
    screen = await parlour.sit(ADA, confirm=False)
    await screen.hold_up(re.compile("/position"))
    await screen.touch("Explore")
    await screen.says("Loading…")
    await venue.move("o a2")  # it is asked for again, of the new version
    await screen.reaches(stage="explore")
    await screen.touch("Back to the game")
    await screen.hold_up(re.compile("/position"))
    await screen.touch("Explore")
    await expect(screen.button("Green")).to_be_hidden()
    await venue.until(lambda: asyncio.sleep(0, len(screen.held) == 2))
    await screen.held.pop().continue_()
    await screen.reaches(stage="explore")

    await offers.propose(parlour.host, ADA, await venue.match(), "undo")
    await offers.answer(parlour.host, BEN, await venue.match(), ("undo", 0), True)
    await screen.says("In the game:")
    await screen.touch("Green", "c3")
    await expect(screen.page.locator(".line .move")).to_have_text(["green-c3"])
    assert await parlour.log() == []


async def test_with_a_silent_socket_and_no_answers_it_finds_out_what_happened(parlour):
    venue = parlour.venue
    await venue.start()
    screens = [await parlour.sit(ADA, confirm=False)]
    await venue.start()
    screens.append(await parlour.sit(ADA, "game/2", confirm=False))

    def first_message_only(socket):
        server, heard = socket.connect_to_server(), []
        server.on_message(lambda news: heard or (heard.append(news), socket.send(news)))

    async def lose_answer(route):
        await route.fetch()
        await route.abort()

    for screen, trouble in zip(screens, (lose_answer, lambda route: route.abort()), strict=True):
        await screen.page.route_web_socket(re.compile("socket"), first_message_only)
        await screen.page.route(MOVING, trouble)
        await screen.page.reload()
        await screen.touch("Green", "a1")
    await asyncio.sleep(10)  # of the page's 14 seconds of trying
    played, dropped = screens
    await played.says("P2 is to move")
    await no_complaint(played)
    await dropped.says("did not get through")
    assert (await parlour.log(1), await parlour.log(2)) == (["green-a1"], [])

    await dropped.page.unroute(MOVING)
    await dropped.touch("Green", "a2")
    await dropped.says("P2 is to move")


async def test_an_action_that_must_wait_says_so_and_accepting_never_offers(parlour):
    venue, host = parlour.venue, parlour.host
    await venue.start("tricouleur")
    await venue.move("o2 o3")
    screen = await parlour.sit(BEN)
    await screen.hold_up(re.compile("/draw"))
    await screen.menu("Offer a draw")
    await screen.says("Sending…")
    await screen.menu("Resign", "Resign")
    await screen.says("still on its way")
    await expect(screen.button("Withdraw")).to_be_enabled()
    offered = await rematches.ask(host, ADA, (await venue.resign(ADA.user_id)).match)

    async def withdraw_first(route):
        await challenges.turn_down(host, ADA, offered, cancelling=True)
        await route.continue_()

    await screen.page.route(re.compile("rematch"), withdraw_first)
    await screen.touch("Accept")
    await screen.says("no longer stands")
    assert await host.read.matches.rematch_of(1) is None


async def test_the_board_stays_put_through_a_puzzles_two_plays(parlour):
    puzzle = puzzles.puzzles("tricouleur")[30]
    screen = await parlour.sit(ADA, f"puzzle/{puzzle.id}")
    board = screen.page.locator(".board")
    place = await board.bounding_box()
    for play, said in zip(puzzle.answers[0].split(","), ("End turn", "Nothing is"), strict=True):
        await screen.touch(*notation.steps(play))
        await screen.says(said)
        await expect(screen.page.locator(".told").last).to_be_in_viewport()
        assert await board.bounding_box() == place


async def test_a_request_is_carried_out_once_and_never_after_it_was_given_up(page):
    cookie, url = await page.sign_in(ADA), f"{page.address}/api/game/1/move"

    async def send(key, seconds):
        headers = {"Cookie": f"hexhost-session={cookie}", "Origin": "https://example.com"}
        headers |= {"Idempotency-Key": key, "X-Expires": str(page.host.now() + seconds)}
        async with page.client.post(
            url, json={"version": 1, "move": "o a1"}, headers=headers
        ) as answer:
            return (await answer.json()).get("code")

    assert await send("a", -1) == "too-late" and (await page.venue.match()).seq == 0
    assert await asyncio.gather(send("b", 5), send("b", 5)) == [None, None]
    assert (await send("b", -1), await send("c", 5)) == (None, "stale")


@pytest.mark.parametrize(
    ("game", "options", "confirm"),
    [("tritium", {"size": 4}, False), ("tricouleur", {"size": 7}, True)],
)
async def test_a_whole_game_through_delayed_dropped_and_doubled_requests_and_taps(
    parlour, game, options, confirm
):
    """Ada plays on the page, and Ben at once. Tricouleur ends by two passes after a few turns."""
    venue, random, meant, troubles = parlour.venue, Random(game), [], []
    await venue.start(game, clock="3d", options=options)
    screen = await parlour.sit(ADA, confirm=confirm)

    async def trouble(route):
        troubles.append(kind := random.choice(["delay", "drop", "lose answer", "double", "none"]))
        try:
            await asyncio.sleep(random.uniform(0.1, 0.4) * (kind == "delay"))
            for _ in range({"lose answer": 1, "double": 1}.get(kind, 0)):
                await route.fetch()
            await (route.abort() if kind in ("drop", "lose answer") else route.continue_())
        except Error:  # the page has closed
            pass

    async def tap(step):
        target = screen.cell(step) if step[0].islower() else screen.button(step)
        await (
            screen.double_tap(target, random.uniform(0, 0.15))
            if random.random() < 0.5
            else target.tap()
        )

    await screen.page.route(MOVING, trouble)
    while (match := await venue.match()).status == "live":
        state = (await parlour.host.position(match)).state
        ending = game == "tricouleur" and match.seq >= 10
        move = "pass" if ending else random.choice(state.legal_moves())
        second = state.follow_ups(move) and random.choice(state.follow_ups(move))
        meant.append(line := state.apply(second or move)[0])
        if match.turn == 1:
            await venue.move(line)
            continue
        await screen.reaches(version=match.version, stage="live")
        for number, play in enumerate(line.split(",")):
            await screen.reaches(stage="draft" if number else "live")
            first, *rest = notation.steps(play)
            if play == "pass":
                await tap("End turn" if number else "Pass")
            else:
                await tap(first if notation.is_cell(first) else first.capitalize())
                await tap(rest[0])
        if confirm and not line.endswith(",pass"):
            await tap("Confirm")
        await parlour.logged(*meant)
    log = await parlour.log()
    assert log[: len(meant)] == meant and len(meant) > 10
    assert log[len(meant) :] == ["pass"] * 2 * (game == "tritium")  # the rules force these
    assert set(troubles) == {"delay", "drop", "lose answer", "double", "none"}
