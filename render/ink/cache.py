"""One store for all ready-made pixels, bounded in bytes, that forgets the least recently used."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from sys import getsizeof
from threading import Lock
from typing import Any, TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_ENTRY_BYTES = 400  # a key, and its place in the dictionary


class Cache:
    """A decorator. All the functions that it wraps share its budget."""

    def __init__(self, budget: int) -> None:
        self._room = budget
        self._entries: OrderedDict[Hashable, Any] = OrderedDict()
        self._lock = Lock()

    def __call__(self, make: Callable[[*Arguments], Result]) -> Callable[[*Arguments], Result]:
        @wraps(make)
        def fetch(*arguments: *Arguments) -> Result:
            key = make, arguments
            with self._lock:
                found: Result | None = self._entries.get(key)
                if found is not None:
                    self._entries.move_to_end(key)
                    return found
            # Outside the lock: two threads may make the same thing, but neither waits.
            made = make(*arguments)
            self._keep(key, made)
            return made

        return fetch

    def _keep(self, key: Hashable, value: object) -> None:
        with self._lock:
            if key in self._entries:
                return
            self._entries[key] = value
            self._room -= getsizeof(value) + _ENTRY_BYTES
            while self._room < 0:
                _, oldest = self._entries.popitem(last=False)
                self._room += getsizeof(oldest) + _ENTRY_BYTES


cached = Cache(budget=32_000_000)
