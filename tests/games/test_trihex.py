"""Each published rule, and then the house rules, on a position built for it."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.locales import errors, words
from games.protocol import RulesError
from games.trihex import GAME, TriHex, board, plagues

KINDS = {"s": "scout", "n": "sentinel", "t": "titan", "e": "empress"}
BYSTANDERS = "Bt:a8 Gt:a6"


def position(spec, **state):
    """`Rs:e5` is a Red Scout on e5. Nothing is locked."""
    pieces = {
        cell: board.Piece("RBG".index(code[0]), KINDS[code[1]])
        for code, cell in (item.split(":") for item in spec.split())
    }
    out = tuple(seat for seat in range(3) if all(p.seat != seat for p in pieces.values()))
    return TriHex(
        pieces=pieces, **{"waiting": ((), (), ()), "fallen": (out,) if out else ()} | state
    )


def reach(state):
    return {move[3:] for move in state.legal_moves()}


def refusal(action, *arguments):
    with pytest.raises(RulesError) as raised:
        action(*arguments)
    assert errors.explain(words("fr"), raised.value)
    return errors.explain(words(), raised.value)


def kinds(state):
    return [event.kind.removeprefix("trihex-") for event in state.events]


class TestPublishedRules:
    def test_a_scout_has_two_directions(self):
        assert reach(position(f"Rs:e5 {BYSTANDERS}")) == {"d5", "d6"}

    def test_a_sentinel_has_four_directions(self):
        assert reach(position(f"Rn:e5 {BYSTANDERS}")) == {"d5", "d6", "f4", "f5"}

    def test_the_empress_reaches_the_twelve_nearest_cells(self):
        nearest = "d5 d6 f4 f5 e4 e6 c6 d4 d7 f3 f6 g4"
        assert reach(position(f"Re:e5 {BYSTANDERS}")) == set(nearest.split())

    def test_a_capture_jumps_a_neighbour_onto_the_empty_cell_behind(self):
        assert "g3" not in position(f"Rs:h2 Bs:g3 {BYSTANDERS}").play("h2xf4").pieces
        assert position(f"Rs:h2 Bs:g3 Bs:f4 {BYSTANDERS}").legal_moves() == ["h2-g2"]

    def test_capturing_is_compulsory_anywhere_on_the_board(self):
        state = position(f"Rs:h2 Bs:g3 Bs:f5 Rs:k1 {BYSTANDERS}")
        assert refusal(state.play, "k1-j1") == "You must capture: h2xf4xf6"

    def test_a_chain_continues_by_itself(self):
        move, state = position(f"Rs:h2 Bs:g3 Gs:f5 {BYSTANDERS}").apply("h2 f4")
        assert (move, state.captured) == ("h2xf4xf6", (2, 0, 0))

    def test_the_empress_captures_only_by_a_straight_jump(self):
        assert position(f"Re:e5 Bs:g4 Bs:e6 {BYSTANDERS}").legal_moves() == ["e5xe7"]

    def test_promotion_cells_are_never_shared_and_lie_in_both_opposing_corners(self):
        assert len(board.ALL_PROMOTION) == sum(map(len, board.PROMOTION))
        for seat, cells in enumerate(board.PROMOTION):
            assert {board.SETUP[cell].seat for cell in cells} == {0, 1, 2} - {seat}

    def test_four_scouts_start_on_one_opponents_promotion_cells_and_one_on_the_others(self):
        for seat in board.SEATS:
            scouts = {
                cell for cell, piece in board.SETUP.items() if piece == (seat, "scout", False)
            }
            assert sorted(len(scouts & cells) for cells in board.PROMOTION) == [0, 1, 4]

    def test_a_scout_is_promoted_on_its_own_promotion_cell_only(self):
        state = position(f"Rs:c2 Rs:e1 {BYSTANDERS}")
        assert state.play("c2-b2").pieces["b2"].kind == "sentinel"
        assert state.play("e1-d1").pieces["d1"].kind == "scout"

    def test_a_sentinel_on_the_centre_becomes_a_titan_and_a_scout_does_not(self):
        state = position(f"Rn:f4 Rs:f5 {BYSTANDERS}")
        assert state.play("f4-e5").pieces["e5"].kind == "titan"
        assert state.play("f5-e5").pieces["e5"].kind == "scout"

    def test_only_scouts_move_until_the_front_cells_are_left(self):
        state = position(f"Rn:h1 Rs:j3 Rs:j4 {BYSTANDERS}", waiting=(("j3", "j4"), (), ()))
        assert refusal(state.play, "h1-g1").startswith(
            "Your Sentinels wait until the Scouts on j3 and j4 have left."
        )
        half_way = replace(state.play("j3-i3"), turn=0)
        assert "h1-g1" not in half_way.legal_moves()
        assert "h1-g1" in replace(half_way.play("j4-i5"), turn=0).legal_moves()

    def test_a_locked_piece_may_capture(self):
        state = position(f"Rn:h2 Rs:j4 Bs:g3 {BYSTANDERS}", waiting=(("j4",), (), ()))
        assert state.legal_moves() == ["h2xf4"]

    def test_a_sentinel_brought_by_a_plague_is_not_locked(self):
        assert "g3-f3" in GAME.start().befall("! reinforcement g3 red")[1].legal_moves()

    def test_the_fifth_blocked_turn_makes_every_scout_a_sentinel(self):
        fourth = position("Rs:a5 Rs:a9 Bt:h1 Gt:k1", blocked=(3, 0, 0)).play("pass")
        assert fourth.scores[0] == 2
        fifth = replace(fourth, turn=0).play("pass")
        assert (fifth.scores[0], fifth.blocked[0]) == (4, 0)

    def test_a_move_restarts_the_blocked_count(self):
        assert position(f"Rs:h2 {BYSTANDERS}", blocked=(4, 0, 0)).play("h2-g2").blocked[0] == 0

    def test_the_plague_chance_rises_with_each_quiet_roll_and_falls_after_a_strike(self):
        state = GAME.start().play("j1-i1").play("a10-a9")
        assert (GAME.start().chance, state.chance) == (1, 3)
        assert state.befall("! fever k1")[1].play("d1-e1").chance == 1

    def test_plagues_strike_as_often_as_the_chance_says(self):
        state, random = replace(GAME.start(), chance=20), Random(1)
        assert 340 < sum(state.roll(random) is not None for _ in range(2000)) < 460

    def test_severe_plagues_join_the_draw_after_eight(self):
        def drawn(struck):
            state, random = replace(GAME.start(), chance=100, plagues=struck), Random(1)
            return set(Counter(state.roll(random).split()[1] for _ in range(100)))

        assert drawn(7) == set(plagues.ORDINARY)
        assert drawn(8) == {*plagues.ORDINARY, *plagues.SEVERE}

    def test_the_warning_comes_at_32_plies_without_a_capture(self):
        assert position(f"Rt:h2 {BYSTANDERS}", calm=30).play("h2-g2").countdown is None
        state = position(f"Rt:h2 {BYSTANDERS}", calm=31).play("h2-g2")
        assert (state.countdown, kinds(state)) == (14, ["step", "warning"])

    def test_a_capture_resets_the_counter(self):
        assert position(f"Rs:h2 Bs:g3 {BYSTANDERS}", calm=45).play("h2 f4").calm == 0

    def test_the_cataclysm_strikes_at_46_with_three_fragments_and_clears_the_promotion_cells(self):
        due = position(f"Rt:h2 Rs:m1 {BYSTANDERS}", calm=45).play("h2-g2")
        assert due.roll(Random(1)).startswith("! cataclysm")
        state = due.befall("! cataclysm g3 b6 h1")[1]
        assert state.fragments == {"g3", "b6", "h1"} and "m1" not in state.pieces

    def test_after_the_cataclysm_the_centre_makes_any_piece_an_empress(self):
        state = position(f"Rs:f4 {BYSTANDERS}", ruined=True).play("f4-e5")
        assert state.pieces["e5"].kind == "empress"

    def test_after_the_cataclysm_a_promotion_cell_destroys_what_arrives(self):
        state = position(f"Rs:e1 Rs:h2 {BYSTANDERS}", ruined=True).play("e1-d1")
        assert state.scores[0] == 1

    def test_with_two_pieces_left_the_warning_comes_at_once(self):
        assert position("Rt:h2 Bs:g3 Gt:a6").play("h2 f4").countdown == 14


class TestHouseRules:
    def test_a_titan_steps_in_all_six_directions(self):
        assert reach(position(f"Rt:e5 {BYSTANDERS}")) == {"d5", "d6", "f4", "f5", "e4", "e6"}

    def test_several_fitting_chains_are_listed(self):
        state = position(f"Rs:h2 Bs:g3 Bs:f5 Bs:f3 {BYSTANDERS}")
        assert "2 captures: h2xf4xf6, h2xf4xf2." in refusal(state.play, "h2 f4")
        assert state.apply("h2 f6")[0] == "h2xf4xf6"

    def test_there_is_no_promotion_in_mid_chain(self):
        assert (
            position(f"Rn:e3 Bs:e4 Bs:e6 {BYSTANDERS}").play("e3").pieces["e7"].kind == "sentinel"
        )

    def test_a_fragment_closes_its_cell(self):
        state = position(f"Rs:h2 {BYSTANDERS}", fragments=frozenset({"g3"}))
        assert "fragment has closed g3" in refusal(state.play, "h2-g3")

    def test_a_plague_that_removes_the_mover_brings_the_next_colours_roll(self):
        state = position(f"Rs:h2 {BYSTANDERS}").befall("! fragment h2")[1]
        assert state.to_move == 1 and state.befall("! fragment h3")[1].plagues == 2

    def test_a_resignation_out_of_turn_brings_no_second_roll(self):
        state = GAME.start().without(2, "resign")
        assert "has had its roll" in refusal(state.befall, "! fragment g3")
        assert state.play("j1-i1").chance == GAME.start().play("j1-i1").chance

    def test_the_second_cataclysm_ranks_by_material_and_then_captures(self):
        state = position(f"Rn:h2 {BYSTANDERS}", ruined=True, calm=45, captured=(9, 1, 2))
        assert state.play("h2-g2").outcome.ranks == (3, 2, 1)

    @pytest.mark.parametrize(
        "line",
        [
            "! fragment e5",
            "! fragment",
            "! fragment g3 g4",
            "! reinforcement g3",
            "! reinforcement j1 red",
            "! fever m1",
            "! fever",
            "! tremor j1-i1 a10-a9",
            "! tremor a10-a9 j1-i1 d1-e1",
            "! firestorm g3 b6 h1",
            "! cataclysm g3 b6 h1",
            "! locusts",
        ],
    )
    def test_an_event_that_could_not_have_happened_is_refused(self, line):
        assert refusal(GAME.start().befall, line)

    def test_an_event_that_had_to_happen_cannot_be_left_out(self):
        assert "cataclysm is due" in refusal(replace(GAME.start(), calm=46).play, "j1-i1")
        assert "100 %" in refusal(replace(GAME.start(), chance=100).play, "j1-i1")

    def test_betrayal_takes_from_the_largest_and_gives_to_the_smallest(self):
        state = position(f"Rs:h2 Re:h4 Rs:k1 Bs:c7 {BYSTANDERS}", plagues=8)
        assert state.befall("! betrayal h2 gold")[1].scores == (5, 4, 4)
        for line in ("h4 gold", "h2 blue", "c7 gold"):
            assert "could have had those targets" in refusal(state.befall, f"! betrayal {line}")
