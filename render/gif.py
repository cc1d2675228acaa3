"""A whole game as an animated GIF.

Frames are encoded as they are drawn, each as its difference from the one before, so memory holds
two of them however long the game is. Pillow's own writer would keep them all.
"""

from collections.abc import Callable, Iterator, Sequence

from PIL import GifImagePlugin, Image, ImageChops

from games import referee
from games.protocol import State
from games.record import Record
from render import alt, boards
from render.ink.palette import UNUSED, indexed, palette
from render.ink.theme import Theme
from render.names import Name
from render.picture import Look, Picture, clipped
from render.pointers import Marks
from render.scenes import SCENE_VERSIONS

_MOST_FRAMES = 200
_FRAME_MS, _LAST_FRAME_MS = 700, 4000
_SHRINKS = (1, 2, 3, 4, 6, 10, 20, 50, 1000)
_FEWEST_WHOLE_FRAMES = 6  # shrink the picture until there is room for this many
_TRAILER = b";"


def animation(
    record: Record,
    look: Look,
    *,
    names: Sequence[Name] = (),
    max_bytes: int,
    on_progress: Callable[[float], None] | None = None,
) -> Picture:
    """Frames are skipped, and then the picture shrunk, as far as `max_bytes` demands.

    The drawing is bounded. Only replaying the lines takes longer for a longer record.
    """
    game, theme = record.game, look.colours

    def draw(state: State) -> Image.Image:
        return boards.draw(
            game, SCENE_VERSIONS[game.key](state, state.events, look), names, Marks()
        )

    state = game.start(record.options)
    opening = draw(state)
    shrink = _shrink_for(opening, theme, max_bytes // _FEWEST_WHOLE_FRAMES)
    shown = _shrunk(opening, theme, shrink)
    frames = [_frame(shown, _FRAME_MS)]
    spent = len(frames[0])
    spare = max_bytes - 3 * spent  # for all but the first frame and the last
    for progress, state in _samples(record):
        if on_progress:
            on_progress(progress)
        if progress < 1 and spent - len(frames[0]) <= spare * progress:
            image = _shrunk(draw(state), theme, shrink)
            frames.append(_changes(shown, image))
            shown, spent = image, spent + len(frames[-1])

    # The last frame is whole, so any before it can be dropped to make room.
    state = record.closed(state)
    ending = draw(state)
    last = _frame(_shrunk(ending, theme, shrink), _LAST_FRAME_MS)
    room = max_bytes - len(_header(shown, theme) + last + _TRAILER)
    while frames and spent > room:
        spent -= len(frames.pop())
    data = b"".join([_header(shown, theme), *frames, last, _TRAILER])
    if len(data) > max_bytes:
        raise ValueError(f"no GIF fits in {max_bytes} bytes")

    title = look.say("alt-animation", game=look.say(f"game-{game.name}"), count=len(record.lines))
    players = alt.players(game, state, names, look, referee.stoppage(state.events))
    return Picture(data, clipped(" ".join([title, *players])), "gif")


def _samples(record: Record) -> Iterator[tuple[float, State]]:
    """Evenly spaced positions, ending with the last, and how far through the game each is."""
    total = len(record.lines)
    for done, (_, state) in enumerate(record.steps(), 1):
        if done * _MOST_FRAMES // total > (done - 1) * _MOST_FRAMES // total:
            yield done / total, state


def _shrink_for(image: Image.Image, theme: Theme, room: int) -> int:
    fitting = (n for n in _SHRINKS if len(_frame(_shrunk(image, theme, n), _FRAME_MS)) <= room)
    return next(fitting, _SHRINKS[-1])


def _shrunk(image: Image.Image, theme: Theme, factor: int) -> Image.Image:
    return image if factor == 1 else indexed(theme, image.convert("RGB").reduce(factor))


def _header(image: Image.Image, theme: Theme) -> bytes:
    size = b"".join(side.to_bytes(2, "little") for side in image.size)
    global_palette = b"\xf7\0\0" + palette(theme).ljust(3 * 256, b"\0")
    loop_for_ever = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
    return b"GIF89a" + size + global_palette + loop_for_ever


def _frame(image: Image.Image, duration: int, offset: tuple[int, int] = (0, 0)) -> bytes:
    chunks = GifImagePlugin.getdata(
        image, offset, duration=duration, transparency=UNUSED, disposal=1
    )
    data = b"".join(chunks)
    chunks.clear()  # the list belongs to a class, which only the cycle collector would free
    return data


def _changes(before: Image.Image, after: Image.Image) -> bytes:
    difference = ImageChops.difference(before, after)
    area = difference.getbbox() or (0, 0, 1, 1)
    patch = after.crop(area)
    changed = difference.crop(area)
    same = Image.frombytes("L", patch.size, changed.tobytes().translate(b"\xff".ljust(256, b"\0")))
    patch.paste(UNUSED, mask=same)
    return _frame(patch, _FRAME_MS, area[:2])
