"""The parts of a date and time typed in English or French. A word that is left over refuses it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import time, timedelta, timezone
from typing import Literal
from zoneinfo import ZoneInfo

from babel.dates import get_day_names, get_month_names

from bot.host.refusal import Refusal
from bot.host.timing import zones
from games.notation import plain

Date = tuple[int | None, int | None, int]  # year, month, day


@dataclass(frozen=True)
class Typed:
    time: time
    date: Date | None
    days_ahead: int | None
    weekday: int | None
    which: Literal["this", "next"] | None
    zone: ZoneInfo | None
    offset: timezone | None


def _calendar(names: Callable[..., Mapping[int, str]], *languages: str) -> dict[str, int]:
    return {
        plain(name).rstrip("."): number
        for language in languages
        for width in ("wide", "abbreviated")
        for number, name in names(width, locale=language).items()
    }


_MONTHS = _calendar(get_month_names, "en", "fr") | {"fev": 2}
_WEEKDAYS = _calendar(get_day_names, "en", "fr") | {"tues": 1, "weds": 2, "thur": 3, "thurs": 3}
_DAYS = {
    "(the )?day after tomorrow|apres[- ]demain": 2,
    "tomorrow|tmrw?|demain": 1,
    "today|aujourd'? ?hui|auj|(this|cet?)(?= (morning|afternoon|evening|matin|apres|soir|midi))": 0,
    "yesterday|hier": -1,
}
# The hours of the day that each of these words can go with.
_PARTS_OF_DAY = {
    "(in the |du )?(morning|matin)": range(12),
    "(in the |de l')?(afternoon|apres[- ]midi)": range(12, 20),
    "(in the |du )?(evening|night|soir)": range(16, 24),
}
_FRENCH = {"a", "le", "ce", "demain", "aujourd"} | {
    name
    for names in (get_month_names, get_day_names)
    for name in _calendar(names, "fr").keys() - _calendar(names, "en").keys()
}

_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})\b\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er)?"
_YEAR = r"(?:,? (?P<year>\d{4}))?"
_NO_TIME = r"(?![:.]\d| ?(?:h|heures?|[ap]\.?m)\b)"
_HALF = r" ?(?P<half>[ap])\.? ?m\.?"
_SECONDS = r"(?::(?P<second>\d\d)(?:[.,]\d+)?)?"
_TIMES = (
    rf"(?P<hour>\d\d?)(?:[:.h](?P<minute>\d\d){_SECONDS})?{_HALF}",
    rf"(?P<hour>\d\d?):(?P<minute>\d\d){_SECONDS}(?P<h> ?h)?",
    r"(?P<hour>\d\d?)\.(?P<minute>\d\d) ?(?P<h>h)",
    r"(?P<hour>\d\d?) ?(?P<h>h|heures?)(?: ?(?P<minute>\d\d)(?: ?(?:min|mn|m))?)?",
    r"(?:at|a) (?P<hour>\d\d?)(?:\.(?P<minute>\d\d))?(?: o'?clock)?",
    r"(?P<hour>\d\d?) o'?clock",
    r"(?<!\d\.)(?P<hour>\d\d?)(?P<dot>\.)(?P<minute>\d\d)(?!\.\d)",
)
_RANGE = r"(\d|\d ?h|\d ?[ap]m) ?(-|to|until|till|a|jusqu'a) ?\d\d?(:\d\d|\.\d\d| ?h| ?[ap]m|$| )"
_AFTER_TIME = r"(?:(?<=[:h]\d\d)|(?<=\dh)|(?<=[ap]m)|(?<=\.\d{3})|(?<=\.\d{6}))"
_FILLERS = r"\b(at|on|the|a|le)\b|[\s,.@()|·]|(?<!\S)-(?!\S)"
_ZONE_LETTERS = r"([abcehijkmp]|a[cekw]|nz|[cew]e)[sd]t|[cew]et|[cemp]t|h[an][ae]"
_SHORTEST_NIGHT = timedelta(hours=8)


_WEEKDAY = rf"(?P<kept>{'|'.join(_WEEKDAYS)})"
_MONTHLY = r"(of )?(every|each) month|monthly|(de )?(chaque|tous les) mois"
_WEEKS = (
    *("first|1st|premier|1er", "second|2nd|deuxieme|2e|2eme", "third|3rd|troisieme|3e|3eme"),
    *("fourth|4th|quatrieme|4e|4eme", "last|dernier"),
)
_PLURALS = (
    r"\b((?:mon|tues|wednes|thurs|fri|satur|sun)day|[a-z]+di|dimanche|soir|matin|evening|night)s\b"
)
# What is `kept` stays in the text, since it also says when the first one is.
_REPETITIONS = (
    ("fortnightly", r"every (other week|two weeks|2 weeks|fortnight)|fortnightly"),
    ("fortnightly", r"toutes les (deux|2) semaines|tous les (quinze|15) jours"),
    ("fortnightly", rf"every other {_WEEKDAY}"),
    ("fortnightly", rf"un {_WEEKDAY} sur (deux|2)"),
    ("monthly", _MONTHLY),
    ("daily", r"(every|each) ?day|daily|chaque jour|tous les jours"),
    (
        "daily",
        r"(every|each|chaque|tous les) (?P<kept>morning|afternoon|evening|night|matin|soir)s?",
    ),
    ("weekly", r"(every|each) week|weekly|chaque semaine|toutes les semaines"),
    ("weekly", rf"(every|each|chaque|(tous )?les) {_WEEKDAY}s?"),
    ("weekly", r"(?P<kept>(mon|tues|wednes|thurs|fri|satur|sun)day)s"),
)


def repetition(tidy: str, monthly: bool) -> tuple[str | None, int | None, str]:
    """How often a time is said to come back, in which week of the month, and the rest of it.

    Only in what is `monthly`, or says so, is "the second Friday" one of a month.
    """
    for week, ordinal in enumerate(_WEEKS):
        of_month = r"(?P<month> (?:of the month|du mois))?"
        found = re.search(rf"\b(?:every |each |chaque )?(?:{ordinal}) {_WEEKDAY}\b{of_month}", tidy)
        if found and (monthly or found["month"] or re.search(_MONTHLY, tidy)):
            return "monthly", week, re.sub(_MONTHLY, "", _without(found))
    for repeat, pattern in _REPETITIONS:
        if found := re.search(rf"\b(?:{pattern})\b", tidy):
            return repeat, None, _without(found)
    return None, None, tidy


def _without(found: re.Match[str]) -> str:
    text, kept = found.string, found.groupdict().get("kept") or ""
    text = re.sub(_PLURALS, r"\1", f"{text[: found.start()]} {kept} {text[found.end() :]}")
    return tidied(re.sub(r"\b(from|starting|a partir du)\b", "", text))


def tidied(text: str) -> str:
    text = re.sub("[‐‑–—−]", "-", plain(text).replace("’", "'"))
    return " ".join(text.split()).strip('`"“”«» ')


class _Text:
    """What has not been understood yet."""

    def __init__(self, text: str) -> None:
        self.rest = text

    def take(self, pattern: str, edge: str = r"(?<![\w:])") -> re.Match[str] | None:
        found = re.search(rf"{edge}(?:{pattern})(?![\w:])", self.rest)
        if found:
            self.drop(found)
        return found

    def drop(self, found: re.Match[str]) -> None:
        # The bar keeps what was on either side from being read as one thing.
        self.rest = f"{self.rest[: found.start()]} | {self.rest[found.end() :]}"


def parse(tidy: str) -> Typed:
    text = _Text(tidy.replace("tonight", "today night"))
    iso = text.take(r"(\d{4})([-/.])(\d\d?)\2(\d\d?)(?:t(?=\d)|(?![\w:]))(?P<rest>.*)")
    if iso:  # only the date is taken, though a T may join it to the time
        text.rest += iso["rest"]
    zone, offset = _zone(text), _offset(text, strict=bool(re.search(r"\dt\d", tidy)))
    date = (int(iso[1]), int(iso[3]), int(iso[4])) if iso else _date(text)
    days_ahead, weekday = _days_ahead(text), text.take(rf"({'|'.join(_WEEKDAYS)})\.?")
    which: Literal["this", "next"] | None = None
    if weekday:
        which = "next" if text.take("next|prochain") else "this" if text.take("this|ce") else None
    if re.search(_RANGE, text.rest):
        raise Refusal("time-range")
    hours = next((hours for words, hours in _PARTS_OF_DAY.items() if text.take(words)), None)
    noon, midnight = text.take("(12 )?noon|midday|midi"), text.take("(12 )?midnight|minuit")
    clock = None if noon or midnight else next(filter(None, map(text.take, _TIMES)), None)
    dated = bool(date or weekday or days_ahead is not None)

    rest = re.sub(_FILLERS, "", text.rest)
    if clock and re.fullmatch(_ZONE_LETTERS, rest):
        raise Refusal("time-zone-letters")
    if rest or (noon and midnight) or (date and days_ahead is not None):
        raise Refusal("time-unreadable")
    if clock and clock.groupdict().get("dot") and not date and days_ahead is None:
        first, second = int(clock["hour"]), int(clock["minute"])
        month_first = not weekday and 0 < first <= 12 and 0 < second <= 31
        if month_first or (0 < first < 24 and 0 < second <= 12):
            raise Refusal("time-or-date", typed=clock[0], time=clock[0].replace(".", ":"))
    if clock:
        # ISO dates, French, and `10:00 UTC` go with the 24-hour clock.
        french = _FRENCH & set(re.findall("[a-z]+", tidy))
        full_day = bool(iso or french or (offset and len(clock["hour"]) == 2))
        at = _time(clock.groupdict(), hours, full_day)
    elif noon or midnight:
        at = time(12 if noon else 0)
    else:
        raise Refusal("time-no-hour") if dated else Refusal("time-unreadable")
    if midnight and days_ahead == 0:
        days_ahead = 1
    elif dated and at == time(0) and (midnight or (clock and clock["hour"] == "12")):
        raise Refusal("time-midnight")
    return Typed(
        at, date, days_ahead, _WEEKDAYS[weekday[1]] if weekday else None, which, zone, offset
    )


def _zone(text: _Text) -> ZoneInfo | None:
    for pattern in (
        r"\b([a-z]+(?:/[a-z_-]+)+)(?![\w+])",
        r"\bheure (?:de |d')([a-z][a-z -]*)",
        r"\b([a-z]+ [a-z]+) time\b",
        r"\b([a-z]+) time\b",
    ):
        if (found := re.search(pattern, text.rest)) and (name := zones.find(found[1])):
            text.drop(found)
            return ZoneInfo(name)
    return None


def _offset(text: _Text, strict: bool) -> timezone | None:
    """`strict` is for the form that programs write, in which a dash is never a range."""
    amount = r"(?P<sign>[+-]) ?(?P<hours>\d\d?)(?:[:h]?(?P<minutes>[0-5]\d)|h)?"
    found = text.take(rf"(?:utc|gmt) ?{amount}", edge="(?<![a-z])")
    if not found:
        found = re.search(rf"{_AFTER_TIME} ?{amount}$", text.rest.rstrip())
        if found and found["sign"] == "-" and not _westward(found, strict):
            raise Refusal("time-range")
        if found:
            text.drop(found)
    named = text.take(r"utc|gmt|(?<=\d)z|(?<=\d )z", edge="(?<![a-z])")
    if not found:
        return timezone(timedelta(0)) if named else None
    east = _amount(found) * (1 if found["sign"] == "+" else -1)
    if named or not timedelta(hours=-12) <= east <= timedelta(hours=14):
        raise Refusal("time-unreadable")
    return timezone(east)


def _amount(found: re.Match[str]) -> timedelta:
    return timedelta(hours=int(found["hours"]), minutes=int(found["minutes"] or 0))


def _westward(found: re.Match[str], strict: bool) -> bool:
    """Whether a dash begins an offset, as in `19:00 -05:00`, and not a range's end."""
    before, west = found.string[: found.start()], _amount(found)
    if west > timedelta(hours=12) or "h" in found[0] or "- " in found[0]:
        return False
    if strict or re.search(r":\d\d:\d\d(\.\d+)?$", before):
        return True
    start = re.search(r"(\d\d?)[:h](\d\d)$", before)
    if not start or west <= timedelta(hours=2):
        return False
    # As a range, this would be how much earlier in the day it ends than it starts.
    back = timedelta(hours=int(start[1]), minutes=int(start[2])) - west
    if found[0].startswith(" "):
        return back > timedelta(0)
    # With nothing else to go by: no event is announced as lasting all night.
    return len(found["hours"]) == 2 and timedelta(0) < back <= timedelta(days=1) - _SHORTEST_NIGHT


