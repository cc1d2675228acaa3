"""How a picture should look, and what comes back."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from PIL import Image

from games.hexgrid import Cell
from render.ink.encoding import encode
from render.ink.theme import THEMES, Theme

MAX_ALT_LENGTH = 1024  # Discord's limit


class Say(Protocol):
    """One language's catalogue."""

    def __call__(self, key: str, /, **values: object) -> str: ...

    def __hash__(self) -> int: ...


@dataclass(frozen=True)
class Look:
    say: Say
    theme: str = "dark"

    @property
    def colours(self) -> Theme:
        return THEMES[self.theme]

    def side(self, game: str, seat: int) -> str:
        return self.say(f"side-{game}-{seat + 1}")


@dataclass(frozen=True)
class Geometry:
    """Where a board's cells are, in pixels. They are hexagons with a corner at the top."""

    width: int
    height: int
    pitch: int  # from a centre to its neighbours', which is also a cell's width
    centres: Mapping[Cell, tuple[int, int]]


@dataclass(frozen=True)
class Picture:
    data: bytes
    alt: str
    extension: str = "png"
    geometry: Geometry | None = None  # of a board


def png(image: Image.Image, alt: str, geometry: Geometry | None = None) -> Picture:
    return Picture(encode(image), clipped(alt), geometry=geometry)


def clipped(alt: str) -> str:
    if len(alt) <= MAX_ALT_LENGTH:
        return alt
    return alt[: MAX_ALT_LENGTH - 1].rsplit(" ", 1)[0] + "…"
