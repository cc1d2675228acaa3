"""Rules and typing habits that the reference games do not single out."""

import pytest

from games.catalog import GAMES
from games.completion import complete
from games.protocol import IllegalMove, MalformedMove
from games.tricouleur import Piece, Tricouleur


def after(game, *moves, **options):
    state = GAMES[game].start(options)
    for move in moves:
        state = state.play(move)
    return state


@pytest.mark.parametrize(
    "typed",
    [
        "orange-c3",
        "ORANGE C3",
        "o c3",
        "c3 orange",
        "oc3",
        "orange–c3",
        "orange — c3",
        " 12. o-c3 ",
        "`orange c 3`",
        "ｏ ｃ３",
        "orange\u00a0c03",
        "orange on c3",
        "o\u200b c3",
    ],
)
def test_a_tritium_move_as_people_type_it(typed):
    assert after("tritium").apply(typed)[0] == "orange-c3"


@pytest.mark.parametrize(
    "typed", ["", "orange", "orange 3", "orange3", "v c3", "c3", "o c3 c4", "о c3"]
)
def test_what_could_mean_several_moves_is_not_guessed(typed):
    with pytest.raises(MalformedMove):
        after("tritium").apply(typed)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("o2 m3", "o2^m3"),
        ("o2-m3", "o2^m3"),
        ("O2 O3", "o2-o3"),
        ("o2o3", "o2-o3"),
        ("pierre o2 vers o3", "o2-o3"),
        ("o2-o3,pass", "o2-o3"),
        ("Passe", "pass"),
        ("pass,pass", "pass"),
    ],
)
def test_a_tricouleur_move_as_people_type_it(typed, move):
    assert after("tricouleur").apply(typed)[0] == move


@pytest.mark.parametrize(
    ("moves", "options", "code", "nearest"),
    [
        (["o e5"], {}, "tritium-hole", "orange-d4"),
        (["o a1", "p a1"], {}, "tritium-occupied", "purple-a2"),
        (["o a1", "f a2"], {}, "tritium-no-tile", "flag-a1"),
        (["o a1", "f a1", "o a3", "f a3"], {}, "tritium-no-flag", "orange-a2"),
        (["pass"], {}, "cannot-pass", "orange-a1"),
    ],
)
def test_tritium_refusals(moves, options, code, nearest):
    with pytest.raises(IllegalMove) as refusal:
        after("tritium", *moves, **options)
    assert (refusal.value.code, refusal.value.nearest) == (code, nearest)


def test_equal_flags_leave_a_merged_region_to_nobody():
    state = after("tritium", "o a1", "o a3", "f a1", "f a3")
    assert state.scores == (1, 1) and state.play("o a2").scores == (0, 0)


def test_the_short_form_has_three_flags_to_use_at_any_time():
    moves = ["p i1", "o a1", "f a1", "o a3", "f a3", "o a5", "f a5", "o c1"]
    with pytest.raises(IllegalMove, match="tritium-no-flag"):
        after("tritium", *moves, "f c1", form="short")


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        (["o2-o3,a2-a3"], "tricouleur-opening"),
        (["o2^o3"], "tricouleur-short-leap"),
        (["o2 o5"], "tricouleur-far"),
        (["o7 o6"], "not-yours"),
        (["o2 o3", "o7 o6, o7 n8"], "tricouleur-spent"),
        (["o2 o3", "o7 o6, o6 o5"], "tricouleur-spent"),
    ],
)
def test_tricouleur_refusals(moves, code):
    with pytest.raises(IllegalMove, match=code):
        after("tricouleur", *moves)


def test_a_play_recolours_the_weaker_removes_the_equal_and_leaves_the_stronger():
    enemies = {"h9": "scissors", "i8": "rock", "g8": "paper", "h10": "scissors"}
    pieces = {"h7": Piece(0, "rock"), "a1": Piece(0, "paper")}
    state = Tricouleur(size=8, pieces=pieces | {c: Piece(1, kind) for c, kind in enemies.items()})
    assert state.play("h7 h8").pieces == pieces | {
        "h8": Piece(0, "rock"),
        "h9": Piece(0, "rock"),
        "g8": Piece(1, "paper"),
        "h10": Piece(1, "scissors"),
    }
    with pytest.raises(IllegalMove, match="tricouleur-spent"):
        state.play("h7 h8, h9 i9")


def test_autocomplete_follows_what_is_typed():
    assert complete(after("tritium"), "a1", 25) == ["orange-a1", "purple-a1", "green-a1"]
    assert complete(after("tritium"), "vert a", 2) == ["green-a1", "green-a2"]
    assert complete(after("tritium"), "zzz", 25) == []
    second_turn = after("tricouleur", "o2 o3")
    assert complete(second_turn, "o7-o6", 2) == ["o7-o6,pass", "o7-o6,a7-a8"]
    assert complete(second_turn, "o7 o6 n9 l9", 25) == ["o7-o6,n9^l9"]
