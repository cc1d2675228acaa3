"""The suite that every game passes."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.locales import LANGUAGES, errors, words
from bot.text import narration
from bot.text.markup import PLAIN
from games import notation, picker, record, referee
from games.catalog import GAMES
from games.completion import complete
from games.protocol import PASS, RulesError
from games.record import Record
from render import Name

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
seeds = st.integers(0, 2**32)
few = settings(max_examples=6)
LONGEST_GAME = 3000


def play(game, seed, turns=LONGEST_GAME):
    """A random game on random options, as its record and every position in it."""
    random = Random(seed)
    options = {option.name: random.choice(option.values[:2]) for option in game.options}
    lines, states = [], [game.start(options)]
    for _ in range(turns):
        for line, state in referee.automatic(states[-1], random):
            lines.append(line)
            states.append(state)
        if states[-1].outcome:
            break
        moves = states[-1].legal_moves()
        # Leaps alone would shuffle Tricouleur's pieces for a very long time.
        move = min(random.choices(moves, k=3), key=lambda move: "^" in move)
        line, state = states[-1].apply(random.choice(states[-1].follow_ups(move)[:40] or [move]))
        lines.append(line)
        states.append(state)
    return Record(game, options, lines), states


def midgame(game, seed):
    state = referee.settled(play(game, seed, seed % 40)[1][-1], Random(seed))
    return game.start() if state.outcome else state


@every_game
@few
@given(seeds)
def test_games_end_and_their_records_replay_to_the_same_states(game, seed):
    played, states = play(game, seed)
    last = states[-1]
    assert min(last.outcome.ranks) == 1 and len(last.outcome.ranks) == game.seats
    assert last.to_move is None and last.legal_moves() == []
    assert game.draws or sorted(last.outcome.ranks) == [1, 2]
    again = record.read(played.text().encode())
    assert again == played
    assert list(again.steps()) == list(zip(played.lines, states[1:], strict=True))
    with pytest.raises(RulesError, match="game-over"):
        last.play(PASS)


@every_game
@few
@given(seeds)
def test_whatever_is_listed_applies_and_keeps_its_notation(game, seed):
    state = midgame(game, seed)
    before = state.scores, state.legal_moves()
    for move in state.legal_moves():
        assert state.apply(move)[0] == move
        assert state.apply(" ".join(notation.steps(move)).upper())[0] == move
    for move in state.follow_ups(state.legal_moves()[0]):
        assert state.apply(move)[0] == move
    assert (state.scores, state.legal_moves()) == before


@every_game
@few
@given(seeds)
def test_nothing_else_applies_and_each_refusal_is_worded_and_suggests_a_legal_move(game, seed):
    state, random = midgame(game, seed), Random(seed)
    legal, cells = state.legal_moves(), [*state.grid.cells, *state.grid.holes, "a99", "z1"]
    starts = [*(notation.steps(move)[0] for move in legal), *state.spellings.values(), *cells]
    tried = [f"{random.choice(starts)} {random.choice(cells)}" for _ in range(60)]
    for text in (*tried, PASS):
        try:
            move, _ = state.apply(text)
        except RulesError as error:
            assert all(errors.explain(words(language), error) for language in LANGUAGES)
            assert error.nearest is None or error.nearest in legal
        else:
            assert move in legal or (move == PASS and state.may_pass)
            assert set(text.split()) <= set(notation.steps(move))


@every_game
@few
@given(seeds)
def test_every_event_and_ending_has_its_sentence(game, seed):
    states = play(game, seed)[1]
    samples = {event.kind: event for state in states for event in state.events}
    for say in map(words, LANGUAGES):
        assert all(
            narration.events(
                say, game.name, list(samples.values()), [Name("Ada")] * game.seats, PLAIN
            )
        )
        assert say(f"reason-{states[-1].outcome.reason}")


@every_game
@few
@given(seeds)
def test_the_picker_and_autocomplete_reach_every_move(game, seed):
    state = midgame(game, seed)
    for first in Random(seed).choices(state.legal_moves(), k=5):
        for move in state.follow_ups(first)[-2:] or [first]:
            assert picker.stage(state, notation.steps(move)).move == move
            assert move in complete(state, move, 25)
    offered = complete(state, "", 25)
    assert 0 < len(offered) <= 25 and set(offered) <= {*state.legal_moves(), PASS}


@every_game
@pytest.mark.parametrize("reason", ["resign", "timeout"])
def test_whoever_leaves_first_comes_last(game, reason):
    lines = [f"{reason} {seat}" for seat in range(1, game.seats)]
    outcome = Record(game, {}, lines).replay().outcome
    assert (outcome.ranks, outcome.reason) == (tuple(range(game.seats, 0, -1)), reason)


@every_game
@settings(max_examples=150)
@given(st.text() | st.text("abcefgjox0123456789 -^,!.pas–", max_size=14))
def test_any_text_is_a_line_or_a_rules_error(game, text):
    try:
        line, after = referee.apply_line(game, game.start(), text)
    except RulesError as error:
        assert len(errors.explain(words(), error)) < 1000
    else:
        assert referee.apply_line(game, game.start(), line) == (line, after)
    assert len(complete(game.start(), text, 25)) <= 25
