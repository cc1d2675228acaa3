"""Records from Abstract Play, in the forms that its schema and its engine give them."""

import json
import pickle

import pytest

from bot.locales import errors, words
from games import record
from games.record import RecordError
from tests.support import reference

OPENING = [["orange-c3", "purple-d4"]]
FOUR = ["orange-c3", "purple-d4", "flag-c3", "flag-d4"]
# A numbered turn, and what stands between the two of a row.
SHAPES = [
    ("{}\t\n{}", "\n"),  # as Chromium copies the site's table
    ("{}\r\n\r\n{}", "\r\n\t"),
    ("{}\t{}", "\t"),
    ("{}\t{}", "\n"),
    ("{}    {}", "    "),
    ("{} {}", " "),
]


def as_json(moves, name="Tritium", variants=None, results=None, **dumping):
    header = {"game": {"name": name, **({"variants": variants} if variants else {})}}
    if results:
        header["players"] = [{"name": n, "result": r} for n, r in zip("AZ", results, strict=True)]
    return json.dumps({"header": header, "moves": moves}, **dumping)


def resigned(*players):
    return {"move": "resign", "result": [{"type": "resigned", "player": p} for p in players]}


def as_table(moves, shape):
    cells = [shape[0].format(n, move) for n, move in enumerate(moves, 1)]
    return "".join(shape[1].join(cells[n : n + 2]) + "\n" for n in range(0, len(cells), 2))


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
        tables = [head + table, *(f"{head}Ada\nBen\n{as_table(plain.lines, s)}" for s in SHAPES)]
        for text in (as_json(rounds, game, variants), as_json(told, game, variants), *tables):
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
        ([resigned(2)], None, ["resign 2"]),
        ([None, "timeout"], None, ["timeout 2"]),
        (["resign"], (1.0, 0.0), ["resign 2"]),
        (["resign"], ("1", "0"), ["resign 2"]),
        (["resign"], (" 1.0", 0), ["resign 2"]),
        (["resign"], (0.5, 0), ["resign 2"]),
        (["Resign "], (1, 0), ["resign 2"]),
        (["flag-c3", "timeout"], (0.0, "1"), ["flag-c3", "timeout 1"]),
        ([resigned(2.0)], None, ["resign 2"]),
        ([resigned("2")], (None, None), ["resign 2"]),
        ([resigned(7)], (1, 0), ["resign 2"]),
    ],
)
def test_endings(last, results, ending):
    assert lines(as_json([*OPENING, last], results=results))[2:] == ending


@pytest.mark.parametrize(
    ("last", "results"),
    [
        ("resign", (1, 1)),
        ("resign", (0.5, "0.5")),
        ("timeout", (0, 0)),
        ("resign", (None, None)),
        ("resign", ("won", "lost")),
        ("resign", ("nan", 1)),
        ("resign", (10**400, [0])),
        (resigned(1), (1, 0)),
        (resigned(1), (1, 1)),
        (resigned(1, 2), (1, 0)),
        (resigned("Ada"), None),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_loser_is_not_guessed(last, results):
    text = as_json([*OPENING, [last]], results=results)
    assert complaint(text).startswith("Round 2: The results do not tell who resigned")
    assert "Téléchargez" in complaint(text, "fr")


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    "names",
    [
        *("", "Ada\nBen\n", "Ada\tBen\n", "\nAda\n\t\nBen\n", "Ada Lovelace    Ben Gunn\n"),
        *("Player 1:\nAda\nPlayer 2:\nBen\n", "1:Ada\n2:Ben\n", "#1 fan\nBen\n", "Ada Ben\n"),
        *("orange-a1\npurple-a2\n", "orange-a1\tpurple-a2\n", "resign\npass\n"),
        *("1\n2\n", "2\n1\n", "1\n1\n", "1\t2\n", "1\norange-a1\n", "1 Big Al\n1984\n"),
        *("Ada\nsize: 7\n", "Re: Ada\nRe: Ben\n", "size: 7\tBen\n", "Ada\ngame: trihex\n"),
        *("\nsize: 7\nBen\n", "\ngame: over\nBen\n", "\nresult: draw\nBen\n"),
    ],
)
def test_the_sites_table_under_any_names(names, shape):
    read = record.parse(f"game: tritium\nsize: 6\n{names}{as_table(FOUR, shape)}")
    assert (read.lines, read.options["size"], read.ending) == (FOUR, 6, None)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    ("game", "moves", "last", "ending"),
    [
        ("tritium", [*FOUR, "resign"], "resign 1", None),
        ("tritium", [*FOUR, "resign 2"], "resign 2", None),
        ("tritium", [*FOUR[:3], "timeout"], "timeout 2", None),
        ("tritium", ["resign"], "resign 1", None),
        ("tritium", [*FOUR, "draw"], "flag-d4", "draw"),
        ("tricouleur", ["pass", "pass"], "pass", None),
        ("tricouleur", ["o2-o3", "pass", "draw"], "draw", None),
        ("tricouleur", ["o2-o3", "abandoned"], "o2-o3", "abandoned"),
    ],
)
def test_how_a_table_ends(game, moves, last, ending, shape):
    text = f"game: {game}\nAda\nBen\n{as_table(moves, shape)}"
    assert (lines(text)[-1], record.parse(text).ending) == (last, ending)


