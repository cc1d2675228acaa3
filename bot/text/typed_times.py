"""The moment that someone means by a typed time. What could mean two is refused, with the reason.

General parsers guess: dateparser reads `demain 20h` as 44 hours from now, `5 mars 20h` as the year
2120, and `tomorrow 8` without its 8. Here every word must be understood, by `time_grammar`.
"""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta, timezone, tzinfo
from itertools import product
from zoneinfo import ZoneInfo

from bot.host.refusal import Refusal
from bot.host.timing import zones
from bot.host.timing.durations import DAY, HOUR, duration
from bot.host.timing.rhythms import Rhythm
from bot.text import time_grammar
from bot.text.time_grammar import Typed

MAX_LENGTH = 100
FURTHEST = 365 * DAY

# What has only just gone by is a slip, and does not mean the next day or the next year.
_JUST_GONE_TIME, _JUST_GONE_DATE = timedelta(seconds=HOUR), timedelta(days=31)
_WEEK = timedelta(days=7)

_LENGTHS_IN_WORDS = {
    r"half an hour|une demi[- ]heure": "30 min",
    r"a quarter of an hour|un quart d'heure": "15 min",
    r"\b(an?|one|une?)\b": "1",
    r"(?<=hour) and 1 half$|(?<=heure) et demie$|(?<=heures) et demie$": " 30 min",
}


def read(text: str, now: float, zone: str = "UTC") -> float:
    """A time within the coming year. One that names no zone of its own is in `zone`."""
    if len(text) > MAX_LENGTH or len(text := time_grammar.tidied(text)) > MAX_LENGTH:
        raise Refusal("time-unreadable")
    if stamp := re.fullmatch(r"<t:(\d{1,12})(?::\w)?>", text):
        when = float(stamp[1])
    elif (delay := _delay(text)) is not None:
        when = now + delay
    else:
        when = _moment(time_grammar.parse(text), datetime.fromtimestamp(now, ZoneInfo(zone)))
    return _within_a_year(when, now, zone)


def _within_a_year(when: float, now: float, zone: str) -> float:
    if when <= now:
        raise Refusal("time-past", zone=zone)
    if when > now + FURTHEST:
        raise Refusal("time-too-far")
    return when


def read_repeating(
    text: str, repeat: str | None, now: float, zone: str
) -> tuple[float, Rhythm | None]:
    """A start, which may say how often it comes back, as in `every Friday 8pm`."""
    if len(text) > MAX_LENGTH:
        raise Refusal("time-unreadable")
    said, week, rest = time_grammar.repetition(time_grammar.tidied(text), repeat == "monthly")
    if said and repeat not in (None, said):
        raise Refusal("repeat-contradictory")
    if not (repeat := repeat or said):
        return read(text, now, zone), None
    if not said and (rest.startswith("<t:") or _delay(rest) is not None):
        rhythm = Rhythm.starting(repeat, read(text, now, zone), zone)
    else:
        rhythm = _rhythm(time_grammar.parse(rest), repeat, week, now, zone)
    return _within_a_year(rhythm.moment(0, zone), now, zone), rhythm


def _rhythm(typed: Typed, repeat: str, week: int | None, now: float, home: str) -> Rhythm:
    offset = typed.offset and f"{datetime.fromtimestamp(now, typed.offset):%z}"
    zone, at_home = (
        str(typed.zone) if typed.zone else offset,
        datetime.fromtimestamp(now, ZoneInfo(home)),
    )
    by_weekday = typed.weekday is not None and not typed.date
    if typed.date or typed.days_ahead is not None or typed.which:
        if week is not None:
            raise Refusal("time-contradictory")
        start = _within_a_year(_moment(typed, at_home), now, home)
        return Rhythm.starting(repeat, start, home, zone, by_weekday)
    # Otherwise it is the next time that it comes round, even if that is today.
    near = _moment(replace(typed, which="this"), at_home)
    if week is not None:  # from last month, so that this month's is not missed
        earlier = Rhythm.starting("weekly", near, home, zone).moment(-5, home)
        return replace(Rhythm.starting(repeat, earlier, home, zone), week=week).from_after(
            now, home
        )
    each = Rhythm.starting("weekly" if by_weekday else "daily", near, home, zone)
    return Rhythm.starting(
        repeat, each.from_after(now, home).moment(0, home), home, zone, by_weekday
    )


def _delay(text: str) -> int | None:
    length = re.sub(r"^(in|dans|d'ici) |^\+ ?| from now$", "", text)
    if length == text:
        _require_no_time_of_day(text)
    dotted = re.fullmatch(r"(\d+) (?:jour|day)s?,? (1?\d|2[0-3])\.([0-5]\d) ?h", length)
    if found := dotted or re.fullmatch(r"(\d+) jours?,? (1?\d|2[0-3]) ?h ?(\d\d)?", length):
        raise Refusal("time-days-then-hours", days=found[1], time=f"{found[2]}h{found[3] or ''}")
    if re.search(r",\d{3}", length):  # a thousand in English, and a fraction in French
        return None
    for words, figures in _LENGTHS_IN_WORDS.items():
        length = re.sub(words, figures, length)
    return duration(length)


