"""The stall rule and the short form, as players meet them."""

from itertools import islice

import pytest

from games.tricouleur import STALL
from tests.games.test_house_rules import TRICOULEUR, leaping


@pytest.mark.parametrize(("given", "stall"), [({}, "on"), ({"stall": "off"}, "off")])
async def test_new_games_rematches_and_events_have_the_stall_rule(club, event, given, stall):
    await club.start("tricouleur", **given)
    await club.click(club.ada, await club.resign(club.ben), "Rematch")
    await club.click(club.ben, club.last(), "Accept")
    await event.create("tricouleur", 2, **given)
    await event.start()
    for number in (1, 2, 3):
        assert (await club.exported(number=number)).options["stall"] == stall


async def test_the_board_counts_down_and_gives_the_reason(club):
    await club.start("tricouleur")
    moves = [f"{move},pass" for move, _ in islice(leaping(TRICOULEUR.start()), STALL)]
    board = await club.moves(*moves[:-2])
    assert "counted in 2 turns, unless Red passes 9" in board.text and "2 turns" in board.alt
    await club.move(club.ada, moves[-2])
    end = await club.click(club.ben, await club.move(club.ben, moves[-1]), "Confirm")
    assert "neither army passed its largest size" in end.text


async def test_short_trihex_counts_captures(club):
    board = await club.start("trihex", club.ada, club.ben, club.cleo, form="short")
    assert "short form" in board.text and "Captures (7 to win)" in board.text
    assert (await club.exported()).options == {"form": "short"}
