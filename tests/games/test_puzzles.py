"""The shipped puzzles, their judge, their checker and their generator."""

import pickle
import re
from collections import Counter
from dataclasses import replace
from itertools import combinations, islice
from random import Random

import pytest

from games import referee
from games.catalog import GAMES
from games.protocol import PASS, RulesError
from games.puzzles import GRADES, check, diagrams, find, generate, judge, puzzles, shelf
from games.puzzles.goals import GOALS, goal_of

every_game = pytest.mark.parametrize("game", GOALS)


def quick(game):
    """A game's puzzles that the plain rules prove in a moment."""
    if game == "tricouleur":
        return [each for each in puzzles(game) if len(each.position().legal_moves()) <= 55]
    return [each for each in puzzles(game) if each.grade <= 3]


def wrong_move(puzzle, random):
    state = puzzle.position()
    first = random.choice([move for move in state.legal_moves() if move not in puzzle.answers])
    return random.choice([m for m in state.follow_ups(first) or [first] if m not in puzzle.answers])


def followed(puzzle, move, verdict):
    state = puzzle.position()
    for each in (move, *verdict.line):
        written, state = state.apply(each)
        assert written == each
    return state


@pytest.mark.parametrize("game", GAMES)
def test_every_grade_is_filled_and_the_easiest_come_first(game):
    grades = [puzzle.grade for puzzle in puzzles(game)]
    assert len(grades) >= 100 and grades == sorted(grades)
    assert set(grades) == set(GRADES) and min(Counter(grades).values()) >= 20


def test_a_puzzle_is_found_by_its_id_and_the_data_is_small():
    everything = [puzzle for game in GOALS for puzzle in puzzles(game)]
    assert all(re.fullmatch("[a-z0-9]{8}", p.id) and find(p.id) is p for p in everything)
    assert find("nonsense") is None and puzzles("chess") == ()
    assert sum(path.stat().st_size for path in shelf.DATA.iterdir()) < 400_000


@every_game
def test_every_position_is_ready_and_every_answer_is_legal_and_canonical(game):
    for puzzle in puzzles(game):
        state = puzzle.position()
        assert puzzle.rules.key == (game, 1) and puzzle.id == diagrams.identify(game, state)
        assert state.events and state.events[0].seat != state.turn
        assert not any(list(referee.automatic(state, Random(seed))) for seed in (0, 31))
        assert puzzle.answers and len(state.legal_moves()) >= 6
        assert all(state.apply(answer)[0] == answer for answer in puzzle.answers)


@every_game
def test_no_two_puzzles_are_alike(game):
    answers = [answer for puzzle in puzzles(game) for answer in puzzle.answers]
    assert len(answers) == len(set(answers))
    boards = [puzzle.diagram.split()[1] for puzzle in puzzles(game)]
    for one, other in combinations(boards, 2):
        assert len(one) != len(other) or sum(map(str.__ne__, one, other)) >= 6


@pytest.mark.parametrize(("game", "count"), [("tritium", 5), ("tricouleur", 1), ("trihex", 4)])
def test_a_sample_is_proved_again_by_the_plain_rules(game, count):
    for puzzle in Random(1).sample(quick(game), count):
        assert check.faults(puzzle) == []


@every_game
def test_answers_are_accepted_and_wrong_moves_refuted(game):
    random = Random(2)
    for puzzle in random.sample(puzzles(game), 12):
        start = puzzle.position()
        for move, right in ((puzzle.answers[-1], True), (wrong_move(puzzle, random), False)):
            verdict = judge(puzzle, move)
            end = followed(puzzle, move, verdict)
            assert verdict.solved == right
            if game == "tritium":
                assert (end.outcome.ranks[start.turn] == 1) == right
                assert verdict.facts["own"] == end.scores[start.turn]
            else:
                assert (verdict.facts["gain"] >= puzzle.facts["gain"]) == right
                assert bool(verdict.line) == (game == "trihex")


@every_game
def test_the_judge_searches_any_spelling_and_refuses_an_illegal_move(game):
    puzzle = puzzles(game)[0]
    typed = re.sub("[-^,]", " ", puzzle.answers[0]).upper()
    assert judge(replace(puzzle, answers=()), typed).solved
    for text in ("", "z9-z8", puzzle.last):
        with pytest.raises(RulesError):
            judge(puzzle, text)


def test_a_tricouleur_pass_gains_nothing():
    verdict = judge(puzzles("tricouleur")[0], PASS)
    assert (verdict.solved, verdict.facts) == (False, {"gain": 0})


@every_game
def test_puzzles_and_verdicts_cross_to_a_worker_and_back(game):
    puzzle = puzzles(game)[0]
    verdict = judge(puzzle, puzzle.answers[0])
    sent = pickle.loads(pickle.dumps((judge, puzzle, verdict)))
    assert sent == (judge, puzzle, verdict) and len({puzzle, sent[1]}) == 1


@every_game
def test_the_checker_catches_a_planted_answer(game, tmp_path, capsys):
    puzzle = min(quick(game), key=lambda each: len(each.position().legal_moves()))
    wrong = wrong_move(puzzle, Random(3))
    shelf.save(game, [replace(puzzle, answers=(wrong, *puzzle.answers[1:]))], tmp_path)
    assert check.main(["--game", game, "--data", str(tmp_path)]) == 1
    said = capsys.readouterr().out
    assert f"{wrong} does not reach the goal" in said
    assert f"{puzzle.answers[0]} is a missing answer" in said


def test_the_checker_catches_a_wrong_goal_and_a_wrong_verdict(monkeypatch):
    puzzle = next(each for each in quick("trihex") if each.facts["gain"] > 1)
    assert "a move wins a different amount" in check.faults(replace(puzzle, facts={"gain": 1}))
    monkeypatch.setattr(check, "judge", lambda *tried: replace(judge(*tried), line=()))
    assert f"{puzzle.answers[0]} is misjudged" in check.faults(puzzle)


@every_game
def test_the_generator_finds_a_shipped_puzzle_again(game):
    for puzzle in puzzles(game)[::30]:
        found = goal_of(game).examine(puzzle.position(), GRADES)
        assert found.facts == puzzle.facts and set(found.answers) == set(puzzle.answers)


@every_game
def test_a_seed_gives_the_same_puzzle_and_the_judge_accepts_its_answer(game):
    one, other = (next(generate.generate(game, 2, generate.EACH_GRADE)) for _ in range(2))
    assert one == other and judge(one, one.answers[0]).solved


def test_too_few_games_leave_the_data_alone(tmp_path, capsys):
    assert generate.main(["--game", "trihex", "--games", "1", "--data", str(tmp_path)]) == 1
    assert "not written" in capsys.readouterr().out and not any(tmp_path.iterdir())


@every_game
def test_a_diagram_keeps_the_moves_and_the_scores(game):
    options = goal_of(game).boards[0]
    turns = list(islice(generate.played(game, options, Random(4)), 60))
    assert len(turns) > 30
    for before, move, after in turns[1::4]:
        rebuilt = diagrams.position(game, options, diagrams.write(before), move)
        assert (rebuilt.legal_moves(), rebuilt.scores) == (after.legal_moves(), after.scores)
