import pickle
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from games import referee
from games.ai import review
from games.ai.budget import Budget
from games.ai.position import shares
from games.catalog import GAMES
from games.record import Record
from render import chances_chart
from render.ink.theme import LEMON
from tests.ai.endgames import endgame, winner
from tests.render.samples import ENGLISH, pixels

TRITIUM, TRICOULEUR, TRIHEX = GAMES["tritium"], GAMES["tricouleur"], GAMES["trihex"]


@pytest.fixture(autouse=True)
def positions_for_seconds(monkeypatch):
    """Make a second worth a thousand positions, whatever the machine."""
    monkeypatch.setattr(review, "Budget", lambda seconds: Budget(positions=1000 * seconds))


def random_game(game, moves, seed=0):
    random, state, lines = Random(seed), game.start(), []
    while not state.outcome and len(lines) < moves:
        steps = [state.apply(random.choice(state.legal_moves()))]
        steps += referee.automatic(steps[0][1], random)
        lines += [line for line, _ in steps]
        state = steps[-1][1]
    return Record(game, game.complete({}), lines)


def whole_survey(record, seconds=0.01):
    return review.survey(record, range(len(record.lines) + 1), seconds)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_whole_review_of_each_game(game):
    record = random_game(game, 40 if game.name == "tricouleur" else 400)
    chances, states = whole_survey(record), [game.start(), *(s for _, s in record.steps())]
    assert all(sum(row) == pytest.approx(1) and min(row) >= 0 for row in chances)
    assert chances[0] == pytest.approx([1 / game.seats] * game.seats, abs=0.2)
    if outcome := states[-1].outcome:
        assert chances[-1] == shares(outcome.ranks)

    indexes = review.suspects(record, chances)
    losses = [chances[i][states[i].turn] - chances[i + 1][states[i].turn] for i in indexes]
    assert len(indexes) == review.MAX_SUSPECTS
    assert losses == sorted(losses, reverse=True)
    points = list(filter(None, map(partial(review.examine, record, seconds=0.4), indexes)))
    assert points
    for point in pickle.loads(pickle.dumps(points)):
        state = states[point.index]
        assert (point.seat, point.played) == (state.turn, record.lines[point.index])
        assert state.apply(point.better)[0] == point.better != point.played
        assert point.before - point.after >= 0.1


def test_an_endgame_has_a_turning_point_only_where_a_win_was_thrown_away():
    found = set()
    for seed in (4, 5, 6, 7, 8, 9):
        record = endgame(seed, empty=3, form="long")
        state, index = record.replay(), len(record.lines)
        won = winner(state) == state.turn
        for move in state.legal_moves()[:6]:
            point = review.examine(replace(record, lines=[*record.lines, move]), index, 0.1)
            thrown = won and winner(state.play(move)) != state.turn
            assert bool(point) == thrown
            if point:
                assert point.proved and winner(state.play(point.better)) == state.turn
            found.add((won, thrown))
    assert found == {(False, False), (True, False), (True, True)}


def test_tritiums_opening_is_called_even_and_has_no_turning_point():
    opening = Record(
        TRITIUM, TRITIUM.complete({}), ["green-i4", "green-h6", "green-f8", "green-i2"]
    )
    assert set(review.survey(opening, range(5), 0.2)) == {(0.5, 0.5)}
    assert [review.examine(opening, index, 4) for index in range(4)] == [None] * 4


def test_the_chart_takes_the_figures_of_its_turning_points():
    def point(index, seat, before, after):
        return review.TurningPoint(index, seat, "a", "b", before, after)

    points = [point(1, 1, 0.7, 0.204), point(0, 0, 0.6, 0.1), point(2, 2, 0.9, 0.35)]
    chart, kept = review.reconciled([(0.2, 0.6, 0.2)] * 4, points)
    # The last began from a figure that the first has settled, and by that it lost too little.
    assert [(each.index, each.before) for each in kept] == [(0, 0.6), (1, 0.7)]
    for each in kept:
        figures = [row[each.seat] for row in chart[each.index : each.index + 2]]
        assert figures == [each.before, each.after]
    assert list(map(sum, chart)) == pytest.approx([1] * 4)


def test_a_pin_stands_at_the_step_that_the_text_names():
    picture = pixels(chances_chart(TRITIUM, [(0.5, 0.5)] * 3, ENGLISH, turning_points=[0]))
    pinned = [x for x in range(picture.width) if picture.getpixel((x, 400)) == LEMON]
    assert pinned and all(abs(x - picture.width / 2) < 10 for x in pinned)  # step 1 of 2


def test_a_survey_in_parts_equals_the_whole():
    record = random_game(TRIHEX, 20)
    parts = [review.survey(record, span, 0) for span in (range(7), range(7, 7), range(7, 21))]
    assert [row for part in parts for row in part] == whole_survey(record, 0)[:21]


def test_a_zigzag_is_smoothed_away_and_a_resignation_is_not(monkeypatch):
    def zigzag(game, state, seconds):
        return (0, 1) if state.outcome else ((0.75, 0.25), (0.25, 0.75))[state.turn]

    monkeypatch.setattr(review, "_chances", zigzag)
    record = Record(TRICOULEUR, {}, [*random_game(TRICOULEUR, 4).lines, "resign 1"])
    assert [first for first, _ in whole_survey(record)] == [0.625, 0.5, 0.5, 0.5, 0.625, 0]


def test_passing_while_behind_is_the_turning_point():
    record = Record(TRICOULEUR, TRICOULEUR.complete({}), ["o2-o3", "pass", "pass"])
    assert review.suspects(record, whole_survey(record, 0.2))[0] == 1
    point = review.examine(record, 1, 1)
    assert (point.seat, point.played) == (1, "pass")
    assert point.after < 0.02 < 0.3 < point.before
    assert review.examine(record, 2, 1) is None  # the winning move has no better


def test_only_choices_are_suspected():
    lines = ["j1-i1", "! fever k1", "resign 2", "d1-e1", "draw"]
    record = Record(TRIHEX, {}, lines)
    chances = whole_survey(record)
    assert chances[3][1] == 0
    assert chances[-1] == (0.5, 0, 0.5)
    everyone_slips = [(1 - index / 10,) * 3 for index in range(len(lines) + 1)]
    assert sorted(review.suspects(record, everyone_slips)) == [0, 3]
    assert [review.examine(record, index, 0.1) for index in (1, 2, 4)] == [None] * 3


def test_a_forced_capture_is_not_suspected():
    record = random_game(TRIHEX, 100)
    states = [TRIHEX.start(), *(state for _, state in record.steps())]
    index = next(i for i, s in enumerate(states) if s.legal_moves() == [record.lines[i]])
    chances = [(0.9 if i <= index else 0.1,) * 3 for i in range(len(states))]
    assert review.suspects(record, chances) == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_resigned_at_once_has_no_turning_point(game):
    record = Record(game, game.complete({}), ["resign 1", "timeout 2"][: game.seats - 1])
    chances = whole_survey(record)
    assert chances[-1][-1] == 1
    assert review.suspects(record, chances) == []
