"""What each level must do. The clock counts glances, so no test depends on the machine's speed."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from games import referee
from games.ai import BASELINES, LEVELS, choose
from games.catalog import GAMES
from games.protocol import PASS, IllegalMove
from games.tricouleur import Piece as Tri
from games.trihex.board import Piece
from tests.ai.endgames import winner

TRITIUM, TRICOULEUR, TRIHEX = GAMES["tritium"], GAMES["tricouleur"], GAMES["trihex"]
THREE = "easy", "medium", "hard"  # for whole games: one level for each way to choose


def move(game, state, level, glances=30, seed=0):
    return choose(game, state, level, Random(seed), glances, clock=count().__next__)


def finish(game, state, levels, seed=0):
    """Play on to the end, checking that every turn is legal and in canonical notation."""
    random = Random(seed)
    for turn in range(500):
        state = referee.settled(state, random)
        if state.outcome:
            return state
        chosen = move(game, state, levels[state.turn], glances=4, seed=turn)
        logged, state = state.apply(chosen)
        assert logged == chosen
    pytest.fail("the game did not end")


def trihex(pieces, **changes):
    fallen = tuple({0, 1, 2} - {piece.seat for piece in pieces.values()})
    changes |= {"waiting": ((), (), ()), "fallen": (fallen,) if fallen else ()}
    return replace(TRIHEX.start(), pieces=pieces, **changes)


@pytest.mark.parametrize("level", THREE)
@pytest.mark.parametrize(
    ("game", "options"),
    [(TRITIUM, {"size": 4, "form": "short"}), (TRITIUM, {"size": 4}), (TRICOULEUR, {"size": 7})],
    ids=["tritium-short", "tritium-long", "tricouleur"],
)
def test_levels_beat_random_play(game, options, level):
    assert finish(game, game.start(options), ["random", level]).outcome.ranks == (2, 1)


@pytest.mark.parametrize("level", [*LEVELS, *BASELINES])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_player_opens_legally_on_the_largest_board(game, level):
    state = game.start({option.name: option.values[-1] for option in game.options})
    for _ in range(2):
        chosen = move(game, state, level, glances=1)
        logged, state = state.apply(chosen)
        assert logged == chosen


@pytest.mark.parametrize("seat", range(3))
def test_trihex_goes_on_to_its_end_after_a_resignation(seat):
    state = finish(TRIHEX, TRIHEX.start().without(seat, "resign"), THREE)
    assert state.outcome.ranks[seat] == 3


@pytest.mark.parametrize("level", LEVELS)
def test_a_forced_move_takes_no_thought(level):
    state = trihex({"e3": Piece(0, "scout"), "e4": Piece(1, "scout"), "a7": Piece(1, "titan")})
    clock = count()
    assert choose(TRIHEX, state, level, Random(0), 1000, clock.__next__) == "e3xe5"
    assert next(clock) == 1


def test_hard_thinks_until_its_time_is_up_and_no_longer():
    clock = count()
    choose(TRITIUM, TRITIUM.start(), "hard", Random(0), 50, clock.__next__)
    assert next(clock) == 51


def test_hard_gives_up_a_piece_to_take_two():
    red = {cell: Piece(0, "titan") for cell in ("c1", "c2", "c3")}
    blue = {cell: Piece(1, "titan") for cell in ("c5", "b5")}
    state = trihex(red | blue, fragments=frozenset({"d3"}))
    assert move(TRIHEX, state, "hard", glances=100) == "c3-c4"


def test_hard_leaves_the_corner_before_the_cataclysm():
    pieces = {"j2": Piece(0, "empress"), "f3": Piece(0, "sentinel"), "a7": Piece(1, "titan")}
    state = trihex(pieces, calm=44)
    after = state.play(move(TRIHEX, state, "hard"))
    after = referee.settled(after.play("a7-a6"), Random(0))
    assert after.ruined
    assert Piece(0, "empress") in after.pieces.values()


@pytest.mark.parametrize("level", LEVELS)
def test_tricouleur_destroys_an_army_with_two_leaps(level):
    start = TRICOULEUR.start()
    own = {cell: piece for cell, piece in start.pieces.items() if piece.seat == 0}
    pieces = own | {"h1": Tri(0, "rock"), "h4": Tri(1, "rock"), "a5": Tri(1, "rock")}
    state = replace(start, pieces=pieces, opening=False)
    assert state.play(move(TRICOULEUR, state, level)).scores[1] == 0


@pytest.mark.parametrize("level", LEVELS)
def test_tricouleur_answers_a_pass_with_a_pass_only_to_win(level):
    opened = TRICOULEUR.start().play("o2-o3")
    assert move(TRICOULEUR, opened.play(PASS), level) == PASS
    assert move(TRICOULEUR, opened.play("o7^m9").play(PASS), level) != PASS


@pytest.mark.parametrize("level", LEVELS)
def test_tricouleur_fills_the_board_when_far_ahead(level):
    start = TRICOULEUR.start({"size": 7})
    pieces = {cell: Tri(0, "rock") for cell in start.grid.cells if cell[0] != "m"}
    state = replace(start, pieces=pieces | {"a1": Tri(1, "paper")}, opening=False)
    for _ in range(4):
        state = state.play(move(TRICOULEUR, state, level))
        if not state.outcome:
            state = state.play(PASS)
            state = replace(state, passes=0)  # or the computer would win by passing too
    assert state.outcome.reason == "tricouleur-full"


@pytest.mark.parametrize("level", ["medium", "hard", "uct"])
def test_tritium_finds_the_only_winning_move(level):
    random, puzzles = Random(1), 0
    while puzzles < 3:
        state = TRITIUM.start({"size": 4, "form": "short"})
        while len(state.tiles) < len(state.grid.cells) - 3:
            state = state.play(random.choice(state.legal_moves()))
        if any(map(state.flags_available, (0, 1))):
            continue
        winning = [m for m in state.legal_moves() if winner(state.play(m)) == state.turn]
        if len(winning) == 1 < len(state.legal_moves()):
            puzzles += 1
            assert move(TRITIUM, state, level, glances=300) == winning[0]


def test_easy_varies_with_its_seed_and_repeats_with_it():
    moves = [move(TRITIUM, TRITIUM.start(), "easy", seed=seed % 4) for seed in range(8)]
    assert moves[:4] == moves[4:]
    assert len(set(moves)) > 1


def test_there_is_no_move_in_a_finished_game():
    with pytest.raises(IllegalMove, match="game-over"):
        move(TRITIUM, TRITIUM.start().without(0, "resign"), "easy")
