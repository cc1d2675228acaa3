"""Time zones, by their IANA names or their cities."""

import re
from collections import defaultdict
from datetime import datetime
from functools import cache
from importlib.resources import files

from babel import Locale

from bot.host.refusal import Refusal
from bot.locales import LANGUAGES
from games.notation import plain

UTC = "UTC"
MAX_LENGTH = 60

_REGIONS = "Africa America Antarctica Arctic Asia Atlantic Australia Europe Indian Pacific"
# IANA has these, but without the summer time that whoever types them expects.
_MISLEADING = ("EST", "MST")


def named(text: str) -> str:
    """The IANA name for a name in any case, or for a city that only one zone has."""
    if name := find(text):
        return name
    raise Refusal("bad-timezone")


def find(text: str) -> str | None:
    key = _key(text)
    if key in ("utc", "gmt"):
        return UTC
    found = _cities().get(key, set())
    found = found & set(_current()) or found  # not the older names of the same place
    return next(iter(found)) if len(found) == 1 else _names().get(key)


def suggested(typed: str) -> list[str]:
    """The zones that someone may be typing, the likeliest first."""
    key = _key(typed)
    cities = [
        name
        for city, names in _cities().items()
        if key and city.startswith(key)
        for name in sorted(names & set(_current()) or names)
    ]
    others = [name for name in (UTC, *_current()) if key in _key(name)]
    return list(dict.fromkeys(filter(None, [find(typed), *cities, *others])))


def offset(moment: datetime) -> str:
    """Such as `UTC+1` or `UTC-3:30`."""
    digits = f"{moment:%z}"
    hours, minutes = int(digits[1:3]), digits[3:5]
    return f"UTC{digits[0]}{hours}" + ("" if minutes == "00" else f":{minutes}")


def _key(text: str) -> str:
    return re.sub(r"[\s_.'’]|-(?!\d)", "", plain(text[: MAX_LENGTH + 1]))


def _lines(path: str) -> list[str]:
    # Read from the package, since the system's list differs between machines, and Windows has none.
    return files("tzdata").joinpath(path).read_text(encoding="utf-8").splitlines()


@cache
def _names() -> dict[str, str]:
    return {_key(name): name for name in _lines("zones") if name not in (*_MISLEADING, "Factory")}


@cache
def _current() -> list[str]:
    rows = (line.split("\t") for line in _lines("zoneinfo/zone.tab") if not line.startswith("#"))
    return sorted(row[2] for row in rows)


@cache
def _cities() -> dict[str, set[str]]:
    """The zones of each city, as it is spelt in any of the bot's languages."""
    found = defaultdict(set)
    translations = [Locale.parse(language).time_zones for language in LANGUAGES]
    for name in _names().values():
        if name.partition("/")[0] in _REGIONS.split():
            translated = (each.get(name, {}).get("city") for each in translations)
            for city in filter(None, (name.rpartition("/")[2], *translated)):
                found[_key(city)].add(name)
    return dict(sorted(found.items()))
