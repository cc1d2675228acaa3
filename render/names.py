"""People's names and titles, in any script, as something that the font can draw."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from render.ink.text import has_glyph

_LONGEST = 100
_LONGEST_SPOKEN = 40


@dataclass(frozen=True)
class Name:
    display: str
    username: str = ""

    def drawn(self, fallback: str) -> str:
        return drawable(self.display) or drawable(self.username) or fallback

    def spoken(self, fallback: str) -> str:
        """For alt text, which needs no font."""
        name = speakable(self.display) or speakable(self.username) or fallback
        return name if len(name) <= _LONGEST_SPOKEN else name[: _LONGEST_SPOKEN - 1] + "…"


def speakable(text: str) -> str:
    """One line, without control characters."""
    line = " ".join(text[:_LONGEST].split())
    return "".join(filter(str.isprintable, line)).strip()


@lru_cache(maxsize=2048)
def drawable(text: str) -> str:
    """The text without its decoration, or nothing if too little of it would be left."""
    text = "".join(map(_plain, unicodedata.normalize("NFC", speakable(text))))
    kept = "".join(c if has_glyph(c) else " " for c in text if not _is_accent(c))
    letters = [c for c in text if c.isalpha()]
    # One foreign letter in five is an ornament, as in "Alice ツ". More is part of the name.
    if 5 * sum(not has_glyph(letter) for letter in letters) > len(letters):
        return ""
    if kept != text and not any(map(str.isalnum, kept)):
        return ""
    return " ".join(kept.split())


def _plain(character: str) -> str:
    """Ordinary letters for 𝓯𝓪𝓷𝓬𝔂 and full-width ones."""
    return character if has_glyph(character) else unicodedata.normalize("NFKC", character)


def _is_accent(character: str) -> bool:
    """An accent that did not combine with its letter, and would be drawn adrift."""
    return unicodedata.category(character).startswith("M")
