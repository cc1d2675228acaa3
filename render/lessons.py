"""A game's rules as a picture: a few small positions, each with a caption."""

from games.protocol import Game
from render.boards import blank, cells
from render.ink.shapes import MIDDLE, Text
from render.ink.sprites import WIDTH, Canvas, Stamp, write
from render.ink.text import wrap
from render.layout import Layout
from render.picture import Look, Picture, png
from render.scenes import SCENE_VERSIONS

_PITCH = 88
_HEAD = 140
_COLUMN = WIDTH // 2
_CAPTION, _LEADING = 26, 33


def rules(game: Game, look: Look) -> Picture:
    theme, scenes = look.colours, SCENE_VERSIONS[game.key]
    title, goal = look.say(f"game-{game.name}"), look.say(f"picture-{game.name}-goal")
    heading = Text(title, WIDTH // 2, 50, 48, theme.text, MIDDLE, bold=True)
    texts = [heading, Text(goal, WIDTH // 2, 104, 28, theme.muted, MIDDLE).within(WIDTH - 40)]
    sentences = [f"{title}. {goal}"]
    stamps: list[Stamp] = []
    top = bottom = _HEAD
    if banner := scenes.banner(look):
        stamps.append((banner, WIDTH // 2, bottom + 28))
        bottom += 70
    for index, (key, state, centre, traces) in enumerate(scenes.examples()):
        top = top if index % 2 else bottom + 14
        middle = _COLUMN // 2 + _COLUMN * (index % 2)
        grid, scene = state.grid, scenes(state, state.events, look)
        window = {c: place for c, place in grid.position.items() if grid.distance(c, centre) <= 2}
        layout = Layout.of(window, _PITCH, scene.style, middle, top)
        stamps += blank(theme, layout) + cells(scene, layout, traces or list(scene.traces()), {})

        name, caption = look.say(key), look.say(f"{key}-text")
        sentences.append(f"{name}. {caption}")
        y = layout.bottom + 32
        texts.append(Text(name, middle, y, 32, theme.text, MIDDLE, bold=True))
        y += 8
        for row in wrap(caption, _CAPTION, _COLUMN - 44):
            y += _LEADING
            texts.append(Text(row, middle, y, _CAPTION, theme.muted, MIDDLE))
        bottom = max(bottom, y + 36)
    canvas = Canvas(theme, bottom)
    canvas.stamp(stamps + [write(theme, text, theme.page) for text in texts])
    return png(canvas.image(), " ".join(sentences))
