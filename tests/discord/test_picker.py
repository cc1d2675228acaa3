"""Playing without typing."""

from random import Random

import pytest

from games.notation import steps
from tests.support import reference
from tests.support.club import HOUR
from tests.support.picking import random_turn, tap_out


@pytest.mark.parametrize(("game", "index", "confirm"), [("tritium", 0, 0), ("tricouleur", 2, 1)])
async def test_a_two_player_game_is_played_by_menus_alone(club, game, index, confirm):
    played = reference.games(game)[index]
    await club.slash(club.ada, "settings", confirm=bool(confirm))
    await club.slash(club.ben, "settings", confirm=False)
    board = await club.start(game, **played["options"])
    for seat, move in reference.turns(played):
        board, _ = await tap_out(club, (club.ada, club.ben)[seat], board, move)
    assert list((await club.exported()).replay().outcome.ranks) == played["ranks"]
    assert "Rematch" in board.labels


async def test_trihex_is_played_by_menus_alone_in_two_presses_a_move(club):
    players, whims = (club.ada, club.ben, club.cleo), Random(425)  # a seed with a short game
    for player in players:
        await club.slash(player, "settings", confirm=False)
    board, counts = await club.start("trihex", *players), []
    while "Move" in board.labels:
        state = (await club.host.position(await club.host.read.matches.get(1))).state
        move = whims.choice(state.legal_moves())
        board, presses = await tap_out(club, players[state.turn], board, move)
        counts += [presses] if len(steps(move)) == 2 else []
    assert "🏆" in board.text and (await club.exported()).replay().outcome
    assert set(counts) == {2}


async def test_a_move_is_previewed_and_back_retraces_each_step(club):
    await club.slash(club.ada, "learn", game="tritium")  # so that no offer takes a row
    picker = await club.click(club.ada, await club.start("tritium"), "Move")
    seen = []
    for label in ("🟢 Green…", "green-c3"):
        seen.append((list(picker.options), picker.pictures))
        await club.click(club.ada, picker, label)
    assert len(seen[1][0]) == 60
    assert "Preview of `green-c3`" in picker.text and (await club.exported()).lines == []
    assert picker.pictures not in [pictures for _, pictures in seen]
    for options, _ in reversed(seen):
        assert list((await club.click(club.ada, picker, "Back")).options) == options


async def test_a_play_says_what_it_does(club):
    board, players, strike = await club.start("tricouleur"), (club.ada, club.ben), None
    while not strike:
        state = (await club.host.position(await club.host.read.matches.get(1))).state
        picker = await club.click(players[state.turn], board, "Move")
        said = {label: option.get("description", "") for label, option in picker.options.items()}
        strike = next((label for label in said if "converts" in said[label]), None)
        board = await club.move(players[state.turn], random_turn(state, club.random))
    (turned,) = (e for e in state.preview(strike).events if e.kind == "tricouleur-recolour")
    assert f"converts {len(turned.cells)}" in said[strike]


async def test_a_picker_works_after_a_restart_and_a_stale_one_says_so(club):
    board = await club.start("tritium")
    assert "not your turn" in (await club.click(club.ben, board, "Move")).text
    picker = await club.click(club.ada, board, "Move")
    await club.restart()
    for label in ("🟢 Green…", "green-c3"):
        await club.click(club.ada, picker, label)
    await club.moves("o a1", "o a2")
    assert "out of date" in (await club.click(club.ada, picker, "Confirm")).text


async def test_a_released_pickers_row_button_still_leads_to_its_cells(club):
    picker = await club.click(club.ada, await club.start("tritium"), "Move")
    version = (await club.host.read.matches.get(1)).version
    old = {"type": 2, "style": 2, "label": "Row c", "custom_id": f"pick:1:{version}:green:c"}
    picker.message.components[:] = [{"type": 1, "components": [old]}]
    assert "green-c3" in (await club.click(club.ada, picker, "Row c")).options


async def test_the_type_button_opens_a_box(club):
    board = await club.start("tritium")
    form = await club.click(club.ada, board, "Type")
    await club.restart()
    assert (await club.submit(club.ada, form, "Vert C3")).pings == {club.ben.id}
    assert (await club.exported()).lines == ["green-c3"]


async def drafted(club):
    """A Tricouleur game in which Ada has made a first play, with a second that could follow it."""
    await club.start("tricouleur")
    for player in (club.ada, club.ben):
        state = (await club.host.position(await club.host.read.matches.get(1))).state
        move = state.legal_moves()[0]
        board = await club.move(player, (state.follow_ups(move) or [move])[0])
    state = (await club.host.position(await club.host.read.matches.get(1))).state
    first = state.legal_moves()[0]
    whole = next(move for move in state.follow_ups(first) if "pass" not in move)
    assert f"Preview of `{first}`" in (await club.move(club.ada, first)).text
    return board, first, whole


async def test_every_way_of_moving_shows_the_same_draft(club):
    board, first, whole = await drafted(club)
    for picker in (await club.click(club.ada, board, "Move"), await club.slash(club.ada, "next")):
        assert f"Preview of `{first}`" in picker.text and "Start over" in picker.labels
    form = await club.click(club.ada, board, "Type")
    assert form.modal["components"][0]["component"]["value"] == f"{first},"
    await club.submit(club.ada, form, whole)
    assert (await club.exported()).lines[-1] == whole


async def test_a_pass_after_a_first_play_keeps_that_play(club):
    board, first, _ = await drafted(club)
    await club.click(club.ada, board, "Move")
    await club.move(club.ada, "pass")
    assert (await club.exported()).lines[-1].startswith(first)


async def test_a_draft_long_out_of_sight_is_shown_before_it_is_played(club):
    _, _, whole = await drafted(club)
    await club.wait(HOUR)
    question = await club.move(club.ada, whole.partition(",")[2])
    assert f"Preview of `{whole}`" in question.text and len((await club.exported()).lines) == 2
    await club.click(club.ada, question, "Confirm")
    assert (await club.exported()).lines[-1] == whole


async def test_starting_over_forgets_the_draft_everywhere(club):
    board, first, _ = await drafted(club)
    picker = await club.click(club.ada, board, "Move")
    assert "Preview" not in (await club.click(club.ada, picker, "Start over")).text
    assert first not in (await club.click(club.ada, board, "Move")).text
    assert (await club.host.read.matches.get(1)).draft is None


@pytest.mark.parametrize("way", ["typed", "picked"])
async def test_a_pass_that_ends_the_game_always_asks_first(club, way):
    await club.slash(club.ben, "settings", confirm=False)
    await club.start("tricouleur")
    board = await club.move(club.ada, "pass")
    assert "passes now, the game ends: a draw" in board.text
    if way == "typed":
        question = await club.move(club.ben, "pass")
    else:
        question = await club.click(club.ben, await club.click(club.ben, board, "Move"), "Pass")
    assert question.private and "This pass ends the game: a draw" in question.text
    assert (await club.exported()).lines == ["pass"]
    assert "🤝" in (await club.click(club.ben, question, "Confirm")).text


async def test_the_picker_tells_everything_since_my_turn(club):
    await club.start("trihex", club.ada, club.ben, club.cleo, form="long")
    club.host.random.random = lambda: 1  # no plague
    await club.moves("j1-i1", "a10-a9", "d1-e1", players=(club.ada, club.ben, club.cleo))
    told = (await club.slash(club.ada, "next")).text
    assert told.index("`a10` to `a9`") < told.index("`d1` to `e1`") and "`j1`" not in told
