"""The data files: one for each game, and one puzzle a line."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from games.puzzles.puzzle import Puzzle

DATA = Path(__file__).with_name("data")


def load(game: str, folder: Path = DATA) -> tuple[Puzzle, ...]:
    lines = (folder / f"{game}.jsonl").read_text(encoding="utf-8").splitlines()
    rows = map(json.loads, lines)
    return tuple(Puzzle(**row | {"answers": tuple(row["answers"])}) for row in rows)


def save(game: str, puzzles: Iterable[Puzzle], folder: Path = DATA) -> None:
    lines = (json.dumps(asdict(puzzle), separators=(",", ":")) + "\n" for puzzle in puzzles)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{game}.jsonl").write_text("".join(lines), encoding="utf-8", newline="\n")
