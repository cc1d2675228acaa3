"""The engines against the plain rules, over seeded games on every board."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from games import referee
from games.ai.budget import Budget
from games.ai.engines import position_of
from games.ai.position import NO_PLAY
from games.catalog import GAMES
from games.protocol import PASS
from games.trihex.board import Piece
from games.trihex.position import CATACLYSM_AT

TRICOULEUR, TRIHEX = GAMES["tricouleur"], GAMES["trihex"]
BOARDS = [
    pytest.param(game, options, id="-".join([game.name, *map(str, values)]))
    for game in GAMES.values()
    for values in product(*(option.values for option in game.options))
    for options in [dict(zip((option.name for option in game.options), values, strict=True))]
]


def spelled(position):
    return sorted(position.notation([play]) for play in position.plays())


def distinct_moves(state):
    """Which tile of a region holds a flag is no matter, so the engine lists one."""
    moves = state.legal_moves() + [PASS] * state.may_pass
    return sorted({name(state, move) for move in moves})


def name(state, move):
    word, _, cell = move.partition("-")
    return f"flag-{min(state.region_at(cell).cells)}" if word == "flag" else move


def by_notation(position, move):
    for text in move.split(","):
        (play,) = (play for play in position.plays() if position.notation([play]) == text)
        position = position.after(play)
    return position


def assert_same(game, position, state):
    assert position.ranks == (state.outcome and state.outcome.ranks)
    if not state.outcome:
        assert position == position_of(game, state) and position.turn == state.turn
        assert sorted(name(state, move) for move in spelled(position)) == distinct_moves(state)
        if game.name == "tritium":
            assert position.margin == state.scores[0] - state.scores[1]


def step(game, position, state, random):
    """Make one turn in both forms. Half the plays are sensible, so that games reach an end."""
    start, turn = position, []
    while not turn or position.mid_turn:
        if turn:
            move = start.notation(turn)
            seconds = [whole.partition(",")[2] for whole in state.follow_ups(move)]
            assert spelled(position) == sorted(seconds or [PASS])
        plays = position.plays()
        sensible = next(position.search(Budget(positions=0), random, 0.3)).line[0]
        assert sensible in plays
        turn.append(random.choice([random.choice(plays), sensible]))
        position = position.after(turn[-1])
    return position, state.play(start.notation(turn))


@pytest.mark.parametrize(("game", "options"), BOARDS)
def test_every_board_agrees_with_the_rules(game, options):
    random, state = Random(str(options)), game.start(options)
    position = position_of(game, state)
    for _ in range(40 if game is not GAMES["tritium"] else 200):
        position, state = step(game, position, state, random)
        assert_same(game, position, state)
        if state.outcome:
            break


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("name", "size"), [("tritium", 4), ("tricouleur", 7)])
def test_whole_games_agree_with_the_rules(name, size, seed):
    game, random = GAMES[name], Random(seed)
    state = game.start({"size": size})
    position = position_of(game, state)
    while not state.outcome:
        position, state = step(game, position, state, random)
        assert_same(game, position, state)


@pytest.mark.parametrize("seed", range(16))
def test_trihex_agrees_through_plagues_departures_and_cataclysms(seed):
    random, state = Random(seed), TRIHEX.start({"form": "long" if seed % 4 else "short"})
    position = position_of(TRIHEX, state)
    while not state.outcome:
        if event := state.roll(random):
            state = state.befall(event)[1]
            position = None if state.outcome else position_of(TRIHEX, state)
        elif len(state.playing) == 3 and random.random() < 0.004:
            state = state.without(random.choice(state.playing), "resign")
            position = position_of(TRIHEX, state)
        else:
            position, state = step(TRIHEX, position, state, random)
            if state.calm >= CATACLYSM_AT and not state.outcome:
                state = harmless_cataclysm(state)
            assert_same(TRIHEX, position, state)


def harmless_cataclysm(state):
    """The cataclysm as the search foresees it: without its fragments."""
    spare = [c for c in state.grid.cells if c[0] in "fghi" and state.is_open(c)]
    struck = state.befall(f"! cataclysm {' '.join(spare[:3])}")[1]
    return replace(struck, fragments=state.fragments)


def test_a_blocked_trihex_army_is_promoted_on_its_fifth_pass():
    pieces = {"a6": Piece(0, "scout"), "h1": Piece(1, "empress"), "h6": Piece(1, "scout")}
    state = replace(TRIHEX.start(), pieces=pieces, waiting=((), (), ()), fallen=((2,),))
    position = position_of(TRIHEX, state)
    for move in [PASS, "h1-i1", PASS, "i1-h1"] * 2 + [PASS, "h1-i1"]:
        position, state = by_notation(position, move), state.play(move)
        assert_same(TRIHEX, position, state)
    assert state.pieces["a6"].kind == "sentinel"


def test_a_trihex_chain_may_end_on_the_front_cell_it_began_from():
    ring = {cell: Piece(1, "scout") for cell in ("i2", "h3", "i3", "a13")}
    pieces = {"j2": Piece(0, "scout"), "m1": Piece(0, "empress"), **ring}
    state = replace(TRIHEX.start(), pieces=pieces, waiting=(("j2",), (), ()), fallen=((2,),))
    move = "j2xh2xh4xj2"
    assert_same(TRIHEX, by_notation(position_of(TRIHEX, state), move), state.play(move))


def test_tricouleur_knows_which_board_would_be_the_third_of_its_kind():
    state = TRICOULEUR.start().play("o2-o3")
    *earlier, last = ["o7^m9", "a2^c2", "m9^o7", "c2^a2"] * 2
    for move in earlier:
        state = state.play(move)
    position = by_notation(position_of(TRICOULEUR, state), last).after(NO_PLAY)
    assert state.play(last).outcome.reason == "tricouleur-repetition"
    assert position.ranks == state.play(last).outcome.ranks


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_play_leaves_its_position_as_it_was(game):
    random, state = Random(0), game.start()
    for _ in range(30):
        state = referee.settled(state.play(random.choice(state.legal_moves())), random)
        position = position_of(game, state)
        for play in position.plays()[:10]:
            position.after(play)
        next(position.search(Budget(positions=20), random))
        assert_same(game, position, state)
