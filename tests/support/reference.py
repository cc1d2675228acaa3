"""The reference games in tests/data."""

import json
from functools import cache
from pathlib import Path

from games.catalog import GAMES
from games.record import Record

DATA = Path(__file__).parents[1] / "data"


@cache
def games(name):
    return [json.loads(line) for line in (DATA / f"{name}.jsonl").read_text().splitlines()]


def record(reference, steps=None):
    game = GAMES[reference["game"]]
    lines = [line for line, _, _ in reference["steps"][:steps]]
    return Record(game, game.complete(reference["options"]), lines)


def turns(reference):
    """(seat, text) for each turn that a person types in a two-player game."""

    def whole(line):
        lone_play = reference["game"] == "tricouleur" and line != "pass" and "," not in line
        return f"{line},pass" if lone_play else line

    steps = enumerate(reference["steps"])
    return [(n % 2, whole(line)) for n, (line, legal, _) in steps if legal]
