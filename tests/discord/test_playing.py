"""Whole games with slash commands, and what surrounds a move."""

import pytest

from tests.support import reference


@pytest.mark.parametrize(("game", "index"), [("tritium", 0), ("tricouleur", 2)])
async def test_a_reference_game_is_played_to_its_result_across_a_restart(club, game, index):
    played, players = reference.games(game)[index], (club.ada, club.ben)
    await club.start(game, **played["options"])
    turns = reference.turns(played)
    for number, (seat, text) in enumerate(turns):
        if number == len(turns) // 2:
            await club.restart()
        board = await club.move(players[seat], text)
        assert board.pictures and board.alt and not board.private
        if turns[number + 1 :] and turns[number + 1][0] != seat:
            assert board.pings == {players[1 - seat].id}
    assert f"{players[played['ranks'].index(1)].mention} wins" in board.text
    state = (await club.exported()).replay()
    assert (list(state.scores), list(state.outcome.ranks)) == (
        played["steps"][-1][2],
        played["ranks"],
    )


async def test_a_move_is_told_in_words_with_the_score(club):
    await club.start("tritium")
    board = await club.moves("C3 Orange", "f c3")
    assert board.text.splitlines()[:2] == [
        "**Ben** planted a flag on `c3`, claiming 1 orange tile.",
        "**Ada** (White) 0 · **Ben** (Black) 1",
    ]
    assert f"{club.ada.mention}, your move as White." in board.text


async def test_refusals_are_private_and_teach(club):
    assert "no game in this channel" in (await club.move(club.ada, "o c3")).text
    await club.start("tritium")
    await club.moves("o c3", "o d4", "f d4")
    for who, text, expected in [
        (club.ada, "o a1", "not your turn"),
        (club.cleo, "o a1", "not playing"),
        (club.ben, "flag c3", "already has a flag, at d4. The nearest legal move is `orange-"),
        (club.ben, "o a9", "that row runs from a1 to a5"),
        (club.ben, "@everyone", "A move is a colour and a cell"),
    ]:
        refusal = await club.move(who, text)
        assert refusal.private and expected in refusal.text
    assert len((await club.exported()).lines) == 3


async def test_autocomplete_is_for_the_player_on_turn(club):
    await club.start("tritium")
    assert await club.offered(club.ada, "p c") == [f"purple-c{n}" for n in range(1, 8)]
    assert len(await club.offered(club.ada)) == 25
    assert await club.offered(club.ben) == await club.offered(club.cleo) == []


class TestALoneFirstPlay:
    @pytest.fixture
    async def preview(self, club):
        await club.start("tricouleur")
        await club.move(club.ada, "o2 o3")
        return await club.move(club.ben, "o7-o6")

    async def test_is_only_previewed(self, club, preview):
        assert preview.private and preview.pictures and "second play" in preview.text
        assert (await club.exported()).lines == ["o2-o3"]

    async def test_is_joined_by_the_next_play_even_after_a_restart(self, club, preview):
        await club.restart()
        assert "o7-o6,n9^l9" in await club.offered(club.ben, "n9 l")
        assert (await club.move(club.ben, "n9 l9")).pings == {club.ada.id}
        assert (await club.exported()).lines[-1] == "o7-o6,n9^l9"

    async def test_is_kept_by_a_pass(self, club, preview):
        await club.move(club.ben, "pass")
        assert (await club.exported()).lines[-1] == "o7-o6,pass"

    async def test_is_kept_by_the_button(self, club, preview):
        assert (await club.click(club.ben, preview, "End turn")).pings == {club.ada.id}
        assert (await club.exported()).lines[-1] == "o7-o6,pass"

    async def test_gives_way_to_a_whole_other_turn(self, club, preview):
        await club.move(club.ben, "a7 a6, b9 b8")
        assert (await club.exported()).lines[-1] == "a7-a6,b9-b8"

    async def test_is_shown_in_the_box_and_never_joined_to_it_unseen(self, club, preview):
        form = await club.click(club.ben, preview, "Type")
        assert form.modal["components"][0]["component"]["value"] == "o7-o6,"
        assert "Preview of `n9^l9`" in (await club.submit(club.ben, form, "n9 l9")).text
        assert (await club.exported()).lines == ["o2-o3"]

    async def test_survives_a_mistyped_second(self, club, preview):
        assert "took part in your first play" in (await club.move(club.ben, "o6 o5")).text
        await club.move(club.ben, "n9 n8")
        assert (await club.exported()).lines[-1] == "o7-o6,n9-n8"


