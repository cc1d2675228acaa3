"""A position as a picture."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from PIL import Image

from games.hexgrid import Cell
from games.protocol import Event, Game, State
from render import alt, panels
from render.ink.cache import cached
from render.ink.sprites import Canvas, Sprite, Stamp, sprite
from render.ink.theme import Theme
from render.layout import LEGIBLE, Layout, empty
from render.marks import Mark, Trace, stamps, washes
from render.names import Name
from render.picture import Geometry, Look, Picture, png
from render.pointers import Marks
from render.scene import Scene
from render.scenes import SCENE_VERSIONS

_NO_MARKS = Marks()
_ABOVE, _BELOW = 10, 12  # pixels kept above a board that has no cards, and cut below it


def board(
    game: Game,
    state: State,
    look: Look,
    *,
    names: Sequence[Name] = (),
    events: Sequence[Event] | None = None,
    marks: Marks = _NO_MARKS,
    aborted: bool = False,
    cards: bool = True,
) -> Picture:
    """`events` is everything since the last board, by default only the last step's.

    Without `cards`, the players' names and scores are left for the caller to show.
    """
    if events is None:
        # Where moves are compared, the marks of the last one would only confuse them.
        events = () if marks.played or marks.ranked else state.events
    scene = SCENE_VERSIONS[game.key](state, events, look, aborted)
    image, layout = draw(game, scene, names, marks, cards), scene.layout
    centres = layout.centres
    if not cards:
        top = scene.top - _ABOVE
        image = image.crop((0, top, image.width, image.height - _BELOW))
        centres = {cell: (x, y - top) for cell, (x, y) in centres.items()}
    geometry = Geometry(*image.size, layout.pitch, centres)
    return png(image, alt.board(game, scene, names, marks), geometry)


def draw(
    game: Game, scene: Scene[State], names: Sequence[Name], marks: Marks, cards: bool = True
) -> Image.Image:
    look, theme, layout = scene.look, scene.theme, scene.layout
    traces = list(scene.traces())
    shown = {trace.mark for trace in traces}
    usual = [(mark, look.say(f"picture-key-{mark}")) for mark in Mark if mark in shown]
    requested = marks.key(look)
    keys = [usual, requested] if usual[1:] and requested else [usual + requested]

    bottom = layout.bottom + scene.foot + 8
    canvas = Canvas(theme, bottom + panels.KEY_HEIGHT * len(keys) + 8, _ground(theme, layout))
    canvas.stamp(scene.panel())
    if cards:
        sides = [look.side(game.name, seat) for seat in range(game.seats)]
        players = [name.drawn(side) for name, side in zip(names, sides, strict=False)]
        canvas.stamp(panels.cards(scene, players + sides[len(players) :], sides))
    canvas.stamp(cells(scene, layout, traces + marks.traces(), marks.words(), marks.named))
    for row, entries in enumerate(keys):
        canvas.stamp(panels.key(theme, entries, bottom + round(panels.KEY_HEIGHT * (row + 0.5))))
    return canvas.image()


def blank(theme: Theme, layout: Layout) -> list[Stamp]:
    faces = dict.fromkeys(layout.centres, empty(theme, layout.pitch))
    return layout.faces(faces) + layout.names(theme, faces)


def cells(
    scene: Scene[State],
    layout: Layout,
    traces: Sequence[Trace],
    words: Mapping[Cell, Sequence[str]],
    enlarged: Collection[Cell] = (),
) -> list[Stamp]:
    """What goes on a blank board. Names come last, so that nothing ever hides one."""
    theme, pitch, neighbours = scene.theme, layout.pitch, scene.state.grid.neighbours
    faces = {cell: empty(theme, pitch, wash) for cell, wash in washes(traces).items()}
    faces |= {cell: face for cell, face in scene.faces(pitch).items() if cell in layout.centres}
    faces |= {cell: faces[cell]._replace(bare=False) for cell in words}
    large = {
        cell: faces.setdefault(cell, empty(theme, pitch))
        for cell in (enlarged if layout.name_size < LEGIBLE else ())
    }
    crossed = {c for _, path in traces if path[1:] for step in path for c in neighbours[step]}
    named = dict.fromkeys(crossed.intersection(layout.centres), empty(theme, pitch)) | faces
    return [
        *layout.faces(faces),
        *stamps(theme, layout, traces),
        *_proposals(scene, layout, words),
        *layout.names(theme, {cell: face for cell, face in named.items() if cell not in large}),
        *layout.large_names(theme, large),
    ]


@cached
def _ground(theme: Theme, layout: Layout) -> bytes:
    canvas = Canvas(theme, layout.bottom + 2)
    canvas.stamp(blank(theme, layout))
    return bytes(canvas.pixels)


def _proposals(
    scene: Scene[State], layout: Layout, words: Mapping[Cell, Sequence[str]]
) -> Iterator[Stamp]:
    """What moves such as `orange-c3` would put down, side by side where two share a cell."""
    for cell, proposed in words.items():
        x, y = layout.centres[cell]
        size = round(layout.pitch * (0.3 if proposed[1:] else 0.4))
        for index, word in enumerate(proposed):
            aside = size * (2 * index + 1 - len(proposed)) // 2
            yield _word(scene.theme, type(scene), word, size), x + aside, y - size * 2 // 5


@cached
def _word(theme: Theme, scene: type[Scene[State]], word: str, size: float) -> Sprite:
    return sprite(theme, scene.words[word](size))
