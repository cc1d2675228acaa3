"""The audit of what the bot sends during a ban, and after a global 429."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil, log2

PER_PRESS = 3  # requests: an answer, a deferral and an apology


@dataclass(frozen=True)
class Ban:
    seconds: float
    requests: list[tuple[str, str]]  # those sent once the bot had had time to learn of it
    starts: int = 0  # a new process must ask before it can know

    @property
    def allowed(self) -> int:
        """Probes whose pauses double."""
        return 1 + ceil(log2(max(2, self.seconds))) + self.starts

    @property
    def unprompted(self) -> int:
        """The requests that no press accounts for."""
        by_press = Counter(_press_of(path) for _, path in self.requests)
        return by_press.pop(None, 0) + sum(max(0, n - PER_PRESS) for n in by_press.values())


def _press_of(path: str) -> str | None:
    """The token of the interaction that a request belongs to."""
    parts = path.split("/")
    return parts[2] if parts[0] in ("interactions", "webhooks") else None


def silenced(requests: Sequence[tuple[str, str]], limited_at: Iterable[int]) -> Iterator[str]:
    """`limited_at` is how many requests there had been as each global 429 was met."""
    for count in limited_at:
        if all(_press_of(path) for _, path in requests[count:]):
            yield f"nothing but answers to presses after request {count} of {len(requests)}"


def hammered(bans: Iterable[Ban]) -> Iterator[str]:
    for ban in bans:
        if ban.unprompted > ban.allowed:
            yield f"{ban.unprompted} in a ban of {ban.seconds:.1f} s, which allows {ban.allowed}"
