"""How a picture should look, and what comes back."""

from dataclasses import dataclass
from typing import Protocol

from PIL import Image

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
class Picture:
    data: bytes
    alt: str
    extension: str = "png"


def png(image: Image.Image, alt: str) -> Picture:
    return Picture(encode(image), clipped(alt))


def clipped(alt: str) -> str:
    if len(alt) <= MAX_ALT_LENGTH:
        return alt
    return alt[: MAX_ALT_LENGTH - 1].rsplit(" ", 1)[0] + "…"
