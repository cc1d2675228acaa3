"""The computer as an opponent, in real worker processes."""

import asyncio
from dataclasses import replace

import pytest

from bot.host.actor import SYSTEM
from bot.host.matches import play
from bot.host.refusal import Refusal
from bot.host.study import computer, exploring, reviews
from tests.ai.endgames import endgame
from tests.support.hosting import member


async def test_a_game_against_the_computer_starts_at_once_and_runs_to_its_end(club):
    await club.start("tritium", club.ada, computer="easy", size=4, form="short")
    while moves := await club.offered(club.ada):
        await club.move(club.ada, moves[-1])
    assert "🏆" in club.last().text and (await club.exported()).replay().outcome


async def test_a_game_against_the_computer_cannot_be_rated(club):
    refusal = await club.slash(club.ada, "play", game="tritium", computer="easy", rated=True)
    assert refusal.private and "with the computer are unrated" in refusal.text
    assert await club.host.read.matches.active_for(club.ada.id) == []


@pytest.mark.parametrize("game", ["tricouleur", "trihex"])
async def test_the_computer_can_move_first_and_then_pings(club, game):
    await club.slash(club.ada, "play", game=game, computer="medium", first="opponent")
    assert club.last().pings == {club.ada.id} and "Medium bot" in club.last().text
    assert len(await club.offered(club.ada)) > 1


async def test_two_people_and_the_computer_play_trihex_without_hints(club):
    await club.start("trihex", club.ada, club.ben, computer="easy", form="long")
    assert "against the computer alone" in (await club.slash(club.ada, "hint")).text
    await club.moves("j1 i1", "a10 a9")
    assert "**Easy bot** moved" in club.last().text and club.last().pings == {club.ada.id}
    assert "Accept" in (await club.slash(club.ada, "undo")).labels


async def test_alone_undo_is_free_and_a_hint_can_be_played(club, monkeypatch):
    monkeypatch.setattr(computer, "HINT_SECONDS", 0.05)
    board = await club.start("tritium", club.ada, computer="easy")
    plain = board.pictures
    hint = await club.slash(club.ada, "hint")
    assert hint.private and hint.pictures and hint.pictures != plain
    suggested = hint.text.split("`")[1]
    await club.click(club.ada, hint, "Play it")
    lines = (await club.exported()).lines
    assert len(lines) == 2 and lines[0] == suggested
    assert (await club.slash(club.ada, "undo")).pictures and (await club.exported()).lines == []


async def test_a_restart_resumes_the_computers_turn(club):
    await club.start("tritium", club.ada, computer="easy")
    await club.bot.jobs.close()
    await club.moves("o a1")
    assert "is thinking" in club.last().text
    await club.restart()
    assert club.last().pings == {club.ada.id} and len((await club.exported()).lines) == 2


async def test_a_dead_worker_is_replaced(club):
    del club.workers.engine.run  # so that it is a real process
    await club.start("tritium", club.ada, computer="easy")
    await club.moves("o a1")
    club.workers.engine._process.process.kill()
    await club.move(club.ada, (await club.offered(club.ada))[0])
    assert len((await club.exported()).lines) == 4


async def test_a_result_for_a_position_that_has_changed_is_dropped(club, monkeypatch):
    await club.start("tritium", club.ada, computer="easy")
    await club.bot.jobs.close()
    await club.moves("o a1")
    think = club.workers.engine.run

    async def resign_meanwhile(job):
        return (
            await asyncio.gather(
                think(job),
                play.resign(
                    club.host,
                    member(club.ada.id, club.guild.id),
                    await club.host.read.matches.get(1),
                ),
            )
        )[0]

    monkeypatch.setattr(club.workers.engine, "run", resign_meanwhile)
    await computer.take_turn(club.host, SYSTEM, 1)
    assert (await club.exported()).lines == ["orange-a1", "resign 1"]


@pytest.fixture
def quick_reviews(monkeypatch):
    monkeypatch.setattr(reviews, "SURVEY_SECONDS", 0.2)
    monkeypatch.setattr(reviews, "EXAMINE_SECONDS", 0.02)


# In this game, the last move before the resignation throws a win away.
START, MOVE = endgame(46, empty=2, form="long"), "orange-f4"
THROWN, STEP = replace(START, lines=[*START.lines, MOVE, "resign 1"]), len(START.lines) + 1


def last_point(review):
    return f"Explore point {review.text.count('Step ')}"


async def test_a_review_shows_progress_then_a_chart_and_turning_points(club, quick_reviews):
    await club.start("tritium", **THROWN.options)
    assert "wait until the game is over" in (await club.slash(club.ada, "review")).text
    await club.moves(*THROWN.lines[:-1])
    review = await club.click(club.cleo, await club.resign(club.ada), "Review")
    edits = [str(r.json) for r in club.env.http_requests if "▱" in str(r.json)]
    assert len(set(edits)) > 5
    assert "computer's estimates" in review.text
    assert len(review.pictures) == 1 + review.text.count("Step ") > 1
    line = await club.click(club.cleo, review, last_point(review))
    assert f"**Tritium #1** after step {STEP - 1}" in line.text
    assert f"Step {STEP}, proved" in review.text


async def test_an_upload_is_reviewed_and_explored_by_its_owner_until_it_expires(
    club, quick_reviews
):
    review = await club.slash(club.ada, "review", record=("game.txt", THROWN.text().encode()))
    assert review.private and f"Step {STEP}, proved" in review.text
    line = await club.click(club.ada, review, last_point(review))
    await club.restart()
    await club.click(club.ada, line, MOVE)
    assert f"**Tritium** after step {STEP - 1}" in line.text and f"`{MOVE}`" in line.text
    with pytest.raises(Refusal, match="upload-expired"):
        await exploring.recall(club.host, member(club.ben.id, club.guild.id), 1, True)
    for label in ("◀ Back", "◀ Back"):
        await club.click(club.ada, line, label)
    assert f"after step {STEP - 2}" in line.text
    await club.wait(2 * 86400)
    assert "Upload it again" in (await club.click(club.ada, line, "◀ Back")).text


@pytest.mark.parametrize("played", [2, 11])
async def test_a_live_games_record_is_not_reviewed_however_its_end_is_changed(club, played):
    await club.start("tritium", **THROWN.options)
    lines = THROWN.lines[:played]
    await club.moves(*lines)
    for changed in (lines, lines[:-1], [*lines, "resign 1"]):
        upload = "game.txt", replace(THROWN, lines=changed).text().encode()
        assert "still playing" in (await club.slash(club.ben, "review", record=upload)).text
    empty = await club.slash(club.ada, "review", record=("game.txt", b"game: tritium\n"))
    assert "nothing to review" in empty.text


async def test_computers_left_alone_do_not_fill_the_channel(club):
    await club.start("trihex", club.ada, computer="easy")
    await club.resign(club.ada)
    assert "🏆 **Easy bot** (Gold) wins" in club.last().text and len(club.public()) == 3
