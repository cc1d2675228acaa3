from dataclasses import replace

from games.catalog import GAMES
from games.tricouleur import KINDS, Piece
from render import Marks, Name
from tests.render.samples import FRENCH, after, drawn, first

NAMES = Name("Alice"), Name("山田", "yamada")


def test_a_tritium_position_can_be_rebuilt_from_its_alt_text():
    state = after("tritium", "oc3 oc4 oc5 ga1 fc4")
    assert drawn("tritium", state, names=NAMES).alt == (
        "Tritium board. Alice (White): 3 points. 山田 (Black): 0 points, to move. Last move: c4. "
        "Tiles left: orange 17, purple 20, green 19. Flags available: White 0, Black 1. "
        "White flags: c4. Orange, held by White: c3–c5. Green, unclaimed: a1."
    )


def test_french_has_its_own_words_plurals_and_spaces():
    alt = drawn("tritium", after("tritium", "oc3"), FRENCH).alt
    assert "Noir\u00a0: 0 point, au trait. Dernier coup\u00a0: c3." in alt


def test_a_half_made_turn_names_the_pieces_that_cannot_play_again():
    state = after("tricouleur", "o2-o3").preview("o7-o6")
    assert "Last move: o7 to o6. Cannot play again: o6, o7." in drawn("tricouleur", state).alt


def test_picker_hint_and_review_marks_are_told():
    start = GAMES["tritium"].start()
    picker = drawn("tritium", start, marks=Marks(options=("a2", "a1"), chosen=("c3",))).alt
    assert "You can choose: a1 a2. Chosen: c3." in picker
    assert "Suggested: Green b2." in drawn("tritium", start, marks=Marks(suggestion="green-b2")).alt
    review = Marks(suggestion="o2-o3,pass", played="pass")
    alt = drawn("tricouleur", after("tricouleur", "n1-n2 o7-o6"), marks=review).alt
    assert "Played: pass. Better: o2-o3, pass." in alt
    assert "Last move" not in alt


def test_results_and_eliminations_are_told():
    start = GAMES["trihex"].start()
    two_left = start.without(1, "resign")
    assert "Blue: 0 points, out." in drawn("trihex", two_left).alt
    won = drawn("trihex", two_left.without(0, "resign")).alt
    assert "Red: 0 points, 2nd. Blue: 0 points, 3rd. Gold: 15 points, winner." in won
    assert "Red: 15 points, draw." in drawn("trihex", two_left.drawn()).alt


def test_trihex_tells_what_threatens():
    warned = first("trihex", lambda state: state.countdown == 1 and not state.ruined)
    assert "Cataclysm in 1 turn." in drawn("trihex", warned).alt
    forced = first("trihex", lambda state: len(state.captures) == 1)
    assert f"Must capture: {forced.captures[0].path[0]}." in drawn("trihex", forced).alt


def test_a_board_too_full_to_list_is_counted_instead():
    start = GAMES["tricouleur"].start({"size": 10})
    pieces = {cell: Piece(n % 2, KINDS[n % 3]) for n, cell in enumerate(start.grid.cells)}
    alt = drawn("tricouleur", replace(start, pieces=pieces)).alt
    assert len(alt) <= 1024
    assert "Red Paper: a5 " in alt
    assert alt.endswith("Blue Scissors: 45 cells.")
