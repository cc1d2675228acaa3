"""What surrounds every board: the players' cards, captioned icons, and the key to the marks."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from games.protocol import State
from render import marks
from render.ink.cache import cached
from render.ink.shapes import LEFT, RIGHT, Figure, Shape, Text, box, regular, scaled, star
from render.ink.sprites import WIDTH, Sprite, Stamp, sprite, write
from render.ink.text import shorten, width
from render.ink.theme import Colour, Theme
from render.marks import Mark
from render.picture import Look
from render.scene import MARGIN, Scene

Subject = TypeVar("Subject")

KEY_HEIGHT = 56
_KEY_ICON, _KEY_SPACE = 36, 24


def icon(
    theme: Theme, draw: Callable[[Subject, float], Figure], subject: Subject, size: int, on: Colour
) -> Sprite:
    """`draw(subject, size)`, remembered."""
    return _icon(theme, draw, subject, size, on)


def note(
    theme: Theme, text: str, x: int, y: int, align: float = LEFT, size: int = 25, room: int = WIDTH
) -> Stamp:
    return write(theme, Text(text, x, y, size, theme.muted, align).within(room), theme.page)


def count(theme: Theme, text: str, x: int, y: int, align: float = LEFT, size: int = 36) -> Stamp:
    return write(theme, Text(text, x, y, size, theme.text, align, bold=True), theme.page)


def standing(state: State, seat: int, look: Look, stoppage: str | None) -> str:
    """A seat's turn, result or elimination, or nothing while it only waits."""
    if state.outcome:
        ranks = state.outcome.ranks
        if ranks[seat] == 1:
            return look.say("picture-winner" if ranks.count(1) == 1 else "picture-draw")
        return look.say("picture-place", place=ranks[seat])
    if seat not in state.playing:
        return look.say("picture-out")
    if stoppage:
        return look.say(f"picture-{stoppage}")
    return look.say("picture-to-move") if seat == state.turn else ""


def cards(scene: Scene[State], names: Sequence[str], sides: Sequence[str]) -> Iterator[Stamp]:
    state, theme, paper = scene.state, scene.theme, scene.theme.card
    for seat, (score, frame) in enumerate(zip(state.scores, scene.cards, strict=True)):
        x, y, across, height = frame
        lit = state.outcome.ranks[seat] == 1 if state.outcome else seat == state.turn
        lit = lit and not scene.stoppage
        ink = theme.text if lit or seat in state.playing else theme.muted
        middle, size, token = y + height // 2, round(height * 0.32), round(height * 0.58)
        left, right = x + token + 28, x + across - 18
        yield _card(theme, across, height, lit), x, y
        yield icon(theme, scene.token, seat, token, paper), x + 16 + token // 2, middle

        points = Text(str(score), right, middle, round(height * 0.52), ink, RIGHT, bold=True)
        room = right - width(points.text, points.size, True) - 12 - left
        yield write(theme, points, paper)

        side = sides[seat] if names[seat] != sides[seat] else ""
        status = standing(state, seat, scene.look, scene.stoppage)
        rise = round(height * 0.18) if side or status else 0
        name = Text(names[seat], left, middle - rise, size, ink, bold=True)
        yield write(theme, name.within(room), paper)
        if lit:
            yield _pointer(theme, bool(state.outcome)), left + 9, middle + rise + 2
            left, room = left + 26, room - 26
        if detail := " · ".join(filter(None, (status, side))):
            colour, size = theme.accent if lit else theme.muted, round(height * 0.245)
            detail = detail if width(detail, size, lit) <= room else status or side
            below = Text(detail, left, middle + rise + 2, size, colour, bold=lit)
            yield write(theme, below.within(room), paper)


def key(theme: Theme, entries: Sequence[tuple[Mark, str]], y: int) -> Iterator[Stamp]:
    """One centred line of marks and their meanings, in the largest type that fits."""
    fixed = len(entries) * (_KEY_ICON + 8 + _KEY_SPACE) - _KEY_SPACE
    room = WIDTH - 2 * MARGIN - fixed
    texts = [text for _, text in entries]
    size = next((s for s in (25, 22, 20) if sum(width(t, s) for t in texts) <= room), 18)
    if sum(width(text, size) for text in texts) > room:
        texts = [shorten(text, size, room // len(texts)) for text in texts]
    x = (WIDTH - fixed - sum(width(text, size) for text in texts)) // 2
    for (mark, _), text in zip(entries, texts, strict=True):
        yield icon(theme, marks.sample, mark, _KEY_ICON, theme.page), x + _KEY_ICON // 2, y
        yield note(theme, text, x + _KEY_ICON + 8, y, size=size)
        x += _KEY_ICON + 8 + width(text, size) + _KEY_SPACE


@cached
def _icon(
    theme: Theme, draw: Callable[..., Figure], subject: object, size: int, on: Colour
) -> Sprite:
    return sprite(theme, draw(subject, size), on)


@cached
def _card(theme: Theme, across: int, height: int, lit: bool) -> Sprite:
    rim = 4 if lit else 1.5
    outer = box(0, 0, across, height, 18, theme.accent if lit else theme.rim)
    return sprite(theme, [outer, outer._replace(colour=theme.card, grow=18 - rim)], theme.page)


@cached
def _pointer(theme: Theme, finished: bool) -> Sprite:
    points = star(5, 12, 5.5) if finished else scaled(regular(3, 10, 0), 1, -2)
    return sprite(theme, [Shape(points, theme.accent, 0.5)], theme.card)
