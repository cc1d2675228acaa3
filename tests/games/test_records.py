import pickle
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.locales import errors, words
from games import record
from games.catalog import GAMES
from games.record import Record, RecordError
from tests.support import reference

CLEAN = "game: tritium\nsize: 4\nform: short\nplayer1: Zoé\n\norange-c3\nflag-c3\n"
EXPECTED = record.read(CLEAN.encode())


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", " \n\n").encode(),
        CLEAN.replace("\n\n", "\n").rstrip().encode(),
        *(
            CLEAN.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
        ),
        f"```text\n{CLEAN}```".encode(),
        f"```{CLEAN.rstrip()}```".encode(),
        f"# A note\n{CLEAN}# another".encode(),
        CLEAN.replace("game: tritium", "Game : “Tritium”  # a note").encode(),
        CLEAN.replace("orange-c3\nflag-c3", "1. C3 Orange\n2) f–c3").encode(),
    ],
)
def test_a_record_as_people_save_it(saved):
    read = record.read(saved)
    assert (read.options, read.headers) == ({"size": 4, "form": "short"}, {"player1": "Zoé"})
    assert list(read.steps()) == list(EXPECTED.steps())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_exports_of_every_game_are_read_back_with_their_names(encoding):
    names = ["Zoé", "Noël “x” €"] + ([] if encoding == "cp1252" else ["Иван", "さくら", "🙂"])
    for game, name, steps in product(GAMES, names, (0, 1, 2, None)):
        for played in reference.games(game)[:3]:
            written = replace(reference.record(played, steps), headers={"player1": name})
            assert record.read(written.text().encode(encoding)) == written


def test_a_file_in_no_known_encoding_is_named_as_such():
    with pytest.raises(RecordError) as raised:
        record.read("game: tritium\nplayer1: さくら、\n\n".encode("shift-jis"))
    assert raised.value.cause.code == "record-not-text"


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        ("", 1, "record-no-game"),
        ("\ngame: chess", 2, "record-unknown-game"),
        ("game: tritium\nsize: 9", 2, "bad-option"),
        ("game: tritium\nsize: 4\nsize: 5", 3, "record-repeated-header"),
        ("game: tritium\nrules-version: 2", 2, "record-version"),
        ("game: tritium\n\no a1\nsize: 4", 4, "record-late-header"),
        ("game: tritium\n\n# note\no a1\n\no a1", 6, "tritium-occupied"),
        ("game: tritium\n\ndraw", 3, "no-draws"),
        ("game: tritium\n\nresign 3", 3, "bad-seat"),
        ("game: tritium\n\nresign 1\no a1", 4, "game-over"),
        ("game: tritium\n\n! fever a1", 3, "no-chance"),
        ("game: trihex\n\nj1-i1\n! fever m1", 4, "trihex-impossible"),
        ("game: tritium\n" + "a" * 999_000, 2, "too-long"),
        ("game: tritium\n" + "#" * 1_000_000, 1, "record-too-big"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_record_is_refused_at_its_line(text, line, code):
    with pytest.raises(RecordError) as raised:
        record.read(text.encode()).replay()
    error = pickle.loads(pickle.dumps(raised.value))  # as it comes back from a worker
    assert (error.line, error.cause.code) == (line, code)
    assert errors.locate(words("fr"), error).startswith(f"Ligne {line} : ")


def test_a_name_cannot_add_a_line_or_a_comment():
    written = Record(EXPECTED.game, EXPECTED.options, [], {"player1": "a#b\n\nresign 1"}).text()
    assert record.read(written.encode()).headers == {"player1": "a＃b resign 1"}


PIECES = [
    "game: trihex\n",
    "game: tritium\n",
    "game:tricouleur\n",
    "size: 7\n",
    "\n",
    "```",
    "! fever k1\n",
    "j1 i1\n",
    "o a1\n",
    "pass\n",
    "resign\n",
    "draw\n",
    ":",
    "\0",
    "\ufeff",
]


@settings(max_examples=300)
@given(
    st.binary()
    | st.lists(st.sampled_from(PIECES) | st.text(max_size=5)).map("".join).map(str.encode)
)
def test_any_bytes_are_a_record_or_a_record_error(data):
    try:
        read = record.read(data)
        last = read.replay()
    except RecordError as error:
        assert 1 <= error.line <= len(data) + 1 and errors.locate(words(), error)
    else:
        assert record.read(read.text().encode()).replay() == last
