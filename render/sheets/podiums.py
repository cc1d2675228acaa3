"""The end of a tournament: medallists on steps, and the next few beneath."""

from collections.abc import Sequence
from random import Random

from render.ink.paint import paint
from render.ink.shapes import MIDDLE, RIGHT, Figure, Shape, Text, box, line, moved, polar, star
from render.ink.text import wrap
from render.ink.theme import BLACK, HUES, MEDALS, Theme, mix
from render.names import Name, drawable
from render.picture import Look, Picture, png
from render.sheets.heading import HEADING, MARGIN, announce, heading

Entry = tuple[int, Name, str]

_WIDTH, _FLOOR, _ROW = 1000, 580, 64
_HEIGHTS = {1: 270, 2: 200, 3: 145}


def podium(title: str, places: Sequence[Entry], look: Look) -> Picture:
    theme = look.colours
    ranked = sorted(places, key=lambda entry: entry[0])
    medallists = [entry for entry in ranked if entry[0] in MEDALS]
    steps = medallists[1::2][::-1] + medallists[::2]  # the best in the middle
    across = min(290, (_WIDTH - 2 * MARGIN) // max(1, len(steps)))

    figure: Figure = [heading(title, _WIDTH, look), *_confetti(theme)]
    for index, entry in enumerate(steps):
        x = _WIDTH / 2 + across * (index - (len(steps) - 1) / 2)
        figure += moved(_step(entry, across - 10, look), x, _FLOOR)
    figure.append(line([(MARGIN, _FLOOR), (_WIDTH - MARGIN, _FLOOR)], 8, theme.line))
    y = _FLOOR + 24
    for entry in ranked[len(medallists) :]:
        figure += moved(_runner_up(entry, look), 0, y + _ROW / 2)
        y += _ROW

    sentences = [announce("alt-podium", title, look)]
    for place, name, caption in ranked:
        who = name.spoken(look.say("picture-entrant", number=place))
        standing = look.say("alt-standing", place=place, name=who, detail=caption)
        sentences.append(f"{standing.rstrip(', ')}.")
    return png(paint((_WIDTH, y + 16), theme.page, figure), " ".join(sentences))


def _step(entry: Entry, across: int, look: Look) -> Figure:
    """Standing on the origin."""
    (place, name, caption), theme = entry, look.colours
    top, medal = -_HEIGHTS[place], MEDALS[place]
    figure: Figure = [
        box(-across / 2, top, across, -top, 14, medal),
        box(-across / 2, -20, across, 20, 0, medal),
        Text(str(place), 0, top + 52, 72, BLACK, MIDDLE, bold=True),
        Text(drawable(caption), 0, top + 112, 28, BLACK, MIDDLE).within(across - 16),
    ]
    size = 36 if across > 220 else 28
    first, *rest = wrap(name.drawn(look.say("picture-entrant", number=place)), size, across * 0.9)
    y = top + 8
    for text in filter(None, (" ".join(rest), first)):
        y -= size + 6
        figure.append(Text(text, 0, y, size, theme.text, MIDDLE, bold=True).within(across - 6))
    if place == 1:
        figure += moved([Shape(star(5, 34, 16), medal, 2)], 0, y - 64)
    return figure


def _runner_up(entry: Entry, look: Look) -> Figure:
    (place, name, caption), theme = entry, look.colours
    who = name.drawn(look.say("picture-entrant", number=place))
    return [
        box(150, -_ROW / 2 + 4, 700, _ROW - 8, 12, theme.card),
        Text(str(place), 188, 0, 28, theme.muted, MIDDLE, bold=True),
        Text(who, 228, 0, 30, theme.text, bold=True).within(400),
        Text(drawable(caption), 826, 0, 28, theme.muted, RIGHT).within(180),
    ]


def _confetti(theme: Theme) -> Figure:
    """Faint enough to lie behind a name, and the same every time."""
    random = Random(3)
    figure: Figure = []
    for index in range(42):
        start = MARGIN + 10 + index * 22, HEADING + 10 + 230 * random.random() ** 1.5
        end = polar(11, 360 * random.random(), start)
        figure.append(line([start, end], 6, mix(theme.page, HUES[index % len(HUES)], 0.4)))
    return figure
