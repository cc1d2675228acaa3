"""Lengths of time and moments, as people type them in English or French."""

import re
from datetime import UTC, datetime, timedelta

from bot.host.core import Refusal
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
_TIME_OF_DAY = re.compile(r"\d\d?h\d\d|(1[3-9]|2[0-3]) ?(h|heures?) ?(\d\d)?")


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


def moment(text: str, now: float) -> float:
    """A time to come: `in 2h`, a Discord timestamp, or `2027-01-31 19:00` (UTC by default).

    Kept for scripts, to which `2h` is a delay. What people type is read by `moments.read`.
    """
    typed = plain(text[:MAX_LENGTH]).strip()
    if stamp := re.fullmatch(r"<t:(\d{1,12})(?::\w)?>", typed):
        when = float(stamp[1])
    elif _TIME_OF_DAY.fullmatch(typed):  # in French, or else a delay: do not guess
        raise Refusal("bad-start")
    elif (delay := duration(re.sub(r"^(in|dans)\s", "", typed))) is not None:
        when = now + delay
    else:
        when = _date(typed)
    if not now < when <= now + 365 * DAY:
        raise Refusal("start-out-of-range")
    return when


def _date(typed: str) -> float:
    tidy = re.sub(r"\s*(utc|gmt)\s*", "", typed.replace("/", "-").replace("h", ":"))
    tidy = re.sub(r"(?<=:\d\d)\s*([+-])(\d)$", r"\g<1>0\2", tidy)
    try:
        date = datetime.fromisoformat(re.sub(r"\s+(?=[+-])", "", tidy).upper())
        if ":" in tidy and not _is_range(typed, date):
            return date.replace(tzinfo=date.tzinfo or UTC).timestamp()
    except (ValueError, OverflowError):
        pass
    raise Refusal("bad-start")


def _is_range(typed: str, date: datetime) -> bool:
    """Whether what was read as an offset is the end of a range, as in `19:00-21:00`."""
    west = -(date.utcoffset() or timedelta()).total_seconds()
    joined = re.search(r" \d\d[:h]\d\d-\d", typed)
    return west > 12 * HOUR or bool(joined and west > date.hour * HOUR + date.minute * MINUTE)
