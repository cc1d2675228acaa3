"""Every legal turn of every step, through the real rules."""

from functools import cache

import pytest

from bot.host.study.lessons import Screen
from bot.locales import LANGUAGES, words
from bot.text import lessons as wording
from bot.text.markup import PLAIN
from games import picker
from games.catalog import GAMES
from games.lessons import LESSONS
from games.protocol import PASS


@cache
def attempts(game, name):
    lesson = LESSONS[game]
    (step,) = (step for step in lesson.steps if step.name == name)
    state = step.position
    turns = [turn for move in state.legal_moves() for turn in state.follow_ups(move) or [move]]
    return [lesson.attempt(step, turn) for turn in turns + [PASS] * state.may_pass]


def ends(reason):
    def holds(tried):
        outcome = tried.state.outcome
        return bool(outcome) and outcome.reason == reason and outcome.ranks.index(1) == 0

    return holds


def does(kind, **facts):
    return lambda tried: any(
        e.kind == kind and facts.items() <= e.facts.items() for e in tried.events
    )


def scores(*wanted):
    return lambda tried: tried.state.scores == wanted


def leaves(seat, score):
    return lambda tried: tried.state.scores[seat] == score


# What each step's words ask for, told from the position alone.
TASKS = {
    "tritium": {
        "tile": lambda tried: len(tried.state.region_at("b2").cells) == 4,
        "flag": scores(4, 3),
        "join": scores(7, 3),
        "block": lambda tried: tried.state.tiles["f3"] != "purple",
        "contest": leaves(1, 0),
        "majority": scores(8, 2),
        "end": ends("tritium-score"),
        "tie": ends("tritium-tie"),
    },
    "tricouleur": {
        "spawn": scores(2, 1),
        "leap": lambda tried: tried.state.pieces.keys() == {"c3", "d4"},
        "convert": scores(5, 1),
        "remove": leaves(1, 1),
        "two": lambda tried: tried.state.pieces["e1"].seat == tried.state.pieces["e6"].seat == 0,
        "destroy": ends("tricouleur-destroyed"),
        "full": ends("tricouleur-full"),
        "repeat": ends("tricouleur-repetition"),
        "passes": ends("tricouleur-passes"),
    },
    "trihex": {
        "scout": lambda tried: not tried.state.is_locked("m1"),
        "promote": does("trihex-promotion", piece="sentinel"),
        "titan": does("trihex-promotion", piece="titan"),
        "empress": lambda tried: tried.state.pieces.get("f4", ())[:2] == (0, "empress"),
        "capture": lambda tried: tried.state.captured[0] == 2,
        "plague": does("trihex-plague", plague="reinforcement"),
        "severe": does("trihex-jump", piece="titan"),
        "cataclysm": lambda tried: tried.state.ruined and tried.state.scores[:2] == (3, 1),
        "count": ends("trihex-cataclysm"),
        "last": ends("trihex-last-standing"),
    },
}
STEPS = [
    pytest.param(game, number, id=f"{game}-{step.name}")
    for game, lesson in LESSONS.items()
    for number, step in enumerate(lesson.steps)
]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_lesson_of_six_to_ten_steps(game):
    assert 6 <= len(LESSONS[game].steps) <= 10
    assert GAMES[game].start(LESSONS[game].first_game).to_move == 0


@pytest.mark.parametrize(("game", "number"), STEPS)
def test_a_step_accepts_just_the_moves_that_do_what_it_asks(game, number):
    lesson, step = LESSONS[game], LESSONS[game].steps[number]
    tries, done = attempts(game, step.name), TASKS[game][step.name]
    assert [tried.move for tried in tries if tried.right != done(tried)] == []
    assert lesson.attempt(step, step.answer).right and not all(tried.right for tried in tries)
    assert {case.name for case in step.cases} <= {tried.case for tried in tries}
    assert step.position.to_move == 0 and picker.stage(step.position, ()).move is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_try_is_explained_and_no_sentence_is_left_over(language):
    say, said = words(language), ""
    for game, lesson in LESSONS.items():
        for number, step in enumerate(lesson.steps):
            card = wording.card(say, Screen(lesson, number), PLAIN)
            said += " ".join([card.title, *card.text, card.task])
            for tried in {tried.case: tried for tried in attempts(game, step.name)}.values():
                said += " ".join(wording.card(say, Screen(lesson, number, tried=tried), PLAIN).text)
    keys = [key for key in say.keys if key.startswith(tuple(f"lesson-{g}-" for g in LESSONS))]
    assert len(keys) > 100 and [key for key in keys if say(key) not in said] == []
