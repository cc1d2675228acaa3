"""A tournament's results, one row a player."""

from collections.abc import Sequence
from dataclasses import dataclass

from render.ink.paint import paint
from render.ink.shapes import MIDDLE, RIGHT, Figure, Text, box, disc
from render.ink.text import width
from render.ink.theme import BLACK, GREEN, MEDALS, RED, Theme, mix
from render.names import Name, drawable
from render.picture import MAX_ALT_LENGTH, Look, Picture, png
from render.sheets.heading import HEADING, MARGIN, announce, heading

_ROW, _SIZE = 56, 27
_PLACE, _NUMBER, _POINTS = 76, 60, 120  # column widths
_NARROWEST = 760
_DIAGONAL = "×"
_WASHES = {"+": GREEN, "−": RED}  # by a cell's first character


@dataclass(frozen=True)
class CrossRow:
    place: int
    name: Name
    cells: Sequence[str]
    points: str
    number: int | None = None  # by which other rows name it. It differs where places are shared
    placed: bool = True  # whether it can have a medal


def crosstable(title: str, columns: Sequence[str], rows: Sequence[CrossRow], look: Look) -> Picture:
    theme = look.colours
    names = [row.name.drawn(look.say("picture-entrant", number=row.place)) for row in rows]
    texts = {*columns, *(cell for row in rows for cell in row.cells)}
    column = min(150, max([56, *(width(text, _SIZE, True) + 20 for text in texts)]))
    name_room = min(320, max([120, *(width(name, _SIZE, True) for name in names)]))
    numbers = _NUMBER if any(row.number not in (None, row.place) for row in rows) else 0
    fixed = 2 * MARGIN + _PLACE + 20 + numbers + column * len(columns) + _POINTS
    across = max(_NARROWEST, fixed + name_room)
    name_room = across - fixed
    left, right = MARGIN + _PLACE, across - MARGIN - 20
    first = left + name_room + 20
    middles = [first + numbers + column * (n + 0.5) for n in range(len(columns))]

    y = HEADING + 16
    figure: Figure = [
        heading(title, across, look),
        Text(look.say("picture-player"), left, y, 24, theme.muted),
        Text(look.say("picture-points"), right, y, 24, theme.muted, RIGHT),
    ]
    for x, head in zip(middles, columns, strict=True):
        figure.append(Text(drawable(head), x, y, 24, theme.muted, MIDDLE).within(column - 6))
    if numbers:
        figure.append(Text(look.say("picture-row"), first + 20, y, 24, theme.muted, MIDDLE))
    y -= 4
    for row, name in zip(rows, names, strict=True):
        y += _ROW
        figure.append(box(MARGIN, y - _ROW / 2 + 2, across - 2 * MARGIN, _ROW - 4, 10, theme.card))
        figure += _place(theme, row, MARGIN + 36, y)
        if numbers:
            figure.append(Text(str(row.number), first + 20, y, 24, theme.muted, MIDDLE))
        figure.append(Text(name, left, y, _SIZE, theme.text, bold=True).within(name_room))
        for x, cell in zip(middles, row.cells, strict=False):
            figure += _result(theme, drawable(cell), x, y, column)
        points = Text(drawable(row.points), right, y, 30, theme.text, RIGHT, bold=True)
        figure.append(points.within(_POINTS - 28))
    image = paint((across, y + _ROW // 2 + MARGIN), theme.page, figure)
    return png(image, _alt(title, rows, look))


def _place(theme: Theme, row: CrossRow, x: float, y: float) -> Figure:
    place = row.place
    if row.placed and (medal := MEDALS.get(place)):
        return [disc(x, y, 19, medal), Text(str(place), x, y, 25, BLACK, MIDDLE, bold=True)]
    return [Text(str(place), x, y, 25, theme.muted, MIDDLE)]


def _result(theme: Theme, text: str, x: float, y: float, column: int) -> Figure:
    slot = box(x - column / 2 + 3, y - _ROW / 2 + 7, column - 6, _ROW - 14, 7, theme.page)
    if text == _DIAGONAL:
        return [slot._replace(colour=theme.line)]
    if wash := _WASHES.get(text[:1]):
        slot = slot._replace(colour=mix(theme.card, wash, 0.3))
    scored = text != "0"
    return [
        slot,
        Text(text, x, y, _SIZE, theme.text if scored else theme.muted, MIDDLE, scored).within(
            column - 10
        ),
    ]


def _alt(title: str, rows: Sequence[CrossRow], look: Look) -> str:
    """Everyone's place and points, and their results too if there is room."""
    brief, full = [], []
    for row in rows:
        name = row.name.spoken(look.say("picture-entrant", number=row.place))
        line = look.say("alt-standing", place=row.place, name=name, detail=row.points)
        results = ", ".join(cell for cell in row.cells if cell and cell != _DIAGONAL)
        brief.append(f"{line}.")
        full.append(f"{line} ({results})." if results else f"{line}.")
    opening = announce("alt-crosstable", title, look)
    whole = " ".join([opening, *full])
    return whole if len(whole) <= MAX_ALT_LENGTH else " ".join([opening, *brief])
