"""Lengths of time, as people type them in English or French."""

import re

from games.notation import plain

MINUTE, HOUR, DAY = 60, 3600, 86400
MAX_LENGTH = 60

UNITS = {"d": DAY, "h": HOUR, "m": MINUTE, "s": 1}
_SPELLINGS = {
    7 * DAY: "w wk week weeks sem semaine semaines",
    DAY: "d day days j jour jours",
    HOUR: "h hr hrs hour hours heure heures",
    MINUTE: "m mn min mins minute minutes",
    1: "s sec secs second seconds seconde secondes",
}
_SECONDS = {word: seconds for seconds, words in _SPELLINGS.items() for word in words.split()}
_PART = re.compile(r"\s*(\d+(?:[.,]\d+)?)\s*([a-z]*)\s*(?:,|and\b|et\b)?")


def duration(text: str) -> int | None:
    """Seconds in text such as `3d`, `1.5 hours` or `1h30`. None if it is no duration."""
    text = plain(text[: MAX_LENGTH + 1]).strip()
    total, position, unit = 0.0, 0, 0
    while position < len(text) <= MAX_LENGTH:
        if not (part := _PART.match(text, position)):
            return None
        number = float(part[1].replace(",", "."))
        # A bare number is in the next unit down, as in `1h30`. Alone, it is a guess we refuse.
        unit = _SECONDS.get(part[2], 0) if part[2] else {HOUR: MINUTE, MINUTE: 1}.get(unit, 0)
        if not unit and (number or part[2]):
            return None
        total, position = total + number * unit, part.end()
    return round(total) if position else None


def parts(seconds: int) -> list[tuple[int, str]]:
    """A duration as (count, unit), the largest unit first."""
    found = []
    for unit, length in UNITS.items():
        count, seconds = divmod(seconds, length)
        if count:
            found.append((count, unit))
    return found or [(0, "s")]
