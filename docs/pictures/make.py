"""Remakes the pictures in this folder: `python -m docs.pictures.make`."""

from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from pathlib import Path

from PIL import Image

import render
from bot.locales import words
from tests.support import reference

HERE = Path(__file__).parent
LOOK = render.Look(words())
PLAYERS = [render.Name(n) for n in ("Ada", "Bruno", "Chloé", "Dmitri", "Elif", "Femi", "Greta")]

# For each game: which of the reference games, and after how many lines.
POSITIONS = {"tritium": (10, 49), "tricouleur": (5, 101), "trihex": (11, 43)}
RESULTS = {
    "× 1 ½ 1 1": "3½",
    "0 × 1 1 ½": "2½",
    "½ 0 × ½ 1": "2",
    "0 0 ½ × 1": "1½",
    "0 ½ 0 0 ×": "½",
}
KNOCKOUT = [[[1], [4, 5], [2, 7], [3, 6]], [[1, 5], [2, 3]], [[1, 3]]]
WINNERS = [{1, 5, 2, 3}, {1, 3}, {3}]


def pictures() -> Iterator[tuple[str, render.Picture]]:
    for name, (index, lines) in POSITIONS.items():
        played = reference.games(name)[index]
        record = reference.record(played)
        _, state = next(islice(record.steps(), lines - 1, None))
        yield f"board-{name}", render.board(record.game, state, LOOK, names=PLAYERS)
        yield f"rules-{name}", render.rules(record.game, LOOK)

    rows = [
        render.CrossRow(place, PLAYERS[place - 1], cells.split(), points)
        for place, (cells, points) in enumerate(RESULTS.items(), 1)
    ]
    yield "crosstable", render.crosstable("Winter League", list("12345"), rows, LOOK)
    places = [(row.place, row.name, f"{row.points} points") for row in rows[:4]]
    yield "podium", render.podium("Winter League", places, LOOK)
    rounds = [
        [[render.Slot(PLAYERS[seed - 1], seed, seed in won) for seed in table] for table in tables]
        for tables, won in zip(KNOCKOUT, WINNERS, strict=True)
    ]
    yield "bracket", render.bracket("Spring Cup", rounds, LOOK)


if __name__ == "__main__":
    for stem, picture in pictures():
        # The bot compresses for speed; a file in the repository should be small.
        Image.open(BytesIO(picture.data)).save(HERE / f"{stem}.png", optimize=True)
