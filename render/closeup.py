"""The part of a board around a chosen piece, as large as the picture allows."""

from collections.abc import Sequence

from games.protocol import Event, Game, State
from render import alt, panels
from render.boards import blank, cells
from render.ink.sprites import WIDTH, Canvas
from render.layout import Layout
from render.picture import Geometry, Look, Picture, png
from render.pointers import Marks
from render.scene import MARGIN
from render.scenes import SCENE_VERSIONS

_PITCHES = 136, 104  # only two, so that their sprites stay in the cache


def closeup(
    game: Game, state: State, look: Look, events: Sequence[Event], marks: Marks
) -> Picture | None:
    """The cells on offer, with their neighbours. None if they lie too far apart to gain by it."""
    grid, scene = state.grid, SCENE_VERSIONS[game.key](state, events, look)
    origin, offered = marks.chosen[-1], {*marks.options, *marks.chosen, *marks.named}
    reach = 1 + max(grid.distance(origin, cell) for cell in offered)
    window = {c: place for c, place in grid.position.items() if grid.distance(c, origin) <= reach}
    pitch = next((p for p in _PITCHES if p * (2 * reach + 1) <= WIDTH - 2 * MARGIN), 0)
    if pitch <= scene.layout.pitch:
        return None
    theme, layout = scene.theme, Layout.of(window, pitch, scene.style, WIDTH // 2, MARGIN)
    traces = [trace for trace in scene.traces() if window.keys() >= set(trace.path)]
    canvas = Canvas(theme, layout.bottom + panels.KEY_HEIGHT + 16)
    canvas.stamp(blank(theme, layout) + cells(scene, layout, traces + marks.traces(), {}))
    canvas.stamp(panels.key(theme, marks.key(look), layout.bottom + 8 + panels.KEY_HEIGHT // 2))
    image = canvas.image()
    geometry = Geometry(*image.size, pitch, layout.centres)
    return png(image, alt.board(game, scene, (), marks), geometry)
