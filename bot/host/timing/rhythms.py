"""Dates that come back. They keep their hour by the local clock, whatever summer time does."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from bot.host.timing.durations import DAY

REPEATS = {"daily": 1, "weekly": 7, "fortnightly": 14, "monthly": 31}  # in days, at the most


@dataclass(frozen=True)
class Rhythm:
    repeat: str
    first: str  # by the local clock, in ISO form
    zone: str | None = None  # by default, whichever the server has
    by_weekday: bool = False  # monthly as on its second Friday, and not as on its 12th

    @classmethod
    def starting(
        cls, repeat: str, start: float, home: str, zone: str | None = None, by_weekday: bool = False
    ) -> "Rhythm":
        local = datetime.fromtimestamp(start, ZoneInfo(zone or home)).replace(tzinfo=None)
        return cls(repeat, local.isoformat(timespec="seconds"), zone, by_weekday)

    @property
    def period(self) -> int:
        return REPEATS[self.repeat] * DAY

    def moment(self, slot: int, home: str) -> float:
        """Slots count from 0. An hour that the clocks skip comes an hour later."""
        return self._local(slot).replace(tzinfo=ZoneInfo(self.zone or home)).timestamp()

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
        if self.by_weekday:
            days, index = days[(first.weekday() - opening) % 7 :: 7], index // 7
        # A month that has no 31st, or no fifth Friday, takes its last.
        return first.replace(year=year, month=month + 1, day=days[min(index, len(days) - 1)])
