"""A knockout, one column a round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from render.ink.paint import paint
from render.ink.shapes import MIDDLE, RIGHT, Figure, Point, Shape, Text, box, edged, line
from render.ink.theme import GREEN, mix
from render.names import Name
from render.picture import MAX_ALT_LENGTH, Look, Picture, png
from render.sheets.heading import HEADING, MARGIN, announce, heading

_TABLE, _SEAT = 290, 46  # a table's width, and the height of a row in it
_ACROSS, _DOWN = 64, 20  # between tables
_TOP = HEADING + 44
_NARROWEST = 700


@dataclass(frozen=True)
class Slot:
    name: Name
    seed: int
    advanced: bool = False


Table = Sequence[Slot]


def bracket(
    title: str, rounds: Sequence[Sequence[Table]], look: Look, *, first_round: int = 1
) -> Picture:
    theme = look.colours
    span = len(rounds) * (_TABLE + _ACROSS) - _ACROSS
    across = max(_NARROWEST, span + 2 * MARGIN)
    depth = max((len(r) * (max(map(_height, r)) + _DOWN) for r in rounds if r), default=0)
    figure: Figure = [heading(title, across, look)]
    seats: list[dict[int, tuple[Slot, Point]]] = []  # by round, then seed
    for index, tables in enumerate(rounds):
        x = (across - span) // 2 + index * (_TABLE + _ACROSS)
        name = look.say("picture-round", number=first_round + index)
        figure.append(Text(name, x + _TABLE / 2, HEADING + 16, 26, theme.muted, MIDDLE))
        seats.append({})
        for place, table in enumerate(tables):
            top = round(_TOP + depth * (place + 0.5) / len(tables) - _height(table) / 2)
            figure += _table(table, x, top, look)
            for row, slot in enumerate(table):
                seats[-1][slot.seed] = slot, (x, top + _SEAT * (row + 0.5))
    links = [
        line(_curve((x + _TABLE, y), later[seed][1]), 3, theme.muted)
        for earlier, later in pairwise(seats)
        for seed, (slot, (x, y)) in earlier.items()
        if slot.advanced and seed in later
    ]
    image = paint((across, _TOP + depth + MARGIN), theme.page, [*links, *figure])
    return png(image, _alt(title, rounds, first_round, look))


def _height(table: Table) -> int:
    return _SEAT * max(2, len(table))


def _curve(start: Point, end: Point) -> list[Point]:
    """An S, because right angles would run together where the lines of a three-seat game cross."""
    (x, y), (to_x, to_y) = start, end
    shares = [step / 32 for step in range(33)]
    return [(x + (to_x - x) * t, y + (to_y - y) * t**3 * (10 - 15 * t + 6 * t * t)) for t in shares]


def _table(table: Table, x: int, top: int, look: Look) -> Iterator[Shape | Text]:
    theme, height = look.colours, _height(table)
    yield from edged(
        box(x, top, _TABLE, height, 10, theme.card if table else theme.page), 1.5, theme.line
    )
    if not table:
        unknown = look.say("picture-undecided")
        yield Text(unknown, x + _TABLE / 2, top + height / 2, 23, theme.muted, MIDDLE)
    if len(table) == 1:
        yield Text(look.say("picture-bye"), x + 58, top + _SEAT * 1.5, 23, theme.muted)
    decided = any(slot.advanced for slot in table)
    for row, slot in enumerate(table):
        y, end = top + _SEAT * (row + 0.5), x + _TABLE
        if slot.advanced:
            wash = mix(theme.card, GREEN, 0.3)
            yield box(x + 3, y - _SEAT / 2 + 3, _TABLE - 6, _SEAT - 6, 8, wash)
            yield line([(end - 31, y), (end - 25, y + 7), (end - 14, y - 7)], 3.5, theme.text)
        ink = theme.muted if decided and not slot.advanced else theme.text
        name = slot.name.drawn(look.say("picture-entrant", number=slot.seed))
        yield Text(str(slot.seed), x + 46, y, 20, theme.muted, RIGHT)
        yield Text(name, x + 58, y, 26, ink, bold=slot.advanced).within(_TABLE - 96)


def _alt(title: str, rounds: Sequence[Sequence[Table]], first_round: int, look: Look) -> str:
    """Round by round. The earliest are left out if there is no room for all."""

    def seat(slot: Slot) -> str:
        name = slot.name.spoken(look.say("picture-entrant", number=slot.seed))
        return look.say("alt-advanced", name=name) if slot.advanced else name

    def meeting(table: Table) -> str:
        rivals = [*map(seat, table)]
        if len(rivals) == 1:
            return look.say("alt-bye", name=rivals[0])
        return f" {look.say('alt-against')} ".join(rivals)

    told = [
        look.say("alt-round", number=number, tables=" / ".join(map(meeting, filter(None, tables))))
        for number, tables in enumerate(rounds, first_round)
        if any(tables)
    ]
    opening = announce("alt-bracket", title, look)
    while told[1:] and len(" ".join([opening, *told])) > MAX_ALT_LENGTH:
        del told[0]
    return " ".join([opening, *told])
