"""A position as a picture."""

from collections.abc import Iterator, Sequence

from PIL import Image

from games import notation
from games.protocol import PASS, Event, Game, State
from render import alt, panels
from render.ink.cache import cached
from render.ink.sprites import Canvas, Sprite, Stamp, sprite
from render.ink.theme import Theme
from render.layout import Layout, empty
from render.marks import Mark, Marks, Trace, each, plays, stamps
from render.names import Name
from render.picture import Look, Picture, png
from render.scene import Scene
from render.scenes import SCENES

_NO_MARKS = Marks()


def board(
    game: Game,
    state: State,
    look: Look,
    *,
    names: Sequence[Name] = (),
    events: Sequence[Event] | None = None,
    marks: Marks = _NO_MARKS,
) -> Picture:
    """`events` is everything since the last board, by default only the last step's."""
    if events is None:
        # A review compares two moves, and the marks of a third would only confuse it.
        events = () if marks.played else state.events
    scene = SCENES[game.name](state, events, look)
    requests = _requests(marks, look)
    return png(draw(game, scene, names, marks), alt.board(game, scene, names, marks, requests))


def draw(game: Game, scene: Scene[State], names: Sequence[Name], marks: Marks) -> Image.Image:
    look, theme, layout = scene.look, scene.theme, scene.layout
    traces = list(scene.traces())
    shown = {trace.mark for trace in traces}
    keys = [[(mark, look.phrase(f"picture-key-{mark}")) for mark in Mark if mark in shown]]
    if requests := _requests(marks, look):
        keys = [*filter(None, keys), requests]

    bottom = layout.bottom + scene.foot + 8
    canvas = Canvas(theme, bottom + panels.KEY_HEIGHT * len(keys) + 8, _ground(theme, layout))
    canvas.stamp(cells(scene, layout, [*traces, *_requested(marks)]))
    canvas.stamp(_proposed_words(scene, marks))
    sides = [look.side(game.name, seat) for seat in range(game.seats)]
    players = [name.drawn(side) for name, side in zip(names, sides, strict=False)]
    canvas.stamp(panels.cards(scene, players + sides[len(players) :], sides))
    canvas.stamp(scene.panel())
    for row, entries in enumerate(keys):
        canvas.stamp(panels.key(theme, entries, bottom + round(panels.KEY_HEIGHT * (row + 0.5))))
    return canvas.image()


def blank(theme: Theme, layout: Layout) -> list[Stamp]:
    faces = dict.fromkeys(layout.centres, empty(theme, layout.pitch))
    return layout.faces(faces) + layout.names(theme, faces)


def cells(scene: Scene[State], layout: Layout, traces: Sequence[Trace]) -> list[Stamp]:
    """What goes on a blank board. Names come last, so that nothing ever hides one."""
    theme, neighbours = scene.theme, scene.state.grid.neighbours
    faces = {c: face for c, face in scene.faces(layout.pitch).items() if c in layout.centres}
    crossed = (c for _, path in traces if path[1:] for step in path for c in neighbours[step])
    plain = empty(theme, layout.pitch)
    named = {cell: plain for cell in crossed if cell in layout.centres} | faces
    return [*layout.faces(faces), *stamps(theme, layout, traces), *layout.names(theme, named)]


@cached
def _ground(theme: Theme, layout: Layout) -> bytes:
    canvas = Canvas(theme, layout.bottom + 2)
    canvas.stamp(blank(theme, layout))
    return bytes(canvas.pixels)


def _requested(marks: Marks) -> list[Trace]:
    return [
        *each(Mark.OPTION, marks.options),
        *each(Mark.CHOSEN, marks.chosen),
        *plays(Mark.PLAYED, marks.played or PASS),
        *plays(Mark.SUGGESTED, marks.suggestion or PASS),
    ]


def _requests(marks: Marks, look: Look) -> list[tuple[Mark, str]]:
    """The key to the marks that the caller asked for."""
    entries = []
    if marks.options:
        entries.append((Mark.OPTION, look.phrase("picture-key-option")))
    if marks.chosen:
        entries.append((Mark.CHOSEN, look.phrase("picture-key-chosen")))
    if marks.played:
        move = _spelled(marks.played, look)
        entries.append((Mark.PLAYED, look.say("picture-key-played", move=move)))
    if marks.suggestion:
        key = "picture-key-better" if marks.played else "picture-key-suggested"
        entries.append((Mark.SUGGESTED, look.say(key, move=_spelled(marks.suggestion, look))))
    return entries


def _spelled(move: str, look: Look) -> str:
    first, *rest = notation.steps(move)
    if notation.is_cell(first):
        return move.replace(",", ", ").replace(PASS, look.phrase("picture-pass"))
    return " ".join([look.phrase("picture-pass" if first == PASS else f"word-{first}"), *rest])


def _proposed_words(scene: Scene[State], marks: Marks) -> Iterator[Stamp]:
    """Show what a move such as `orange-c3` would put down, side by side if two share a cell."""
    moves = [notation.steps(move) for move in (marks.suggestion, marks.played) if move]
    placed = [(steps[0], steps[-1]) for steps in dict.fromkeys(moves) if steps[0] in scene.words]
    shared = len(placed) == 2 and placed[0][1] == placed[1][1]
    pitch = scene.layout.pitch
    for (word, cell), side in zip(placed, (-1, 1), strict=False):
        x, y = scene.layout.centres[cell]
        picture = _word(scene.theme, type(scene), word, pitch * (0.33 if shared else 0.44))
        yield picture, x + round(shared * side * pitch * 0.17), y - round(pitch * 0.13)


@cached
def _word(theme: Theme, scene: type[Scene[State]], word: str, size: float) -> Sprite:
    return sprite(theme, scene.words[word](size))
