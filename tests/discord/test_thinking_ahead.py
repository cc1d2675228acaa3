"""Explore, /plan and /open in Discord, which needs no page."""

import pytest

from bot.host.matches import plans


async def press(club, person, post, *labels):
    for label in labels:
        await club.click(person, post, label)
    return post


async def test_a_line_is_explored_in_private_then_saved_and_played(club):
    board = await club.start("trihex", club.ada, club.ben, club.cleo, form="long")
    line = await club.click(club.ben, board, "Explore")
    assert line.private and "assumes that no plague" in line.text and "**Red** ·" in line.text
    await press(club, club.ben, line, "j1-i1", "a10-a9")
    await club.restart()
    await press(club, club.ben, line, "◀ Back", "b10-b9")
    assert "`j1-i1; b10-b9`" in line.text and (await club.exported()).lines == []
    assert "Planned" in (await club.click(club.ben, line, "Save as a plan")).text
    board = await club.move(club.ada, "j1 i1")
    assert "`b9`" in board.text and board.pings == {club.cleo.id}
    assert "out of date" in (await club.click(club.ben, line, "Save as a plan")).text


async def test_exploring_can_start_earlier_and_branch_from_there(club):
    await club.start("tritium", size=4)
    await club.moves("o a1", "f a1")
    await club.resign(club.ada)
    line = await club.slash(club.cleo, "explore")
    assert "The game is over here" in line.text
    await press(club, club.cleo, line, "◀ Back", "◀ Back", "Next ▶", "🟢 Green…", "green-b1")
    assert "after step 1" in line.text and "`green-b1`" in line.text and "**White** ·" in line.text


async def test_plans_are_typed_listed_and_deleted_in_private(club):
    await club.start("tritium")
    assert "no plans" in (await club.slash(club.ben, "plan")).text
    wrong = await club.slash(club.ben, "plan", line="o a1; f a2")
    assert wrong.private and wrong.text.startswith("Turn 2:")
    await club.slash(club.ben, "plan", line="Orange A1 ;drapeau a1;")
    listing = await club.slash(club.ben, "plan", line="p a1; p a2")
    assert listing.private and "`orange-a1; flag-a1`" in listing.text
    assert "no plans" in (await club.slash(club.ada, "plan")).text
    assert "purple" not in (await club.click(club.ben, listing, "Delete 2")).text
    assert (
        "once you play `orange-c1`" in (await club.slash(club.ada, "plan", line="oc1;oc2;oc3")).text
    )


async def test_the_most_plans_there_can_be_fit_one_message(club):
    await club.start("tritium", size=7)
    for first in range(1, plans.MOST_PLANS + 1):
        cells = [f"{'ab'[first > 7]}{first}" if first < 8 else f"{'bc'[first > 14]}{first % 7 + 1}"]
        cells += [f"{row}{n}" for row in "ef" for n in range(1, 11)][: plans.MOST_TURNS - 1]
        listing = await club.slash(club.ben, "plan", line=";".join(f"p {c}" for c in cells))
    assert len(listing.labels) == plans.MOST_PLANS + 1


async def test_without_a_page_nothing_offers_one(club):
    assert "Open board" not in (await club.start("tritium")).labels
    assert "has not turned on the web board" in (await club.slash(club.ada, "open")).text


@pytest.mark.parametrize(("who", "path"), [("ada", "/game/1#"), ("cleo", "/watch/")])
async def test_open_board_gives_a_private_link(club, who, path):
    club.bot.app.site = "https://example.com/hex"
    answer = await club.click(getattr(club, who), await club.start("tritium"), "Open board")
    assert answer.private and answer.buttons[0]["url"].startswith(f"{club.bot.app.site}{path}")
    await club.slash(club.boss, "server", watching=False)
    assert "watch/" not in (answer := await club.slash(getattr(club, who), "open")).text
    assert bool(answer.buttons) == (who == "ada")


async def test_with_confirming_off_the_last_press_plays_but_a_pass_still_asks(club):
    await club.slash(club.ada, "settings", confirm=False)
    picker = await club.click(club.ada, await club.start("tricouleur"), "Move")
    await press(club, club.ada, picker, "Pass", "Back", "o2-o3")
    assert (await club.exported()).lines == ["o2-o3"]
