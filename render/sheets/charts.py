"""A person's ratings over their games, and each player's chances over one game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, count, cycle
from math import ceil, floor

from games.protocol import Game
from render.ink.paint import paint
from render.ink.shapes import (
    MIDDLE,
    RIGHT,
    Figure,
    Point,
    Shape,
    Text,
    box,
    dashes,
    disc,
    edged,
    line,
    moved,
    regular,
)
from render.ink.theme import BLACK, GREEN, GREY, LEMON, ORANGE, PURPLE, RED, WHITE, Colour, Theme
from render.names import Name
from render.picture import Look, Picture, png
from render.scenes import SCENE_VERSIONS
from render.sheets.heading import MARGIN

_SIZE = _WIDTH, _HEIGHT = 1000, 660
_MOST_POINTS = 400
_LINES = ((ORANGE, 24), (PURPLE, 4), (GREEN, 3), (RED, 5))  # a colour, and its marker's sides
_UNRATED = 1500


@dataclass(frozen=True)
class _Plot:
    """Steps from 0 to `last` across the page, and values from `low` to `high` up it."""

    left: int
    top: int
    right: int
    bottom: int
    last: int
    low: float
    high: float

    def at(self, step: float, value: float) -> Point:
        across, up = step / self.last, (value - self.low) / (self.high - self.low)
        return self.left + across * (self.right - self.left), self.bottom - up * (
            self.bottom - self.top
        )

    def trace(self, values: Sequence[float]) -> list[Point]:
        """No more points than the page could show, always with the last."""
        steps = range(len(values) - 1, 0, -ceil(len(values) / _MOST_POINTS))
        return [self.at(step, values[step]) for step in (0, *reversed(steps))]

    def axis(self, label: str, theme: Theme) -> Iterator[Text]:
        for step in range(0, self.last + 1, _round_step(self.last / 8)):
            yield Text(str(step), self.at(step, 0)[0], self.bottom + 30, 25, theme.muted, MIDDLE)
        yield Text(label, (self.left + self.right) / 2, self.bottom + 68, 25, theme.muted, MIDDLE)


def _round_step(least: float) -> int:
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)


def rating_chart(name: Name, series: Mapping[str, Sequence[float]], look: Look) -> Picture:
    theme, somebody = look.colours, look.say("picture-player")
    played = {look.say(f"game-{game}"): ratings for game, ratings in series.items() if ratings}
    values = [rating for ratings in played.values() for rating in ratings] or [_UNRATED]
    step = _round_step(max(10, (max(values) - min(values)) / 6))
    low, high = floor(min(values) / step - 0.2) * step, ceil(max(values) / step + 0.2) * step
    last = max([1, *(len(ratings) - 1 for ratings in played.values())])
    plot = _Plot(112, 176, _WIDTH - 48, _HEIGHT - 100, last, low, high)

    title = look.say("picture-ratings", name=name.drawn(somebody))
    figure: Figure = [_title(title, theme), *plot.axis(look.say("picture-rated-games"), theme)]
    for level in range(low, high + 1, step):
        x, y = plot.at(0, level)
        figure.append(line([(x, y), (plot.right, y)], 1, theme.line))
        figure.append(Text(str(level), x - 18, y, 25, theme.muted, RIGHT))

    sentences = [look.say("alt-ratings", name=name.spoken(somebody))]
    room = (_WIDTH - 2 * MARGIN) / max(3, len(played))
    for index, ((game, ratings), (hue, sides)) in enumerate(zip(played.items(), cycle(_LINES))):
        points, marker = plot.trace(ratings), _marker(sides, hue, theme)
        figure.append(line(points, 4.5, hue))
        for point in points[:: -ceil(len(points) * (last + 1) / len(ratings) / 24)]:
            figure += moved(marker, *point)
        first, now, best = (str(round(r)) for r in (ratings[0], ratings[-1], max(ratings)))
        entry = [line([(0, 0), (48, 0)], 4.5, hue), *moved(marker, 24, 0)]
        entry.append(Text(f"{game} {now}", 62, 0, 29, theme.text, bold=True).within(room - 70))
        figure += moved(entry, MARGIN + 4 + index * room, 120)
        facts = {"game": game, "first": first, "now": now, "best": best}
        sentences.append(look.say("alt-rating", count=len(ratings) - 1, **facts))
    if not played:
        sentences.append(look.say("picture-no-ratings"))
        figure.append(Text(sentences[-1], MARGIN, 120, 29, theme.muted))
    return png(paint(_SIZE, theme.page, figure), " ".join(sentences))


def chances_chart(
    game: Game,
    chances: Sequence[Sequence[float]],
    look: Look,
    *,
    names: Sequence[Name] = (),
    turning_points: Sequence[int] = (),
) -> Picture:
    """One band a seat, the first at the bottom, each as thick as that seat's chances.

    A turning point is given by the position before it, and pinned at the step that it made.
    """
    theme, scene, seats = look.colours, SCENE_VERSIONS[game.key], range(game.seats)
    shares = [_shares(row) for row in chances or [[1] * game.seats]]
    shares *= 1 if shares[1:] else 2
    plot = _Plot(92, 256, _WIDTH - 100, _HEIGHT - 40, len(shares) - 1, 0, 1)
    frame = box(plot.left, plot.top, plot.right - plot.left, plot.bottom - plot.top, 0, theme.muted)
    figure: Figure = [
        _title(look.say("picture-chances"), theme),
        Text(look.say("picture-estimates"), MARGIN, 100, 27, theme.muted),
        frame._replace(grow=2),
        *plot.axis(look.say("picture-course"), theme),
    ]
    ceilings = list(zip(*map(accumulate, shares), strict=True))
    for seat in reversed(seats):
        edge = plot.trace(ceilings[seat])
        figure.append(Shape([*edge, plot.at(plot.last, 0), plot.at(0, 0)], scene.hues[seat]))
        if seat != seats[-1]:
            figure.append(line(edge, 2.5, WHITE))
    for percent in (0, 50, 100):
        x, y = plot.at(plot.last, percent / 100)
        figure.append(Text(look.say("picture-percent", n=percent), x + 14, y, 25, theme.muted))
    halfway = dashes([plot.at(0, 0.5), plot.at(plot.last, 0.5)], 5, 9)
    figure += [line(dash, 1.5, GREY) for dash in halfway]

    sides = [look.side(game.name, seat) for seat in seats]
    players = [*names, *map(Name, sides[len(names) :])]
    room = (_WIDTH - 2 * MARGIN) / game.seats
    for seat in seats:
        figure += moved(scene.token(seat, 48), 52, plot.at(0, (seat + 0.5) / game.seats)[1])
        label = Text(players[seat].drawn(sides[seat]), 34, 0, 29, theme.text, bold=True)
        entry = [*scene.token(seat, 42), label.within(room - 76)]
        figure += moved(entry, MARGIN + 22 + seat * room, 160)
    figure += _pins(plot, [min(at + 1, plot.last) for at in turning_points])

    def odds(position: int) -> str:
        percents = (look.say("picture-percent", n=round(100 * s)) for s in shares[position])
        spoken = map(Name.spoken, players, sides)
        return ", ".join(f"{who} {percent}" for who, percent in zip(spoken, percents, strict=True))

    sentences = [look.say("alt-chances", game=look.say(f"game-{game.name}"), odds=odds(0))]
    for number, at in enumerate(turning_points, 1):
        before, after = odds(at), odds(min(at + 1, plot.last))
        sentences.append(look.say("alt-turning-point", number=number, before=before, after=after))
    sentences.append(look.say("alt-chances-end", odds=odds(-1)))
    return png(paint((_WIDTH, _HEIGHT + 60), theme.page, figure), " ".join(sentences))


def _shares(chances: Sequence[float]) -> list[float]:
    total = sum(chances)
    return [chance / total if total else 1 / len(chances) for chance in chances]


def _title(text: str, theme: Theme) -> Text:
    return Text(text, MARGIN, 52, 40, theme.text, bold=True).within(_WIDTH - 2 * MARGIN)


def _marker(sides: int, hue: Colour, theme: Theme) -> Figure:
    return edged(Shape(regular(sides, 6 + 18 / sides), hue), 2, theme.page)


def _pins(plot: _Plot, positions: Sequence[int]) -> Figure:
    """Numbered lines, whose heads step aside where they would overlap."""
    figure: Figure = []
    head, y = 0.0, plot.top - 34
    for number, position in sorted(enumerate(positions, 1), key=lambda pin: pin[1]):
        x = plot.at(position, 0)[0]
        head = max(x, head + 42)
        stem = line([(head, y + 16), (x, plot.top - 2), (x, plot.bottom)], 3, LEMON)
        figure += [*edged(stem, 1.5, BLACK), *edged(disc(head, y, 18, LEMON), 1.5, BLACK)]
        figure.append(Text(str(number), head, y, 25, BLACK, MIDDLE, bold=True))
    return figure
