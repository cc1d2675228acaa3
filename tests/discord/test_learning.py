"""/learn, /puzzle and the daily puzzle."""

from dataclasses import replace

import pytest

from bot.host.actor import SYSTEM
from bot.host.study import lessons
from bot.host.study.daily_puzzle import DailyPuzzle
from games.ai import LEVELS
from games.lessons import LESSONS
from tests.support.club import DAY, HOUR
from tests.support.hosting import member
from tests.support.learning import choose, puzzle_in, wrong_move

OFFER = "Take the lesson"


@pytest.mark.parametrize(
    ("game", "locale"), [("tritium", "en-US"), ("tricouleur", "fr"), ("trihex", "en-US")]
)
async def test_a_lesson_is_taken_by_the_picker_and_ends_in_a_game(club, game, locale):
    club.locales[club.ada.id] = locale
    post = await club.slash(club.ada, "learn", game=game)
    for step in LESSONS[game].steps:
        assert post.private and post.pictures
        # A menu to itself, under a title that names it, would give the answer away.
        assert len(post.options) == 1 or all(len(menu["options"]) > 1 for menu in post.menus)
        assert ("Étape" if locale == "fr" else "Step") in post.text
        post = await choose(club, club.ada, post, step.answer)
        assert "✅" in post.text and post.pictures
        post = await club.click(club.ada, post, post.labels[0])
    assert club.public() == []
    board = await club.click(club.ada, post, post.labels[0])
    match = await club.host.read.matches.live_in(club.channel.id)
    assert not board.private and (match.game, match.on_turn.user_id) == (game, club.ada.id)
    assert {seat.computer for seat in match.seats} == {None, LEVELS[0]}
    assert OFFER not in (await club.click(club.ada, board, board.labels[0])).labels


async def test_a_wrong_try_is_explained_and_my_place_is_kept_until_i_am_forgotten(club):
    rules = await club.dm(club.ada, "rules", game="tritium")
    post = await choose(club, club.ada, await club.click(club.ada, rules, OFFER), "orange-a4")
    assert "❌ That tile does not touch" in post.text
    post = await club.click(club.ada, post, "Show me")
    assert "One answer is `orange-b3`" in post.text
    await club.restart()
    assert "Step 2 of" in (await club.slash(club.ada, "learn", game="tritium")).text
    assert "Step 1 of" in (await club.slash(club.ben, "learn", game="tritium")).text
    post = await choose(club, club.ada, await club.click(club.ada, post, "Next step ▶"), "flag-f2")
    assert "worth only two" in post.text and "**Black** planted a flag" in post.text
    await club.click(club.ada, await club.slash(club.ada, "forget"), "Forget me")
    assert "Step 1 of" in (await club.dm(club.ada, "learn", game="tritium")).text


async def test_the_lesson_is_offered_once_and_only_to_someone_who_has_never_moved(club):
    board = await club.start("tritium")
    picker = await club.click(club.ada, board, "Move")
    assert picker.private and "New to Tritium?" in picker.text and "clock" in picker.text
    assert OFFER not in (await club.click(club.ada, board, "Move")).labels
    assert "Step 1 of" in (await club.click(club.ada, picker, OFFER)).text
    await club.moves("o a1", "o a2")
    await club.resign(club.ada)
    board = await club.start("tritium", club.ben, club.cleo)
    assert OFFER not in (await club.click(club.ben, board, "Move")).labels


async def test_a_first_game_begun_on_the_page_can_be_played_from_a_dm(club):
    await club.start("trihex", club.ada, club.ben, club.cleo)  # so that Ben has a name
    match = await lessons.first_game(club.host, member(club.ben.id, club.guild.id), "tritium")
    assert f"#{match.id}" in (await club.dm(club.ben, "games")).text
    assert (await club.dm(club.ben, "next")).pictures
    await club.dm(club.ben, "move", move="orange a1")
    matches = club.host.read.matches
    assert (await matches.log(await matches.get(match.id)))[0] == "orange-a1"


async def test_puzzles_are_solved_refuted_and_gone_over_in_private(club):
    for streak, game in enumerate(("tricouleur", "tricouleur"), 1):
        post = await club.dm(club.ada, "puzzle", game=game)
        post = await choose(club, club.ada, post, puzzle_in(post).answers[-1])
        assert "✅" in post.text and f"Streak: {streak}" in post.text
    post = await club.slash(club.ada, "puzzle", game="tritium")
    puzzle, asked = puzzle_in(post), post.pictures
    assert "If the scores end level, you" in post.text
    post = await choose(club, club.ada, post, wrong_move(puzzle))
    assert "❌" in post.text and "you lose with" in post.text and post.pictures not in ([], asked)
    post = await club.click(club.ada, await club.click(club.ada, post, "Step by step"), "Next ▶")
    assert "step 2 of" in post.text
    post = await choose(
        club, club.ada, await club.click(club.ada, post, "Try again"), puzzle.answers[0]
    )
    assert "✅" in post.text and "Only your first try" in post.text and "Streak: 0" in post.text
    assert puzzle_in(await club.click(club.ada, post, "Next puzzle")) != puzzle
    assert club.public() == []


async def test_the_daily_puzzle_comes_once_a_day_with_no_backlog_and_private_answers(club):
    await club.slash(club.boss, "server", puzzle_channel=club.channel, timezone="Paris")
    await club.wait(7 * HOUR)
    assert club.public() == []
    await club.wait(HOUR)  # nine o'clock in Paris
    (daily,) = club.public()
    assert daily.pictures and not daily.pings
    mine = await club.click(club.ada, daily, "Solve it")
    mine = await choose(club, club.ada, mine, puzzle_in(daily).answers[0])
    assert mine.private and "Streak: 1" in mine.text and "✅" not in daily.text

    await club.slash(club.boss, "server", reset="puzzle")
    await club.slash(club.boss, "server", puzzle_channel=club.channel)
    day = (await club.host.read.people.server(club.guild.id)).puzzle_day
    unsure = DailyPuzzle(lane="p", subject=club.guild.id, day=day)
    async with club.host.change(SYSTEM) as change:  # as if the bot had died before noting the post
        change.outbox.add(replace(unsure, due_at=change.now + DAY))
    await club.restart(down_for=HOUR)
    assert await club.host.read.outbox.count() == 0
    await club.restart(down_for=4 * DAY + 16 * HOUR)  # back in the night
    assert len(club.public()) == 1
    await club.wait(7 * HOUR)
    await club.wait(HOUR)
    assert len(club.public()) == 2 and puzzle_in(club.last()) != puzzle_in(daily)
    assert "no daily puzzle" in (await club.slash(club.boss, "server", reset="puzzle")).text
    await club.wait(DAY)
    assert len(club.public()) == 2


async def test_the_daily_puzzle_needs_a_channel_that_it_can_reach(club):
    channel = club.guild.create_text_channel("puzzles")
    club.deny(channel, attach_files=True)
    await club.settle()
    assert "Attach Files" in (await club.slash(club.boss, "server", puzzle_channel=channel)).text
    club.deny(channel)
    await club.settle()
    assert "every day" in (await club.slash(club.boss, "server", puzzle_channel=channel)).text
    club.env.backend.delete_channel(channel.id)
    await club.wait(10 * HOUR)
    assert (await club.host.read.people.server(club.guild.id)).puzzle_channel is None
