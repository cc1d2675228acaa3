"""The analysis board, Play from here, and reviews that are kept."""

import io
import re
import zipfile

import pytest

from bot.host.refusal import Refusal
from bot.host.study import analysis, reviews
from games import record
from tests.ai.endgames import endgame
from tests.support.hosting import member

OPENING = ["orange-a1", "purple-c3", "green-e7", "orange-g2", "purple-h4", "green-b5"]


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    monkeypatch.setattr(analysis, "SECONDS", 0.05)
    monkeypatch.setattr(reviews, "SURVEY_SECONDS", 0.1)
    monkeypatch.setattr(reviews, "EXAMINE_SECONDS", 0.02)


async def finished(club, moves=OPENING, game="tritium", **options):
    await club.start(game, **options)
    await club.moves(*moves)
    await club.resign(club.ada)


async def analysed(club, person, back=1, number=1):
    board = await club.slash(person, "explore", number=number)
    for _ in range(back):
        await club.click(person, board, "◀ Back")
    return await club.click(person, board, "Analyse")


async def test_the_best_three_turns_are_marked_and_can_be_followed(club):
    await finished(club)
    board = await analysed(club, club.ada)
    assert board.private and re.search(r"Estimate: \w.* \d+ % · \w.* \d+ %", board.text)
    moves = [label[3:] for label in board.labels[:3]]
    assert re.findall(r"^\d\. \*\*\d+ %\*\* · `([^;`]+)", board.text, re.M) == moves
    assert all(move.partition("-")[2] in board.alt for move in moves)
    await club.restart()
    await club.click(club.ada, board, board.labels[1])
    assert f"\n`{moves[1]}`\n" in board.text and "The best turns for White" in board.text
    await club.click(club.ada, board, "Explore")
    assert "Exploring" in board.text and moves[1] in board.text


async def test_it_says_what_is_proved_in_an_upload(club):
    upload = "game.txt", endgame(46, 2, "long").text().encode()
    replay = await club.slash(club.ada, "replay", record=upload)
    await club.click(club.ada, replay, replay.labels[3])
    board = await club.click(club.ada, await club.click(club.ada, replay, "Explore"), "Analyse")
    assert "Proved: White wins" in board.text and "1. **Proved win**" in board.text


async def test_no_analysis_of_a_live_game_by_way_of_a_finished_one(club):
    await finished(club, ["green-i1", "green-i5"])
    await club.start("tritium")
    await club.moves(*OPENING)
    assert "Analyse" not in (await club.slash(club.ada, "explore")).labels
    actor = member(club.ada.id, club.guild.id)
    old = await club.host.read.matches.get(1)
    swapped = [
        move.replace("orange", "x").replace("green", "orange").replace("x", "green")
        for move in OPENING
    ]
    for turns in (OPENING[::-1], swapped, [*OPENING, "flag-a1", "green-i1"], OPENING[:-1]):
        with pytest.raises(Refusal, match="like-live-game"):
            await analysis.analyse(club.host, actor, old, 0, turns, 1)
        with pytest.raises(Refusal, match="like-live-game"):
            await analysis.opening(club.host, actor, old, 0, turns, 0, computer=True)
    assert (await analysis.analyse(club.host, actor, old, 2, [], 1)).lines
    await club.resign(club.ada)
    assert (await analysis.analyse(club.host, actor, old, 0, OPENING, 1)).lines


async def test_playing_on_against_the_computer(club):
    await finished(club)
    board = await analysed(club, club.ada)
    best = board.labels[0][3:]
    await club.click(club.ada, board, board.labels[0])
    await club.click(club.ada, board, "Play from here")
    await club.click(club.ada, board, "Play as Black")
    assert "You play **Black**, and White is to move" in board.text
    await club.click(club.ada, board, next(iter(board.options)))
    assert "Tritium #2 has begun" in board.text
    await club.wait(1)
    lines = (await club.exported()).lines
    assert lines[:6] == [*OPENING[:5], best] and len(lines) == 7
    assert "no move to take back" in (await club.slash(club.ada, "undo")).text
    await club.resign(club.ada)
    assert "wins" in club.last().text and "Rematch" not in club.last().labels
    assert "computer" not in (await club.slash(club.ada, "profile")).text


