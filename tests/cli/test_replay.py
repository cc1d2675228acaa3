import json
from pathlib import Path

import pytest
from PIL import Image

import render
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


@pytest.mark.parametrize(
    ("result", "ranks", "reason", "said", "drawn"),
    [
        ("aborted", None, "aborted", "The game was aborted, with no result.", "aborted"),
        ("Abandoned", None, "abandoned", "The game was abandoned, with no result.", "abandoned"),
        ("draw", [1, 1], "agreement", "White and Black draw by agreement.", "draw"),
    ],
)
def test_an_ending_in_a_header_is_told_and_drawn(
    result, ranks, reason, said, drawn, capsys, monkeypatch
):
    pictures, board = [], render.board
    monkeypatch.setattr(
        render, "board", lambda *a, **k: pictures.append(board(*a, **k)) or pictures[-1]
    )
    Path("ended.txt").write_text(f"game: tritium\nresult: {result}\n\no c3\n")
    assert main(["replay", "ended.txt", "--png", "last.png"]) == 0
    assert capsys.readouterr().out == f"ended.txt: Tritium. White 0, Black 0. {said}\n"
    assert drawn in pictures[0].alt and "to move" not in pictures[0].alt
    assert main(["replay", "--json", "ended.txt"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert [facts[key] for key in ("to_move", "legal", "ranks", "reason")] == [
        None,
        0,
        ranks,
        reason,
    ]


def test_the_lines_outrank_a_result_header(capsys):
    Path("ended.txt").write_text("game: tritium\nresult: aborted\n\no c3\nresign\n")
    assert main(["replay", "ended.txt"]) == 0
    assert capsys.readouterr().out.endswith("White wins by resignation.\n")


def test_a_picture_that_cannot_be_written_says_why(capsys):
    assert main(["replay", "whole.txt", "--png", "no/such/folder.png"]) == 1
    assert "Cannot write" in capsys.readouterr().err
