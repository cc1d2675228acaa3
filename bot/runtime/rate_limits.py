"""Slows down one person who hammers the bot, without touching anyone else."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from math import ceil

from bot.host.refusal import Refusal
from bot.host.timing.monotonic_clock import MonotonicClock


@dataclass(frozen=True)
class Allowance:
    """So many uses at once, and then one every `seconds`."""

    name: str
    burst: int
    seconds: float


COMMANDS = Allowance("commands", burst=20, seconds=1.5)
TAPS = Allowance("taps", burst=60, seconds=0.3)  # quicker than anyone picks or pages
HINTS = Allowance("hints", burst=5, seconds=5)
ANALYSES = Allowance("analyses", burst=40, seconds=0.5)
HEAVY = Allowance("heavy", burst=3, seconds=30)  # GIFs, reviews, uploads and exports

_TIDY_ABOVE = 10_000


class RateLimits:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = MonotonicClock(now)
        self._paid_until: dict[tuple[Hashable, Allowance], float] = {}

    def spend(self, user_id: Hashable, allowance: Allowance) -> None:
        """Someone who is not signed in goes by their address."""
        now, key = self._now(), (user_id, allowance)
        paid_until = max(now, self._paid_until.get(key, now)) + allowance.seconds
        if (wait := paid_until - now - allowance.burst * allowance.seconds) > 1e-3:
            raise Refusal("slow-down", seconds=ceil(wait))
        self._paid_until[key] = paid_until
        if len(self._paid_until) > _TIDY_ABOVE:
            self._paid_until = {
                key: until for key, until in self._paid_until.items() if until > now
            }
