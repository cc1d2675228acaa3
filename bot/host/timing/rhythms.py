"""Dates that come back. They keep their hour by the local clock, whatever summer time does."""

from calendar import monthrange
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, tzinfo
from itertools import count
from zoneinfo import ZoneInfo

from bot.host.timing.durations import DAY

REPEATS = {"daily": 1, "weekly": 7, "fortnightly": 14, "monthly": 31}  # in days, at the most


def _zone(name: str) -> tzinfo | None:
    return datetime.strptime(name, "%z").tzinfo if name[0] in "+-" else ZoneInfo(name)


@dataclass(frozen=True)
class Rhythm:
    repeat: str
    first: str  # by the local clock, in ISO form
    zone: str | None = None  # a name, or an offset as in +0530. By default, the server's
    week: int | None = None  # for monthly by weekday: 0 for the first Friday, and 4 for the last

    @classmethod
    def starting(
        cls, repeat: str, start: float, home: str, zone: str | None = None, by_weekday: bool = False
    ) -> "Rhythm":
        local = datetime.fromtimestamp(start, _zone(zone or home)).replace(tzinfo=None)
        week = (local.day - 1) // 7 if by_weekday else None
        return cls(repeat, local.isoformat(timespec="seconds"), zone, week)

    def from_after(self, moment: float, home: str) -> "Rhythm":
        """The same, with its first date the next to come."""
        return replace(self, first=self._local(self.slot_after(moment, home)).isoformat())

    @property
    def period(self) -> int:
        return REPEATS[self.repeat] * DAY

    def moment(self, slot: int, home: str) -> float:
        """Slots count from 0. An hour that the clocks skip comes an hour later."""
        return self._local(slot).replace(tzinfo=_zone(self.zone or home)).timestamp()

    def slot_after(self, moment: float, home: str) -> int:
        earliest = max(0, int((moment - self.moment(0, home)) // self.period))
        return next(slot for slot in count(earliest) if self.moment(slot, home) > moment)

    def _local(self, slot: int) -> datetime:
        first = datetime.fromisoformat(self.first)
        if self.repeat != "monthly":
            return first + timedelta(days=slot * REPEATS[self.repeat])
        year, month = divmod(12 * first.year + first.month - 1 + slot, 12)
        opening, length = monthrange(year, month + 1)
        days, index = range(1, length + 1), first.day - 1
        if self.week is not None:
            days, index = days[(first.weekday() - opening) % 7 :: 7], self.week
        # A month that has no 31st, or no fifth Friday, takes its last.
        return first.replace(year=year, month=month + 1, day=days[min(index, len(days) - 1)])
