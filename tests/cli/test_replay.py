import json

import pytest
from PIL import Image

from bot.cli import main
from tests.support import reference


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    played = reference.games("tritium")[0]
    (tmp_path / "whole.txt").write_text(reference.record(played).text())
    (tmp_path / "begun.txt").write_text(reference.record(played, steps=3).text())
    (tmp_path / "bad.txt").write_text("game: tritium\n\no a1\nf a2\n")


def test_json_has_one_object_a_file_and_goes_on_after_a_bad_one(capsys):
    assert main(["replay", "--json", "begun.txt", "bad.txt", "missing.txt", "whole.txt"]) == 1
    begun, bad, missing, whole = map(json.loads, capsys.readouterr().out.splitlines())
    assert begun == {
        "file": "begun.txt",
        "game": "tritium",
        "to_move": 2,
        "legal": 103,
        "scores": [1, 0],
        "ranks": None,
        "reason": None,
    }
    assert bad["line"] == 4 and bad["error"].startswith("A flag goes on a tile, and a2 is empty.")
    assert "Cannot read it" in missing["error"]
    assert (whole["to_move"], whole["scores"], whole["ranks"]) == (None, [13, 23], [2, 1])


def test_the_outcome_for_a_person_and_a_picture(capsys):
    assert main(["replay", "whole.txt", "--png", "last.png"]) == 0
    assert (
        capsys.readouterr().out
        == "whole.txt: Tritium. White 13, Black 23. Black wins with more tiles.\n"
    )
    assert Image.open("last.png").width == 1000


def test_a_picture_that_cannot_be_written_says_why(capsys):
    assert main(["replay", "whole.txt", "--png", "no/such/folder.png"]) == 1
    assert "Cannot write" in capsys.readouterr().err
