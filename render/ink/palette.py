"""A theme's 256 colours: its own, and the blends between them that smooth edges need.

One byte a pixel is what makes boards quick to assemble and to compress.
"""

from functools import cache, lru_cache
from itertools import chain
from math import dist

from PIL import Image

from render.ink.theme import Colour, Theme, mix

UNUSED = 255  # no colour has this index, so a GIF can make it transparent

_BLENDS = (0.2, 0.35, 0.5, 0.65, 0.8)
_TOO_CLOSE = 10  # Pillow's lookup is coarse, and could prefer such a blend to the true colour


@cache
def palette(theme: Theme) -> bytes:
    exact = list(dict.fromkeys(theme.colours))
    blends = [mix(a, b, share) for a in theme.neutrals for b in exact for share in _BLENDS]
    blends = [blend for blend in blends if all(dist(blend, c) > _TOO_CLOSE for c in exact)]
    room = UNUSED - len(exact)
    chosen = _strip(bytes(chain(*blends))).quantize(room, Image.Quantize.MAXCOVERAGE).getpalette()
    return bytes(chain(*exact, (chosen or [])[: 3 * room]))


def indexed(theme: Theme, image: Image.Image) -> Image.Image:
    return image.quantize(palette=_swatch(theme), dither=Image.Dither.NONE)


@lru_cache(maxsize=1024)
def glaze(theme: Theme, colour: Colour, opacity: float) -> bytes:
    """For each index, the index that it becomes under a film of this colour."""
    colours = _strip(palette(theme))
    film = Image.new("RGB", colours.size, colour)
    return indexed(theme, Image.blend(colours, film, opacity)).tobytes()


@cache
def _swatch(theme: Theme) -> Image.Image:
    """Kept, because Pillow stores its table of nearest colours in the image."""
    swatch = Image.new("P", (1, 1))
    swatch.putpalette(palette(theme))
    swatch.load()
    return swatch


def _strip(colours: bytes) -> Image.Image:
    return Image.frombytes("RGB", (len(colours) // 3, 1), colours)
