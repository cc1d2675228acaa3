"""The time, from a wall clock that someone may set back."""

from collections.abc import Callable


class MonotonicClock:
    """Never goes back by itself. When the wall clock does, it carries on, `ahead` of it."""

    def __init__(self, wall: Callable[[], float]) -> None:
        self._wall, self._last = wall, wall()
        self.ahead = 0.0

    def __call__(self) -> float:
        if (now := self._wall() + self.ahead) < self._last:
            self.ahead += self._last - now
        else:
            self._last = now
        return self._last

    def pass_by(self, moment: float) -> None:
        """It is known to be at least this late."""
        self.ahead = max(self.ahead, moment - self._wall())

    def set_back(self, seconds: float) -> None:
        self.ahead -= seconds
        self._last -= seconds
