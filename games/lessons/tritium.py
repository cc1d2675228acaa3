"""Tritium on its smallest board. The learner is White."""

from dataclasses import replace

from games.lessons.steps import RIGHT, WRONG, Case, Lesson, Step
from games.tritium import GAME, Tritium


def _board(*, white: str = "", black: str = "", **tiles: str) -> Tritium:
    """The cells of each colour, and of each side's flags. Black's were planted first."""
    state = Tritium(size=4, form="long")
    for colour, cells in tiles.items():
        for cell in cells.split():
            state = state.play(f"{colour}-{cell}")
    own, other = set(white.split()), set(black.split())
    regions = [r._replace(flags=(len(r.cells & own), len(r.cells & other))) for r in state.regions]
    flags = dict.fromkeys(black.split(), 1) | dict.fromkeys(white.split(), 0)
    return replace(state, regions=tuple(regions), flags=flags, turn=0, events=())


_SOUTH = "a1 a2 a3 a4 b1 b2 b3 b4 b5 c3 c4"

_STEPS = (
    Step(
        "tile",
        _board(orange="b2 c2 c3", purple="f2 f3", green="d6"),
        "orange-b3",
        [
            Case(RIGHT, "orange-a[12] orange-b[13] orange-c[14] orange-d[23]"),
            Case("apart", "orange-*"),
            Case("flag", "flag-*"),
        ],
    ),
    Step(
        "flag",
        _board(orange="b2 b3 c2 c3", purple="f2 f3", green="d6 e5 e6", black="e5"),
        "flag-c3",
        [
            Case(RIGHT, "flag-[bc]?"),
            Case("small", "flag-*", then=["flag-c3"]),
        ],
    ),
    Step(
        "join",
        _board(orange="b1 b2 a4 b4 b5", purple="f2", green="d6 e5 e6", white="b1 f2", black="e5"),
        "orange-b3",
        [Case(RIGHT, "orange-b3"), Case("colour", "*-b3")],
    ),
    Step(
        "block",
        _board(orange="b2 c2", purple="f1 f2 f4 f5 g4", green="c5", white="b2 c5", black="f1"),
        "green-f3",
        [
            Case(RIGHT, "orange-f3 green-f3"),
            Case("gift", "purple-f3"),
            Case(WRONG, then=["purple-f3"]),
        ],
    ),
    Step(
        "contest",
        _board(orange="f2 f3", green="b1 c1 c2 d1 d2 c4", white="c4", black="d1"),
        "green-c3",
        [Case(RIGHT, "green-c3"), Case("colour", "*-c3"), Case("flag", "flag-*")],
    ),
    Step(
        "majority",
        _board(orange="a2 c3 b4 b5 c5 c6 d6", purple="f2 f3", white="a2 c3", black="c6 f2"),
        "orange-b3",
        [
            Case(RIGHT, "orange-b3"),
            Case("level", "orange-a3 orange-c4"),
            Case("own", "orange-b2"),
        ],
    ),
    Step(
        "end",
        _board(
            orange=_SOUTH,
            purple="c1 c2 d1 d2 d3 e1 e2 e3 f1 d7 e6 f5",
            green="c6 d5 d6 e4 e5 f2 f3 f4 g1 g2 g3 g4",
            white="b3 d1",
            black="f3 e3",
        ),
        "flag-e6",
        [Case(RIGHT, "flag-*", then=["orange-c5"]), Case(WRONG, then=["flag-e6"])],
    ),
    Step(
        "tie",
        _board(
            orange=_SOUTH,
            purple="c1 c2 d1 d2 d3 e2 e3 f1 f2 g1 g2",
            green="c6 d5 d6 d7 e4 e5 e6 f3 f4 f5 g3 g4",
            white="b3 d2",
            black="e5 f2",
        ),
        "orange-c5",
        [
            Case(RIGHT, "orange-c5", then=["purple-e1"]),
            Case(RIGHT, "purple-e1", then=["orange-c5"]),
            Case(WRONG, "orange-e1", then=["flag-e1", "purple-c5", "flag-c5"]),
            Case(WRONG, "purple-c5", then=["flag-c5", "orange-e1", "flag-e1"]),
        ],
    ),
)

LESSON = Lesson(GAME, _STEPS, first_game={"size": 4})
