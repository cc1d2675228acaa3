"""A stretch of a ladder. It is stamped from sprites, as it is redrawn for everyone who looks."""

from collections.abc import Sequence
from dataclasses import dataclass

from render.ink.cache import cached
from render.ink.shapes import MIDDLE, RIGHT, Figure, Text, box, disc, edged
from render.ink.sprites import WIDTH, Canvas, Sprite, Stamp, sprite, write
from render.ink.theme import BLACK, GREEN, MEDALS, Colour, Theme
from render.names import Name, drawable
from render.picture import Look, Picture, png
from render.sheets.heading import MARGIN

_TOP, _ROW = 176, 76
_RAIL, _GAP = 12, 14  # a rail's width, and the space between it and a rung
_LEFT = MARGIN + _RAIL + _GAP
_PLACE, _NAME, _NOTE, _RECORD = _LEFT + 62, _LEFT + 128, WIDTH - _LEFT - 170, WIDTH - _LEFT - 24
_NOTE_ROOM = 190


@dataclass(frozen=True)
class LadderRow:
    place: int
    name: Name
    record: str
    note: str = ""  # a word or two, so that colour is not the only sign
    mark: str | None = None  # "me", or "target" for someone whom I may challenge
    medal: int | None = None


def ladder(title: str, subtitle: str, rows: Sequence[LadderRow], look: Look) -> Picture:
    theme, say = look.colours, look.say
    name, room = Name(title), WIDTH - 2 * MARGIN
    heading = Text(name.drawn(say("picture-ladder")), WIDTH / 2, 52, 48, theme.text, MIDDLE, True)
    texts = [
        heading.within(room),
        Text(drawable(subtitle), WIDTH / 2, 106, 30, theme.muted, MIDDLE).within(room),
        Text(say("picture-player"), _NAME, _TOP - 20, 26, theme.muted),
        Text(say("picture-won-played"), _RECORD, _TOP - 20, 26, theme.muted, RIGHT),
    ]
    canvas = Canvas(theme, _TOP + _ROW * len(rows) + MARGIN)
    canvas.stamp(write(theme, text, theme.page) for text in texts if text.text)
    sentences = [say("alt-ladder", title=name.spoken(say("picture-ladder")))]
    for number, row in enumerate(rows):
        stand_in = say("picture-entrant", number=row.place)
        canvas.stamp(_row(theme, row, row.name.drawn(stand_in), _TOP + _ROW * number))
        detail = ", ".join(filter(None, [row.record, row.note]))
        who = row.name.spoken(stand_in)
        sentences.append(say("alt-standing", place=str(row.place), name=who, detail=detail) + ".")
    return png(canvas.image(), " ".join(sentences))


def _row(theme: Theme, row: LadderRow, name: str, top: int) -> list[Stamp]:
    y, card = top + _ROW // 2, _card(theme, row.mark)
    room = _NOTE - _NAME - (_NOTE_ROOM + 12 if row.note else 0)
    quiet = theme.text if row.mark else theme.muted
    # These are not cached. A long ladder's would push out the boards' sprites, and be so many
    # objects that the garbage collector's pauses took longer than drawing them again.
    own = [Text(name, _NAME, y, 36, theme.text, bold=True).within(room)]
    texts = [
        Text(row.note, _NOTE, y, 28, quiet, RIGHT).within(_NOTE_ROOM),
        Text(row.record, _RECORD, y, 32, theme.text, RIGHT).within(_RECORD - _NOTE - 16),
    ]
    stamps = [(_rung(theme, row.mark), 0, top)]
    if row.medal:
        stamps.append((_medal(theme, row.medal, row.place, card), _PLACE, y))
    else:
        own.append(Text(str(row.place), _PLACE, y, 34, quiet, MIDDLE, True).within(100))
    stamps += [(sprite(theme, [text], card), 0, 0) for text in own]
    return stamps + [write(theme, text, card) for text in texts if text.text]


def _card(theme: Theme, mark: str | None) -> Colour:
    return theme.tint(GREEN) if mark == "target" else theme.card


@cached
def _rung(theme: Theme, mark: str | None) -> Sprite:
    """One row's card, and its length of each rail."""
    card = box(_LEFT, 7, WIDTH - 2 * _LEFT, _ROW - 14, 12, _card(theme, mark))
    figure: Figure = [
        box(MARGIN, 0, _RAIL, _ROW + 2, 0, theme.line),
        box(WIDTH - MARGIN - _RAIL, 0, _RAIL, _ROW + 2, 0, theme.line),
        box(MARGIN, _ROW / 2 - 5, WIDTH - 2 * MARGIN, 10, 0, theme.line),
        *(edged(card, 4, theme.accent) if mark == "me" else [card]),
    ]
    return sprite(theme, figure, theme.page)


@cached
def _medal(theme: Theme, medal: int, place: int, on: Colour) -> Sprite:
    number = Text(str(place), 0, 0, 32, BLACK, MIDDLE, bold=True).within(44)
    return sprite(theme, [disc(0, 0, 26, MEDALS[medal]), number], on)
