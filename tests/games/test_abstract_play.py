"""Records from Abstract Play, in the forms that its schema and its engine give them."""

import json
import pickle

import pytest

from bot.locales import errors, words
from games import record
from games.record import RecordError
from tests.support import reference

OPENING = [["orange-c3", "purple-d4"]]


def as_json(moves, name="Tritium", variants=None, results=None, **dumping):
    header = {"game": {"name": name, **({"variants": variants} if variants else {})}}
    if results:
        header["players"] = [{"name": n, "result": r} for n, r in zip("AZ", results, strict=True)]
    return json.dumps({"header": header, "moves": moves}, **dumping)


def lines(text):
    return [line for line, _ in record.read(text.encode()).steps()]


def complaint(text, language="en"):
    with pytest.raises(RecordError) as caught:
        lines(text)
    return errors.locate(words(language), pickle.loads(pickle.dumps(caught.value)))


@pytest.mark.parametrize("game", ["tritium", "tricouleur"])
def test_whole_games_read_the_same_in_every_form(game):
    for played in [each for each in reference.games(game) if each["options"]["size"] > 4][::4]:
        plain, options = reference.record(played), played["options"]
        rounds = [plain.lines[n : n + 2] for n in range(0, len(plain.lines), 2)]
        variants = [f"hex-{options['size']}"] * (options["size"] not in (5, 8))
        variants += ["Short form."] * (options.get("form") == "short")
        told = [[{"move": move, "result": [{"type": "move"}]} for move in r] for r in rounds]
        head = "".join(f"{key}: {value}\n" for key, value in {"game": game, **options}.items())
        table = "".join("\t".join([f"{n}.", *r]) + "\n" for n, r in enumerate(rounds, 1))
        for text in (as_json(rounds, game, variants), as_json(told, game, variants), head + table):
            read = record.read(text.encode())
            assert (read.options, read.lines) == (plain.options, plain.lines)


@pytest.mark.parametrize(
    "text",
    [
        as_json(OPENING, indent=2),
        f"```json\n{as_json(OPENING)}\n```\n",
        f"\ufeff[{as_json(OPENING, variants=['Small board (size 5)', 'Long form'])}]",
        "game: tritium\n1\torange-c3\tpurple-d4\t",
        "game: tritium\n1. orange-c3\tpurple-d4",
        "game: tritium\nMove\tAda\tBen\n1)\torange-c3 \t purple-d4",
        "game: tritium\n1    orange-c3    purple-d4",  # as Discord pastes tabs
        "game: tritium\n1.\torange\tc3\n2.\tpurple\td4",  # no table, but a move on each line
    ],
)
def test_as_people_paste_it(text):
    assert lines(text) == OPENING[0]


@pytest.mark.parametrize(
    ("last", "results", "ending"),
    [
        (["resign"], None, ["resign 1"]),
        (["resign"], (1, 0), ["resign 2"]),  # out of turn
        ([{"move": "resign", "result": [{"type": "resigned", "player": 2}]}], None, ["resign 2"]),
        ([None, "timeout"], None, ["timeout 2"]),
        (["abandoned"], (0, 0), []),
        (["draw"], (1, 1), []),  # which Tritium does not have
    ],
)
def test_endings(last, results, ending):
    assert lines(as_json([*OPENING, last], results=results))[2:] == ending


def test_an_agreed_draw_and_the_players_names():
    read = record.read(as_json([["o2-o3", "draw"]], "Tricouleur", results=(1, 1)).encode())
    assert read.replay().outcome.reason == "agreement"
    assert read.headers == {"player1": "A", "player2": "Z"} and "stall" not in read.options


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (as_json(OPENING, variants=["hex-12"]), "the variant `hex-12` of Tritium"),
        (as_json(OPENING, variants=["`@everyone\n"]), "the variant `@everyone` of"),
        (as_json(OPENING, variants=["hex-6", "hex-7"]), "`size` is given twice"),
        (as_json(OPENING, "Tumbleweed"), "a game of `Tumbleweed`"),
        (as_json([*OPENING, ["green-c3"]]), "Round 2: "),
        (as_json([["orange-c3"], ["green-c4"]]), "Round 1: A turn or a round is missing"),
        (as_json([[None, "orange-c3"]]), "Round 1: A turn"),
        (as_json([[3]]), "not an Abstract Play record"),
        (as_json(OPENING)[:-5], "cut short"),
        ('{"a":' * 100_000, "broken"),
        (f"[{as_json(OPENING)}, {as_json(OPENING)}]", "holds 2 games"),
        ("game: tritium\n1\to c3\tp d4\n3\to a1\to a2", "Line 3: A turn or a round"),
        ("game: tritium\n1\to c3\tp d4\n2\t\to a2", "Line 3: A turn or a round"),
        ("game: tritium\n1\to c3\tp d4\n2\to a1\to a2\to a3", "Line 3: A turn or a round"),
    ],
    ids=lambda value: value[-24:],
)
def test_what_cannot_be_read_is_named(text, said):
    assert said in complaint(text) and complaint(text, "fr")
