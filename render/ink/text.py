"""The bundled font: what it can draw, how wide that is, and how to make it fit."""

from functools import lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import ImageFont

_FILES = {
    bold: files("render").joinpath("fonts", name).read_bytes()
    for bold, name in ((False, "Inter-Medium.otf"), (True, "Inter-Bold.otf"))
}
_NO_CHARACTER = "\uffff"


@lru_cache(maxsize=32)
def font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    # The basic engine needs no system library, so every host draws the same pixels.
    return ImageFont.truetype(BytesIO(_FILES[bold]), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def has_glyph(character: str) -> bool:
    """Pillow cannot list a font's characters, but it draws every missing one as the same box."""
    face = font(16, False)
    return bytes(face.getmask(character)) != bytes(face.getmask(_NO_CHARACTER))


@lru_cache(maxsize=4096)
def width(text: str, size: int, bold: bool = False) -> int:
    return round(font(size, bold).getlength(text))


def shorten(text: str, size: int, room: float, bold: bool = False) -> str:
    if width(text, size, bold) <= room:
        return text
    room -= width("…", size, bold)
    for end, character in enumerate(text):
        room -= width(character, size, bold)
        if room < 0:
            return text[:end].rstrip() + "…"
    return text


def fit(text: str, size: int, room: float, bold: bool = False) -> tuple[str, int]:
    """The text and a size for it: up to a fifth smaller, and shortened only after that."""
    wanted = max(1, width(text, size, bold))
    if wanted > room:
        size = max(round(size * 0.8), int(size * room / wanted) - 1)
    return shorten(text, size, room, bold), size


def wrap(text: str, size: int, room: float) -> list[str]:
    """Break at plain spaces only, so that French punctuation stays with its word."""
    lines: list[str] = []
    for word in text.split(" "):
        if lines and width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