async def test_three_people_play_trihex_and_a_restart_never_rolls_again(club):
    players = (club.ada, club.ben, club.cleo)
    assert f"{club.ada.mention}, your move as Red" in (await club.start("trihex", *players)).text
    told = ""
    while "A plague strikes" not in told:
        mover = players[(await club.exported()).replay().to_move]
        told = (await club.move(mover, (await club.offered(mover))[0])).text
    assert told.index(mover.name) < told.index("A plague strikes") < told.index("your move")
    before = (await club.exported()).lines
    await club.restart()
    assert before[-1].startswith("! ") and (await club.exported()).lines == before


async def test_after_a_trihex_resignation_the_other_two_play_on(club):
    await club.start("trihex", club.ada, club.ben, club.cleo, form="long")
    board = await club.resign(club.ada)
    assert "**Ada** resigned.\n**Ada** is out." in board.text and board.pings == {club.ben.id}
    assert "You are out" in (await club.move(club.ada, "j1 i1")).text
    await club.moves("a10 a9", "d1 e1", players=(club.ben, club.cleo))
    assert f"{club.cleo.mention} wins" in (await club.resign(club.ben)).text
    assert (await club.exported()).replay().outcome.ranks == (3, 2, 1)


async def test_resigning_needs_confirming(club):
    await club.start("tritium")
    await club.click(club.ada, await club.slash(club.ada, "resign"), "Keep playing")
    await club.moves("o a1")
    board = await club.resign(club.ada)
    assert f"{club.ben.mention} wins by resignation" in board.text and board.pings == {club.ben.id}
    assert (await club.exported()).lines == ["orange-a1", "resign 1"]


async def test_older_boards_lose_their_buttons_and_by_default_their_picture(club):
    first = await club.start("tritium")
    second = await club.moves("o a1")
    assert (first.labels, first.pictures) == ([], []) and "Tritium #1" in first.text
    await club.slash(club.boss, "server", keep_pictures=True)
    again = await club.slash(club.cleo, "board")
    assert second.labels == [] and second.pictures
    assert (
        second.text
        == "**Ada** placed an orange tile on `a1`.\n**Ada** (White) 0 · **Ben** (Black) 0"
    )
    assert again.pictures and "Move" in again.labels and not again.pings


async def test_a_failure_to_tidy_does_not_touch_the_move(club, monkeypatch):
    monkeypatch.setattr("bot.ui.delivery.cleanup._RETRY_AFTER", (0.01,))  # SimCord waits them out
    first = await club.start("tritium")
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=None)
    assert (await club.moves("o a1")).pictures and first.pictures
    await club.moves("o a2", players=[club.ben])
    assert "out of date" in (await club.click(club.ada, first, "Move")).text


@pytest.mark.parametrize(
    ("game", "credit"),
    [("tritium", "Noé Falzon"), ("tricouleur", "Bill Taylor"), ("trihex", "house rules")],
)
async def test_rules_have_a_picture_and_a_credit(club, game, credit):
    rules = await club.slash(club.ada, "rules", game=game)
    assert credit in rules.text and rules.pictures


async def test_help_names_every_command(club):
    guide = await club.slash(club.ada, "help")
    rest = await club.click(club.ada, guide, "All commands")
    commands = {name.split()[0] for name in club.boss.available_commands(club.channel)} - {"help"}
    assert [name for name in commands if f"`/{name}`" not in guide.text + rest.text] == []
    games = await club.click(club.ada, guide, "Rules")
    assert "Noé Falzon" in (await club.click(club.ada, games, "Tritium")).text


async def test_an_unexpected_error_gets_an_apology_and_a_traceback(
    club, monkeypatch, logged_errors
):
    monkeypatch.setattr("render.rules", lambda *_: 1 / 0)
    apology = await club.slash(club.ada, "rules", game="tritium")
    assert apology.private and apology.text.startswith("Sorry")
    assert "ZeroDivisionError" in logged_errors.pop()


async def test_names_stay_text(club):
    rogue = club.person("rogue", nick="@everyone **<@1>** [a](http://b)")
    await club.start("tritium", rogue, club.ben)
    board = await club.move(rogue, "o a1")
    assert board.text.startswith(
        "**@\u200beveryone \\*\\*\\<@\u200b1\\>\\*\\* \\[a\\]\\(http:\u200b//b"
    )
    assert board.pings == {club.ben.id}
