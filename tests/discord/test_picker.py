"""Playing without typing."""

from random import Random

import pytest

from games.notation import steps
from tests.support import reference


def leads_to(custom_id, wanted):
    action, _, _, *rest = custom_id.split(":")
    if action == "confirm":
        return wanted in (steps(rest[0]), (*steps(rest[0]), "pass"))
    path = tuple(rest[0].split(".")) if rest[0] else ()
    if action != "pick" or path != wanted[: len(path)]:
        return False
    return (
        wanted[len(path)].startswith(rest[1]) and wanted[len(path)] != "pass" if rest[1] else True
    )


async def tap_out(club, player, board, move):
    """Press Move, then whichever button leads towards the move, until there is a new board."""
    picker = await club.click(player, board, "Move")
    while picker.private:
        assert picker.pictures
        onward = (
            b
            for b in picker.buttons
            if b["label"] != "Back" and leads_to(b["custom_id"], steps(move))
        )
        picker = await club.click(player, picker, next(onward)["label"])
    return picker


@pytest.mark.parametrize(("game", "index"), [("tritium", 0), ("tricouleur", 2)])
async def test_a_two_player_game_is_played_by_buttons_alone(club, game, index):
    played = reference.games(game)[index]
    board = await club.start(game, **played["options"])
    for seat, move in reference.turns(played):
        board = await tap_out(club, (club.ada, club.ben)[seat], board, move)
    assert list((await club.exported()).replay().outcome.ranks) == played["ranks"]
    assert "Rematch" in board.labels


async def test_trihex_is_played_by_buttons_alone(club):
    players, whims = (club.ada, club.ben, club.cleo), Random(425)  # a seed with a short game
    board = await club.start("trihex", *players)
    while "Move" in board.labels:
        state = (await club.host.position(await club.host.read.matches.get(1))).state
        board = await tap_out(club, players[state.turn], board, whims.choice(state.legal_moves()))
    assert "🏆" in board.text and (await club.exported()).replay().outcome


async def test_many_cells_go_by_row_and_back_retraces_each_step(club):
    board = await club.start("tritium")
    picker = await club.click(club.ada, board, "Move")
    seen = []
    for label in ("Green", "Row c", "c3"):
        seen.append((picker.labels, picker.pictures))
        await club.click(club.ada, picker, label)
    assert seen[0][0] == ["Orange", "Purple", "Green", "Type"]
    assert seen[1][0][:9] == [f"Row {row}" for row in "abcdefghi"]
    assert seen[2][0][:7] == [f"c{n}" for n in range(1, 8)]
    assert len({pictures[0] for _, pictures in seen} | {picker.pictures[0]}) == 4
    assert "Preview of `green-c3`" in picker.text and (await club.exported()).lines == []
    for labels, _ in (seen[1], seen[0]):
        assert (await club.click(club.ada, picker, "Back")).labels == labels


async def test_a_picker_works_after_a_restart_and_a_stale_one_says_so(club):
    board = await club.start("tritium")
    assert "not your turn" in (await club.click(club.ben, board, "Move")).text
    picker = await club.click(club.ada, board, "Move")
    await club.restart()
    for label in ("Green", "Row c", "c3"):
        await club.click(club.ada, picker, label)
    await club.moves("o a1", "o a2")
    assert "out of date" in (await club.click(club.ada, picker, "Confirm")).text


async def test_the_type_button_opens_a_box(club):
    board = await club.start("tritium")
    form = await club.click(club.ada, board, "Type")
    await club.restart()
    assert (await club.submit(club.ada, form, "Vert C3")).pings == {club.ben.id}
    assert (await club.exported()).lines == ["green-c3"]
