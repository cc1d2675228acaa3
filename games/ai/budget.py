"""How long a search may go on."""

from collections.abc import Callable
from math import inf
from time import perf_counter

Clock = Callable[[], float]


class Budget:
    """Seconds from now, a number of positions, or both. Positions alone are repeatable.

    In Tritium, whose search judges a position by playing it out, a position is a playout.
    """

    def __init__(
        self, seconds: float = inf, positions: float = inf, clock: Clock = perf_counter
    ) -> None:
        self._clock, self._deadline = clock, clock() + seconds
        self._allowed, self.used = positions, 0

    def is_spent(self) -> bool:
        return self.used >= self._allowed or self._clock() >= self._deadline

    def batch(self, most: int) -> int:
        """How many positions to search before the next look at the clock."""
        return int(max(1, min(most, self._allowed - self.used)))
