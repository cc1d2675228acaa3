from random import Random

import pytest

from games import likeness, lookahead, referee
from games.ai.analysis import best_lines
from games.ai.budget import Budget
from games.catalog import GAMES
from games.record import Record
from tests.ai.endgames import endgame, winner

TRITIUM, TRICOULEUR = GAMES["tritium"], GAMES["tricouleur"]
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def counted(positions):
    return Budget(positions=positions)


def played(game, turns, seed=0):
    random, state = Random(seed), game.start()
    for _ in range(turns):
        state = referee.settled(state.play(random.choice(state.legal_moves())), random)
    return state


@every_game
def test_the_best_turns_differ_are_in_order_and_have_legal_lines(game):
    for turns in (0, 9, 30):
        state = played(game, turns)
        lines = best_lines(game, state, 3000, counted)
        assert len(lines) == min(3, len(state.legal_moves()))
        assert len({state.play(line.turns[0]).arrangement for line in lines}) == len(lines)
        own = [line.chances[state.turn] for line in lines]
        assert own == sorted(own, reverse=True) and max(own) < 0.995 and min(own) > 0.005
        for line in lines:
            assert not line.proved and sum(line.chances) == pytest.approx(1, abs=1e-4)
            assert [step.move for step in lookahead.follow(state, line.turns)] == line.turns


def test_what_it_says_is_proved_holds_by_the_plain_rules():
    results = set()
    for seed in range(6):
        state, known = endgame(seed, 3, "long").replay(), {}
        lines = best_lines(TRITIUM, state, 1000, counted)
        assert lines[0].chances[winner(state, known)] == 1
        for line in lines:
            assert line.proved and line.chances[winner(state.play(line.turns[0]), known)] == 1
            results.add(line.chances[state.turn])
    assert results == {0, 1}


def test_a_turn_that_ends_the_game_is_proved():
    state = Record(TRICOULEUR, {}, ["o2-o3", "pass"]).replay()
    best, second, _ = best_lines(TRICOULEUR, state, 100, counted)
    assert (best.turns, best.chances, best.proved) == (["pass"], (1, 0), True)
    assert not second.proved


def test_a_board_is_like_itself_mirrored_and_recoloured():
    def board(*moves):
        return Record(TRITIUM, {}, moves).replay()

    disguises = likeness.disguises(TRITIUM, board("o a1", "o a2", "g c3"))
    assert likeness.marks(TRITIUM, board("o g5", "p i4", "p i5")) in disguises
    assert likeness.marks(TRITIUM, board("o a1", "g a2", "g c3")) not in disguises


@pytest.mark.parametrize(("name", "count"), [("tritium", 72), ("tricouleur", 72), ("trihex", 36)])
def test_every_symmetry_is_found_and_unrelated_games_are_far_apart(name, count):
    game = GAMES[name]
    disguises, other = likeness.disguises(game, played(game, 30)), played(game, 30, seed=1)
    assert len(disguises) == count
    assert min(likeness.distance(each, likeness.marks(game, other)) for each in disguises) > 10