async def test_a_head_start_for_a_friend(club):
    await finished(club)
    board = await club.click(club.ada, await analysed(club, club.ada), "Play from here")
    await club.choose(club.ada, board, "with-friend", club.cleo)
    challenge = club.last()
    assert "unrated · begins at step 5 of another game" in challenge.text
    assert "the challenger plays Black" in challenge.text and challenge.pings == {club.cleo.id}
    assert "h4" in (await club.click(club.cleo, challenge, "See the position")).alt
    await club.click(club.cleo, challenge, "Accept")
    await club.moves("flag-a1", "flag-c3", players=(club.ada, club.cleo))
    assert (await club.exported()).lines == [*OPENING[:5], "flag-a1", "flag-c3"]
    assert "still playing" in (await analysed(club, club.ada)).text


async def test_the_computer_takes_a_trihex_seat_that_is_out(club):
    upload = "game.txt", b"game: trihex\n\nj1-i1\nresign 2\n"
    replay = await club.slash(club.ada, "replay", record=upload)
    await club.click(club.ada, replay, replay.labels[3])
    board = await club.click(club.ada, await club.click(club.ada, replay, "Explore"), "Analyse")
    assert "Blue" not in board.text
    await club.click(club.ada, board, "Play from here")
    await club.choose(club.ada, board, "with-friend", club.ben)
    await club.click(club.ben, club.last(), "Accept")
    match = await club.host.read.matches.get(1)
    assert [(seat.user_id, seat.active) for seat in match.seats] == [
        (club.ben.id, True),
        (None, False),
        (club.ada.id, True),
    ]
    assert match.options == {"form": "long"} and match.turn == 2


async def test_a_review_reads_the_same_each_time_and_costs_nothing_more(club):
    game = endgame(46, empty=2, form="long")
    await finished(club, [*game.lines, "orange-f4"], **game.options)
    first = await club.slash(club.ada, "review")
    await club.restart()
    for _ in range(5):
        again = await club.slash(club.ada, "review")
        assert (again.text, again.pictures) == (first.text, first.pictures)


async def test_a_profile_keeps_the_computer_apart_and_shows_two_peoples_record(club):
    await finished(club, OPENING[:2])
    await club.start("tritium", club.ada, computer="beginner")
    await club.move(club.ada, "orange-a1")
    await club.resign(club.ada)
    lost = "**Tritium**: 0 won, 0 drawn, 1 lost"
    lines = (await club.slash(club.ben, "profile", player=club.ada)).text.splitlines()
    assert lines[1:5] == [lost, f"{lost} · against the computer", "Against Ben:", f"- {lost}"]
    assert "- **Tritium**: 1 won" in (await club.slash(club.ben, "profile", against=club.ada)).text
    assert (
        "No finished games against"
        in (await club.slash(club.ben, "profile", against=club.cleo)).text
    )


async def test_all_of_ones_games_are_exported_at_once(club):
    assert "no games yet" in (await club.slash(club.ada, "export", all=True)).text
    await finished(club)
    await club.start("tricouleur", club.ben, club.cleo)
    await club.resign(club.ben)
    await club.start("trihex", club.ada, computer="easy")
    post = await club.slash(club.ada, "export", all=True)
    with zipfile.ZipFile(io.BytesIO(post.files["games.zip"])) as games:
        assert games.namelist() == ["trihex-3.txt", "tritium-1.txt"] and post.private
        assert record.read(games.read("tritium-1.txt")).lines == [*OPENING, "resign 1"]
    assert "not both" in (await club.slash(club.ada, "export", all=True, number=1)).text


async def test_a_game_from_a_position_hides_only_its_part_of_a_review_and_blames_nobody_for_it(
    club,
):
    game = endgame(46, empty=2, form="long")
    await finished(club, [*game.lines, "orange-f4"], **game.options)
    last = f"Step {len(game.lines) + 1}, proved"
    assert last in (await club.slash(club.ben, "review")).text
    board = await club.click(club.cleo, await analysed(club, club.cleo), "Play from here")
    await club.choose(club.cleo, board, "with-friend", club.boss)
    await club.click(club.boss, club.last(), "Accept")
    review = await club.slash(club.ben, "review", number=1)
    assert "That part is left out" in review.text and last not in review.text
    await club.resign(club.cleo)
    assert last in (await club.slash(club.ben, "review", number=1)).text
    assert "No single move" in (await club.slash(club.cleo, "review", number=2)).text


async def test_a_friend_cannot_ask_about_the_exact_opening_of_a_live_game(club):
    await finished(club, ["green-i1", "green-i5"])
    await club.start("tritium", club.cleo, club.boss)
    await club.moves(*OPENING, players=(club.cleo, club.boss))
    old, actor = await club.host.read.matches.get(1), member(club.ada.id, club.guild.id)
    with pytest.raises(Refusal, match="like-live-game"):
        await analysis.analyse(club.host, actor, old, 0, OPENING, 1)