def _date(text: _Text) -> Date | None:
    if found := text.take(rf"(?<!\d\.){_DAY}(?: of)? ?{_MONTH}{_YEAR}") or text.take(
        rf"{_MONTH} (?:the )?{_DAY}{_NO_TIME}{_YEAR}"
    ):
        year = int(found["year"]) if found["year"] else None
        return year, _MONTHS[found["month"]], int(found["day"])
    found = text.take(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})") or text.take(r"(\d\d?)/(\d\d?)()")
    if not found:
        return _day_alone(text)
    month, day = sorted((int(found[1]), int(found[2])))
    if 0 < month < day <= 12:
        raise Refusal("time-day-or-month", date=found[0])
    return int(found[3]) if found[3] else None, month, day


def _day_alone(text: _Text) -> Date | None:
    """As in `le 5 à 20h`, `vendredi 5 à 20h` or `Friday 5th 8pm`."""
    no_week = rf"(?! {_WEEKDAY}\b)"  # `2nd Tuesday` is no date
    found = text.take(rf"(\d\d?)(?:st|nd|rd|th|er){no_week}") or text.take(rf"le (\d\d?){_NO_TIME}")
    if not found and re.search(rf"\b({'|'.join(_WEEKDAYS)})\.? \d\d? at? ", text.rest):
        found = text.take(r"(\d\d?)(?= at? )")
    return (None, None, int(found[1])) if found else None


def _days_ahead(text: _Text) -> int | None:
    if found := text.take(r"(?:in|dans) (\d{1,3}) ?(?:(days?|jours?|d|j)|weeks?|semaines?)"):
        return int(found[1]) * (1 if found[2] else 7)
    return next((days for words, days in _DAYS.items() if text.take(words)), None)


def _time(clock: dict[str, str | None], hours: range | None, full_day: bool) -> time:
    """`hours` are those of the part of the day that was named, if one was."""
    hour, minute, second = (int(clock.get(unit) or 0) for unit in ("hour", "minute", "second"))
    half = clock.get("half")
    if hour > 23 or minute > 59 or second > 59:
        raise Refusal("time-no-such-hour")
    if half:
        if hour == 0 or (hour > 12 and half == "a"):
            raise Refusal("time-contradictory")
        hour = hour % 12 + 12 * (half == "p")
    elif hours and hour + 12 in hours:
        hour += 12
    elif not (hours or full_day or clock.get("h") or str(clock["hour"])[0] == "0") and hour < 12:
        raise Refusal("time-am-or-pm", hour=hour, later=hour + 12, minute=f"{minute:02}")
    if hours and hour not in hours:
        raise Refusal("time-contradictory")
    return time(hour, minute, second)