def _require_no_time_of_day(text: str) -> None:
    """Some lengths of time are also how a time of day is written: `20h`, `19.30h`, `1900 hrs`.

    Nothing starts in the small hours, so a bare `2h` is a delay.
    """
    found = (
        re.fullmatch(r"(?![1-6] ?h[a-z]*$)(\d\d?) ?(?:h|heures?) ?(\d\d?)?", text)
        or re.fullmatch(r"(1[3-9]|2\d) ?hrs?()", text)
        or re.fullmatch(r"([7-9]|\d\d) ?(?:h|heures?) ?(\d\d) ?(?:m|mn|mins?|minutes?)", text)
        or re.fullmatch(r"(\d\d?(?=[.,])|\d\d)[.,]?([0-5]\d) ?h[a-z]*", text)
    )
    if found and int(found[1]) < 24:
        minutes = f"{int(found[2]):02}" if found[2] else ""
        raise Refusal("time-or-delay", time=f"{int(found[1])}h{minutes}")


def _moment(typed: Typed, at_home: datetime) -> float:
    now = at_home.astimezone(typed.zone or typed.offset or at_home.tzinfo)
    if typed.days_ahead is not None and now.date() != at_home.date():
        # The zone that was named and the server's do not agree on what day it is.
        ahead = timedelta(days=typed.days_ahead)
        raise _either(typed, *sorted((now.date() + ahead, at_home.date() + ahead)))
    day = _day(typed, now.replace(tzinfo=None))
    if typed.weekday not in (None, day.weekday()):
        raise Refusal("time-wrong-weekday", date=day.isoformat())
    if abs(day.year - now.year) > 1:  # also keeps the arithmetic below within the calendar
        return float("inf") * (day.year - now.year)
    assert now.tzinfo is not None
    return _placed(datetime.combine(day, typed.time), now.tzinfo, typed.offset)


def _day(typed: Typed, now: datetime) -> date:
    today = now.date()
    if typed.date:
        return _dated(*typed.date, today)
    if typed.days_ahead is not None:
        return today + timedelta(days=typed.days_ahead)
    gone = now - datetime.combine(today, typed.time) > _JUST_GONE_TIME
    if typed.weekday is None:
        return today + timedelta(days=gone)
    coming = today + timedelta(days=(typed.weekday - today.weekday()) % 7)
    if coming == today and typed.which != "this":
        if gone or typed.which == "next":
            return today + _WEEK
        if typed.time > now.time():
            raise _either(typed, today, today + _WEEK)
    # Early in a week, "next Friday" is that week's to some, and the following week's to others.
    if typed.which == "next" and (typed.weekday > today.weekday() or (coming - today).days == 1):
        raise _either(typed, coming, coming + _WEEK)
    return coming


def _dated(year: int | None, month: int | None, day: int, today: date) -> date:
    """The first date to come that has these parts."""
    years = range(today.year - 1, today.year + 2) if year is None else [year]
    months = range(1, 13) if month is None else [month]
    for each in product(years, months):
        with suppress(ValueError):
            found = date(*each, day)
            if year or found >= (today - _JUST_GONE_DATE if month else today):
                return found
    raise Refusal("time-no-such-date")


def _either(typed: Typed, first: date, second: date) -> Refusal:
    at = f"{typed.time:%H:%M}" + (f" {typed.zone}" if typed.zone else "")
    if typed.offset:
        at += f" {zones.offset(datetime.combine(first, typed.time, typed.offset))}"
    return Refusal("time-which-day", first=f"{first} {at}", second=f"{second} {at}")


def _placed(wall: datetime, zone: tzinfo, offset: timezone | None) -> float:
    """When a zone's clocks show this. As they change for summer time, that is never, or twice."""
    first, second = wall.replace(tzinfo=zone), wall.replace(tzinfo=zone, fold=1)
    shown = f"{wall:%Y-%m-%d %H:%M}"
    if first.timestamp() > second.timestamp():
        later = datetime.fromtimestamp(first.timestamp(), zone)
        raise Refusal("time-skipped", time=shown, zone=str(zone), later=f"{later:%Y-%m-%d %H:%M}")
    if offset:
        if offset.utcoffset(None) not in (first.utcoffset(), second.utcoffset()):
            raise Refusal("time-contradictory")
        return wall.replace(tzinfo=offset).timestamp()
    if first.timestamp() < second.timestamp():
        both = [f"{shown} {zones.offset(each)}" for each in (first, second)]
        raise Refusal("time-repeated", zone=str(zone), first=both[0], second=both[1])
    return first.timestamp()
