import pytest

from tests.support.club import MINUTE, PAUSE


async def test_an_undo_goes_back_to_the_askers_turn_with_the_clocks_as_they_were(club):
    await club.start("tritium", clock="10m+1m")
    before = await club.moves("o a1", "o a2")
    bank = before.deadline - (club.time - PAUSE)
    await club.wait(3 * MINUTE)
    await club.moves("o a3", "o a4")
    offer = await club.slash(club.ada, "undo")
    assert offer.pings == {club.ben.id}
    assert "agreed already" in (await club.click(club.ada, offer, "Accept")).text
    assert "not playing" in (await club.click(club.cleo, offer, "Accept")).text
    await club.restart()
    board = await club.click(club.ben, offer, "Accept")
    assert board.pings == {club.ada.id} and board.deadline - (club.time - PAUSE) == bank
    assert (await club.exported()).lines == ["orange-a1", "orange-a2"]
    board = await club.moves("p a3")
    assert board.deadline - (club.time - PAUSE) == 11 * MINUTE - PAUSE


async def test_a_stale_undo_does_nothing_even_when_the_log_is_as_long_again(club):
    await club.start("tritium")
    await club.moves("o a1")
    stale = await club.slash(club.ada, "undo")
    buttons = list(stale.message.components)  # as on a phone that has missed the edit
    await club.moves("o a2", players=[club.ben])
    await club.click(club.ada, await club.slash(club.ben, "undo"), "Accept")
    stale.message.components = buttons
    assert "out of date" in (await club.click(club.ben, stale, "Accept")).text
    assert (await club.exported()).lines == ["orange-a1"]


async def test_what_cannot_be_undone_or_drawn(club):
    await club.start("tritium")
    assert "no move to take back" in (await club.slash(club.ada, "undo")).text
    assert "Tritium has no draws" in (await club.slash(club.ada, "draw")).text
    await club.resign(club.ada)
    await club.start("tritium", rated=True)
    await club.moves("o a1")
    assert "no undo in a rated game" in (await club.slash(club.ada, "undo")).text
    await club.resign(club.ada)
    await club.start("trihex", club.ada, club.ben, club.cleo, form="long")
    await club.moves("j1 i1")
    await club.resign(club.cleo)
    assert "past someone's leaving" in (await club.slash(club.ada, "undo")).text


async def test_a_three_player_draw_needs_all_three(club):
    await club.start("trihex", club.ada, club.ben, club.cleo, form="long")
    offer = await club.slash(club.ada, "draw")
    await club.click(club.ben, offer, "Accept")
    await club.click(club.cleo, offer, "Decline")
    assert "**Cleo** said no" in offer.text
    offer = await club.slash(club.ada, "draw")
    assert "already waiting" in (await club.slash(club.ada, "draw")).text
    await club.click(club.cleo, offer, "Accept")
    assert (await club.exported()).lines == []
    assert "draw by agreement" in (await club.slash(club.ben, "draw")).text
    assert (await club.exported()).replay().outcome.ranks == (1, 1, 1)


async def test_an_undo_lists_every_turn_that_will_go(club):
    await club.start("tritium")
    await club.moves("o a1", "p b2")
    offer = await club.slash(club.ada, "undo")
    assert "`orange-a1`, by **Ada**" in offer.text and "`purple-b2`, by **Ben**" in offer.text


@pytest.mark.parametrize("kind", ["undo", "draw"])
@pytest.mark.parametrize("why", ["**Ben** moved", "the game ended"])
async def test_a_lapsed_offer_loses_its_buttons_and_says_why(club, kind, why):
    await club.start("tricouleur")
    await club.moves("o2 o3")
    offer = await club.slash(club.ada, kind)
    await (club.move(club.ben, "pass") if "moved" in why else club.resign(club.ben))
    assert f"It lapsed when {why}" in offer.text and not offer.labels


async def test_a_draw_offer_outlasts_its_makers_move_and_is_announced_once(club):
    await club.start("tricouleur")
    offer = await club.slash(club.ada, "draw")
    await club.moves("o2 o3")
    end = await club.click(club.ben, offer, "Accept")
    assert " ".join(post.text for post in club.public()).count("agree") == 1
    assert "draw by agreement" in end.text


async def test_declining_ones_own_undo_withdraws_it(club):
    await club.start("tritium")
    await club.moves("o a1")
    offer = await club.slash(club.ada, "undo")
    await club.click(club.ada, offer, "Decline")
    assert "withdrawn" in offer.text and "said no" not in offer.text
