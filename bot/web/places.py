"""Places for open boards, in fair shares."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress

from bot.host.refusal import Refusal


class Places:
    """When all are taken, a newcomer gets the newest place of whoever has the most."""

    def __init__(self, limits: Callable[[], tuple[int, int]], refusal: str) -> None:
        """`limits` gives how many places there are, and how many one owner may have."""
        self._limits, self._refusal = limits, refusal
        self._held: dict[Hashable, list[Callable[[], None]]] = {}  # by owner: how to end each

    def __contains__(self, owner: Hashable) -> bool:
        return owner in self._held

    def require_one(self, owner: Hashable) -> list[Callable[[], None]] | None:
        """Returns the places of whoever would have to give one up."""
        own, (most, most_each) = len(self._held.get(owner, ())), self._limits()
        if own >= most_each:
            raise Refusal("too-many-pages")
        if sum(map(len, self._held.values())) < most:
            return None
        if len(largest := max(self._held.values(), key=len)) <= own + 1:
            raise Refusal(self._refusal)
        return largest

    @contextmanager
    def taken(self, owner: Hashable, end: Callable[[], None]) -> Iterator[None]:
        if largest := self.require_one(owner):
            largest.pop()()
        self._held.setdefault(owner, []).append(end)
        try:
            yield
        finally:
            with suppress(KeyError, ValueError):  # it was given to someone else
                self._held[owner].remove(end)
                if not self._held[owner]:
                    del self._held[owner]