@pytest.mark.parametrize(
    "body",
    [
        "1 o c3\n1 p d4\n2 f c3\n2 f d4",
        "o c3\n2 p d4\n3 f c3\n4 f d4",
        "o c3\n1. p d4\n2. f c3\n3. f d4",
        "0 o c3\n1 p d4\n2 f c3\n3 f d4",
        "1 o c 3\n2 p d 4\n3 f c 3\n4 f d 4",
        "1 o c3\np d4\n2 f c3\nf d4",
        "Ada\nBen\n1. o c3\n2. p d4\n3. f c3\n4. f d4",
        "Ada\nBen\n1\to c3\tp d4\n2\tf c3\tf d4",
    ],
)
def test_other_numberings_lose_no_move_and_no_header(body):
    text = f"game: tritium\n\nsize: 6\n{body}"
    assert lines(text) == FOUR and record.parse(text).options["size"] == 6


@pytest.mark.parametrize(
    ("variants", "size", "form"),
    [
        (["Petit plateau (taille 5)", "Format long"], 5, "long"),
        (["Plateau moyen (taille\xa06)", "Format court."], 6, "short"),
        (["Großes Brett (Größe 7)", "Kurze Form."], 7, "short"),
        (["Kleines Brett (Größe 5)", "Lange Form"], 5, "long"),
        (["Tabellone medio (dimensione 6)", "Forma breve."], 6, "short"),
        (["Tabellone piccolo (dimensione 5)", "Forma lunga"], 5, "long"),
        (["Tablero grande (tamaño 7)", "Forma corta."], 7, "short"),
        (["Tablero pequeño (tamaño 5)", "Forma larga"], 5, "long"),
        (["Meza tabulo (mezuraĵo 6)", "Mallonga formo."], 6, "short"),
        (["Велика дошка (розмір 7)", "Коротка форма."], 7, "short"),
        (["சிறிய பலகை (அளவு 5)", "நீண்ட வடிவம்"], 5, "long"),
        (["நடுத்தர பலகை (அளவு 6)", "குறுகிய வடிவம்."], 6, "short"),
        (["Plateau de taille 8"], 8, None),
        (["Brett der Größe 10"], 10, None),
        (["Tabellone di dimensione 7"], 7, None),
        (["Tablero de tamaño 9"], 9, None),
        (["Tabulo de grando 7"], 7, None),
    ],
)
def test_variants_in_the_sites_languages(variants, size, form):
    options = record.parse(as_json([], "Tritium" if form else "Tricouleur", variants)).options
    assert (options["size"], options.get("form")) == (size, form)


@pytest.mark.parametrize(("word", "ranks"), [("abandoned", None), ("draw", (1, 1))])
def test_an_ending_that_tritium_has_no_line_for_is_kept_as_a_header(word, ranks):
    read = record.parse(record.parse(as_json([*OPENING, [word]])).text())
    assert (read.lines, read.headers) == (OPENING[0], {"result": word})
    outcome = read.closed(read.replay()).outcome
    assert (outcome and outcome.ranks) == ranks and read.replay().outcome is None
    assert "has no draws" in complaint("game: tritium\no c3\ndraw")


def test_an_agreed_draw_and_the_players_names():
    read = record.read(as_json([["o2-o3", "draw"]], "Tricouleur", results=(1, 1)).encode())
    assert read.replay().outcome.reason == "agreement"
    assert read.headers == {"player1": "A", "player2": "Z"} and "stall" not in read.options


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (as_json(OPENING, variants=["hex-12"]), "the variant `hex-12` of Tritium"),
        (as_json(OPENING, variants=["`@everyone\n"]), "the variant `@everyone` of"),
        (as_json(OPENING, variants=["Torus (size 5)"]), "its id: `#board`, `hex-6`, `hex-7`"),
        (as_json(OPENING, variants=["Krótka forma"]), "Set the site to English"),
        (as_json(OPENING, "Tricouleur", [""]), "Set the site to English"),
        (as_json([["orange-c3", "abandoned"], ["flag-c3"]]), "Round 2: The game is already over"),
        ("game: tritium\n1\no c3\n3\np d4", "Line 4: A turn or a round"),
        ("game: tritium\n1\to c3\n3\tp d4", "Line 3: A turn or a round"),
        ("game: tritium\n1\no c3\n2\n3\np d4", "Line 4: A turn or a round"),
        ("game: tritium\n1\no c3\n2", "Line 4: A turn or a round"),
        ("game: tritium\nAda\nBen\n3\no c3", "Line 4: A turn or a round"),
        ("game: tritium\nAda\nBen\n1\no c3\n2\np c3", "Line 7: There is already a tile"),
        ("game: tritium\nsize: 7\nBen\n1\no c3", "Line 2: This could be a header or"),
        ("game: tritium\n1\no c3\nsize: 7", "Line 4: A `key: value` header must"),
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
