"""A moment in words, to show how a typed time was read."""

from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_date

from bot.host.timing import zones
from bot.locales import Words


def spelled(say: Words, moment: float, zone: str) -> str:
    """Such as "Friday 5 March 2027, 19:00 (Europe/Paris, UTC+1)". It can be typed back."""
    local = datetime.fromtimestamp(moment, ZoneInfo(zone))
    return say(
        "time-spelled",
        weekday=format_date(local, "EEEE", say.language),
        day=local.day,
        month=format_date(local, "MMMM", say.language),
        year=str(local.year),
        hour=f"{local:%H}",
        minute=f"{local:%M}",
        zone=zone if zone == zones.UTC else f"{zone}, {zones.offset(local)}",
    )
