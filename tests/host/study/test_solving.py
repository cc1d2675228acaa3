import asyncio
from datetime import UTC, date, datetime

import pytest

from bot.host.actor import SYSTEM
from bot.host.people import forgetting, settings
from bot.host.refusal import Refusal
from bot.host.study import daily_puzzle, puzzles
from bot.host.timing.durations import DAY, HOUR
from bot.locales import LANGUAGES, words
from bot.store.rows.people import Server
from bot.text import puzzles as wording
from bot.text.markup import PLAIN
from games import puzzles as shelf
from games.catalog import GAMES
from games.protocol import RulesError
from tests.support.hosting import ADA, BEN, BOSS, GUILD
from tests.support.learning import wrong_move

ME = ADA.user_id


async def test_the_grade_follows_the_solver_and_no_puzzle_comes_twice(host):
    seen, grades = [], []
    for solves in [True] * 7 + [False] * 3 + [True]:
        puzzle = (await puzzles.deal(host, ADA, "tricouleur")).puzzle
        assert (await puzzles.deal(host, ADA, "tricouleur")).puzzle == puzzle
        move = puzzle.answers[-1] if solves else wrong_move(puzzle)
        posed = await puzzles.answer(host, ADA, puzzle.id, move)
        assert posed.trial.verdict.solved == solves
        seen.append(puzzle.id)
        grades.append(puzzle.grade)
    assert grades == [1, 1, 1, 2, 2, 2, 3, 3, 2, 2, 1]
    assert len(set(seen)) == len(seen) and (posed.solver.streak, posed.solver.best) == (1, 7)
    assert (await puzzles.deal(host, BEN, "tricouleur")).solver.best == 0


async def test_only_the_first_legal_try_counts_and_nothing_is_shown_before_it(host):
    puzzle = (await puzzles.deal(host, ADA, "tritium")).puzzle
    with pytest.raises(RulesError):
        await puzzles.answer(host, ADA, puzzle.id, "z99")
    with pytest.raises(Refusal, match="puzzle-untried"):
        await puzzles.go_over(host, ADA, puzzle.id, puzzle.answers[0], 0)
    twice = [puzzles.answer(host, ADA, puzzle.id, puzzle.answers[0]) for _ in range(2)]
    assert sorted(posed.counts for posed in await asyncio.gather(*twice)) == [False, True]
    posed = await puzzles.answer(host, ADA, puzzle.id, wrong_move(puzzle))
    assert posed.solver.streak == 1
    given_up = (await puzzles.deal(host, ADA, "tritium")).puzzle
    await puzzles.answer(host, ADA, given_up.id, None)
    posed = await puzzles.answer(host, ADA, given_up.id, given_up.answers[0])
    assert (posed.counts, posed.solver.streak) == (False, 0)


async def test_someone_who_has_tried_them_all_is_told_so_until_forgotten(host):
    *others, last = shelf.puzzles("trihex")
    async with host.change(SYSTEM) as change:
        for puzzle in others:
            change.learning.note_try(ME, puzzle.id)
    assert (await puzzles.deal(host, ADA, "trihex")).puzzle == last
    await puzzles.answer(host, ADA, last.id, last.answers[0])
    with pytest.raises(Refusal, match="no-more-puzzles"):
        await puzzles.deal(host, ADA, "trihex")
    await forgetting.forget(host, ADA)
    again = await puzzles.deal(host, ADA, "trihex")
    assert (again.puzzle.grade, again.solver.best) == (1, 0)


@pytest.mark.parametrize("game", GAMES)
async def test_each_goal_and_verdict_has_its_words_and_a_line_that_the_rules_allow(host, game):
    for puzzle in {each.grade: each for each in shelf.puzzles(game) if each.grade < 4}.values():
        for move in (puzzle.answers[0], wrong_move(puzzle)):
            posed = await puzzles.answer(host, ADA, puzzle.id, move)
            for say in map(words, LANGUAGES):
                card = wording.card(say, posed, PLAIN)
                assert card.right == (move in puzzle.answers) and card.told
                side = say(f"side-{game}-{puzzle.position().turn + 1}")
                assert wording.goal(say, puzzle).task.startswith(side)


def moment(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("zone", "now", "last", "due"),
    [
        ("UTC", "2027-03-01 03:00", None, "2027-03-01 09:00"),
        ("UTC", "2027-03-01 15:00", None, "2027-03-01 15:00"),
        ("UTC", "2027-03-01 22:00", None, "2027-03-02 09:00"),
        ("Europe/Paris", "2027-03-27 08:00", "2027-03-27", "2027-03-28 07:00"),  # summer time
        ("Pacific/Auckland", "2027-03-01 12:00", "2027-03-01", "2027-03-01 20:00"),
        ("Pacific/Honolulu", "2027-03-01 21:00", "2027-03-02", "2027-03-03 19:00"),  # a new zone
    ],
)
def test_the_daily_puzzle_is_due_by_day_and_once_for_each_date(zone, now, last, due):
    day = date.fromisoformat(last).toordinal() if last else 0
    server = Server(guild_id=GUILD, timezone=zone, puzzle_channel=5, puzzle_day=day)
    assert daily_puzzle.next_due(server, moment(now)) == moment(due)


def test_a_month_of_daily_puzzles_has_every_game_and_no_repeat():
    month = [daily_puzzle.of_day(day) for day in range(740_000, 740_030)]
    assert len({each.id for each in month}) == 30 and {each.game for each in month} == {*GAMES}


async def test_only_a_manager_turns_the_daily_puzzle_on_and_off(venue, host):
    with pytest.raises(Refusal, match="managers-only"):
        await settings.set_server(host, ADA, puzzle_channel=5)
    server = await settings.set_server(host, BOSS, puzzle_channel=5)
    assert 0 <= server.puzzle_at - venue.time < DAY / 2 + HOUR
    assert (await settings.set_server(host, BOSS, puzzle_channel=None)).puzzle_at is None
