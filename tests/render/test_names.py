import pytest

from games.catalog import GAMES
from render import Name
from render.ink.text import fit, width
from tests.render.samples import drawn, pixels


@pytest.mark.parametrize(
    ("display", "expected"),
    [
        ("Zoë", "Zoë"),
        ("Zoe\u0308", "Zoë"),
        ("Дмитрий", "Дмитрий"),
        ("Σοφία", "Σοφία"),
        ("Nguyễn", "Nguyễn"),
        ("🎲 Alice 🇫🇷", "Alice"),
        ("Alice ツ", "Alice"),
        ("𝓐𝓵𝓲𝓬𝓮", "Alice"),
        ("A\u0336\u0353l\u0336ice", "Alice"),
        ("two\nlines\u202e", "two lines"),
        ("@everyone { $x }", "@everyone { $x }"),
        ("山田太郎", "username"),
        ("山田太郎 2", "username"),
        ("محمد", "username"),
        ("🎲.🎲", "username"),
        ("\u3164", "username"),
        ("", "username"),
    ],
)
def test_a_name_is_drawn_if_the_font_can_and_else_the_username(display, expected):
    assert Name(display, "username").drawn("side") == expected


def test_a_board_falls_back_to_the_username_and_then_the_side():
    def image(*names):
        return pixels(drawn("tritium", GAMES["tritium"].start(), names=names))

    assert image(Name("山田", "yamada")) == image(Name("yamada")) != image()
    assert image(Name("山田", "山田")) == image()


def test_long_text_shrinks_a_little_before_it_is_shortened():
    room = width("Bartholomew", 30) - 10
    text, size = fit("Bartholomew", 30, room)
    assert text == "Bartholomew"
    assert width(text, size) <= room
    text, size = fit("Bartholomew the Great", 30, room)
    assert text.endswith("…")
    assert width(text, size) <= room
