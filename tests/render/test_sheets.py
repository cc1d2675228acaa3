import pytest

from games.catalog import GAMES
from render import (
    CrossRow,
    Name,
    Slot,
    bracket,
    chances_chart,
    crosstable,
    podium,
    rating_chart,
)
from render.ink.theme import GOLD, MEDALS, RED, SKY
from tests.render.samples import ENGLISH, FRENCH, differ_in_grey, pixels

ALICE, BOB, CAROL = Name("Alice"), Name("Bob"), Name("Carol")
LONG = Name("W" * 32)


def area(picture, colour):
    image = pixels(picture)
    return sum(n for n, found in image.getcolors(image.width * image.height) if found == colour)


def test_a_rating_chart_tells_each_games_course():
    series = {"tritium": [1500, 1620.4, 1580], "trihex": [1500, 1450], "tricouleur": []}
    assert rating_chart(ALICE, series, ENGLISH).alt == (
        "Rating chart for Alice. Tritium: from 1500 to 1580 in 2 rated games, with a best of 1620. "
        "TriHex: from 1500 to 1450 in 1 rated game."
    )


@pytest.mark.parametrize("ratings", [[1500], [1500, 1500], range(1500, 6500)], ids=len)
def test_a_rating_chart_draws_a_series_of_any_length(ratings):
    empty = rating_chart(ALICE, {}, FRENCH)
    assert "Aucune partie classée" in empty.alt
    picture = rating_chart(ALICE, {"tritium": ratings}, FRENCH)
    assert differ_in_grey(pixels(picture), pixels(empty))


@pytest.mark.parametrize("positions", [1, 2, 1000])
def test_each_seats_band_is_as_thick_as_its_chances(positions):
    picture = chances_chart(GAMES["tricouleur"], [(0.75, 0.25)] * positions, ENGLISH)
    assert area(picture, RED) / area(picture, SKY) == pytest.approx(3, rel=0.05)


def test_turning_points_are_numbered_in_the_order_given():
    game, chances = GAMES["tritium"], [(0.5, 0.5), (0.9, 0.1), (0.2, 0.8)]
    one, other = (
        chances_chart(game, chances, ENGLISH, names=[ALICE, BOB], turning_points=points)
        for points in ([1, 0], [0, 1])
    )
    assert differ_in_grey(pixels(one), pixels(other))
    assert "as the computer estimates" in one.alt
    assert "Turning point 1: from Alice 90%, Bob 10% to Alice 20%, Bob 80%." in one.alt


def test_a_crosstable_tells_places_points_and_results():
    rows = [CrossRow(1, ALICE, ["×", "1"], "1"), CrossRow(2, BOB, ["0", "×"], "0")]
    assert crosstable("=1+1", ["1", "2"], rows, ENGLISH).alt == (
        "Crosstable of =1+1, with each player’s place and points. 1. Alice, 1 (1). 2. Bob, 0 (0)."
    )


def test_the_largest_crosstable_still_tells_every_row():
    rows = [CrossRow(place, LONG, ["+123"] * 24, "12½") for place in range(1, 21)]
    alt = crosstable("Open", [str(n) for n in range(1, 25)], rows, FRENCH).alt
    assert len(alt) <= 1024
    assert alt.endswith(f"20. {LONG.display}, 12½.")


def test_a_bracket_links_only_those_who_went_on():
    def between_the_rounds(finalist):
        rounds = [[[Slot(ALICE, 1, True), Slot(BOB, 2)]], [[Slot(CAROL, finalist)]]]
        image = pixels(bracket("Cup", rounds, ENGLISH))
        return image.crop((image.width // 2 - 20, 150, image.width // 2 + 20, image.height))

    assert len(between_the_rounds(finalist=1).getcolors()) > 1
    assert len(between_the_rounds(finalist=2).getcolors()) == 1


def test_a_bracket_tells_tables_and_byes():
    rounds = [[[Slot(ALICE, 1, True)], [Slot(BOB, 2), Slot(CAROL, 3, True)]], [[]]]
    assert bracket("Cup", rounds, ENGLISH, first_round=3).alt == (
        "Bracket of Cup. Round 3: Alice (through) with a bye / Bob against Carol (through)."
    )


def test_the_largest_bracket_keeps_its_alt_text_within_the_limit():
    tables = [[Slot(LONG, 3 * table + seat + 1) for seat in range(3)] for table in range(16)]
    assert len(bracket("Cup", [tables, [[]] * 6, [[]] * 2, [[]]], FRENCH).alt) <= 1024


def test_a_shared_first_place_has_two_gold_steps():
    alone = podium("Cup", [(1, ALICE, ""), (2, BOB, "")], ENGLISH)
    shared = podium("Cup", [(1, ALICE, "3 points"), (1, BOB, "")], ENGLISH)
    assert area(shared, GOLD) / area(alone, GOLD) == pytest.approx(2, rel=0.05)
    assert area(shared, MEDALS[2]) < 100 < area(alone, MEDALS[2])
    assert shared.alt == "Podium of Cup. 1. Alice, 3 points. 1. Bob."


def test_a_title_or_name_that_cannot_be_drawn_becomes_a_neutral_one():
    foreign = podium("冬の大会", [(1, Name("山田"), ""), (4, Name("محمد", "mo"), "")], ENGLISH)
    neutral = podium("Tournament", [(1, Name("Player 1"), ""), (4, Name("mo"), "")], ENGLISH)
    assert foreign.data == neutral.data
    assert "冬の大会. 1. 山田" in foreign.alt
