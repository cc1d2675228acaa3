"""How long a search may go on."""

from collections.abc import Callable
from math import inf
from time import perf_counter

Clock = Callable[[], float]

_POSITIONS_PER_GLANCE = 16  # reading the clock at every position would slow the search


class Spent(Exception):
    """The budget has run out."""


class Budget:
    """Seconds from now, a number of positions, or both. Positions alone are repeatable."""

    def __init__(
        self, seconds: float = inf, positions: float = inf, clock: Clock = perf_counter
    ) -> None:
        self._clock, self._deadline = clock, clock() + seconds
        self._allowed, self.used = positions, 0

    def is_spent(self) -> bool:
        return self.used >= self._allowed or self._clock() >= self._deadline

    def charge(self) -> None:
        """Count one position, and raise `Spent` soon after the budget runs out."""
        self.used += 1
        if not self.used % _POSITIONS_PER_GLANCE and self.is_spent():
            raise Spent
