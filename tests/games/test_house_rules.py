"""The options that make games end: Tricouleur's stall rule, and TriHex's short form."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from bot.locales import LANGUAGES, words
from games import record, referee
from games.ai import choose
from games.ai.engines import position_of
from games.catalog import GAMES
from games.tricouleur import STALL
from games.trihex.board import GRID, SHORT_FRONT, SHORT_GOAL, SHORT_SETUP

TRICOULEUR, TRIHEX = GAMES["tricouleur"], GAMES["trihex"]


def leaping(state):
    """Both armies leap about for ever, striking nothing and repeating nothing."""
    random = Random(1)
    while not state.outcome:
        leaps = [move for move in state.legal_moves() if "^" in move]
        move, after = state.apply(random.choice(leaps))
        if after.scores == state.scores:
            yield move, (state := after)


def test_the_published_rules_stay_the_default():
    assert TRICOULEUR.complete({}) == {"size": 8} and TRIHEX.complete({}) == {}
    assert TRICOULEUR.hosted({}) == {"size": 8, "stall": "on"}
    moves = [move for move, _ in islice(leaping(TRICOULEUR.start()), 2 * STALL)]
    text = "\n".join(["game: tricouleur", *moves])
    assert record.parse(text).replay().outcome is None
    with pytest.raises(record.RecordError) as caught:
        record.parse(f"stall: on\n{text}").replay()
    assert (caught.value.line, caught.value.cause.code) == (STALL + 3, "game-over")


def test_a_stalled_game_is_counted_down_and_then_counted():
    states = [state for _, state in leaping(TRICOULEUR.start({"stall": "on"}))]
    assert len(states) == STALL and states[-1].outcome.reason == "tricouleur-stall"
    warnings = [event.facts["turns"] for state in states for event in state.cautions]
    assert warnings == list(range(20, 0, -1))


def test_only_a_new_record_resets_the_count():
    state = replace(TRICOULEUR.start({"stall": "on"}), patience=5)
    assert state.play("o2-o3").patience == STALL
    assert replace(state, peaks=(10, 9)).play("o2-o3").patience == 4
    assert state.play("pass").patience == 4
    assert replace(state, peaks=(10, 9), patience=1).play("o2-o3").outcome.ranks == (1, 2)


def test_the_computer_knows_when_the_game_will_be_counted():
    last_turn = replace(TRICOULEUR.start({"stall": "on"}), patience=1, peaks=(30, 30))
    fast = position_of(TRICOULEUR, last_turn)
    for play in fast.plays():
        assert fast.after(play).ranks == last_turn.play(fast.notation([play])).outcome.ranks
    assert last_turn.play(choose(TRICOULEUR, last_turn, "medium", Random(1))).outcome.ranks[0] == 1


def test_the_short_setup_is_the_same_for_each_colour():
    def turned(cell):
        row, column = GRID.position[cell][1], int(cell[1:]) - 1
        return f"{'abcdefghijklm'[12 - row - column]}{row + 1}"

    for cell, piece in SHORT_SETUP.items():
        assert SHORT_SETUP[turned(cell)] == piece._replace(seat=(piece.seat + 1) % 3)
    assert [set(map(turned, front)) for front in SHORT_FRONT[:2]] == [*map(set, SHORT_FRONT[1:])]
    assert not TRIHEX.start({"form": "short"}).captures


@pytest.mark.parametrize("seed", range(6))
def test_a_short_game_ends_when_someone_has_captured_enough(seed):
    random, state = Random(seed), TRIHEX.start({"form": "short"})
    while not state.outcome:
        assert max(state.scores) < SHORT_GOAL
        fast = position_of(TRIHEX, state)
        play = random.choice(fast.plays())
        state = state.play(fast.notation([play]))
        assert fast.after(play).ranks == (state.outcome and state.outcome.ranks)
        state = referee.settled(state, random)
    assert state.scores == state.captured
    assert (max(state.scores) >= SHORT_GOAL) == (state.outcome.reason == "trihex-goal")
    if state.outcome.reason == "trihex-goal":
        assert state.outcome.ranks[state.scores.index(max(state.scores))] == 1


@pytest.mark.parametrize("say", [*map(words, LANGUAGES)])
def test_the_texts_give_the_rules_own_numbers(say):
    for key in ("rules-trihex", "reason-trihex-goal"):
        assert f" {SHORT_GOAL} " in say(key)
    for key in ("rules-tricouleur", "reason-tricouleur-stall", "option-stall"):
        assert f" {STALL} " in say(key)
