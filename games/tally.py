"""An immutable count of positions seen, for repetition rules."""

from dataclasses import dataclass
from zlib import crc32

_BUCKETS = 128


@dataclass(frozen=True)
class Tally:
    """Adding copies one small bucket and shares the rest, so late moves cost what early ones do."""

    buckets: tuple[tuple[bytes, ...], ...] = ((),) * _BUCKETS

    def count(self, key: bytes) -> int:
        return self.buckets[crc32(key) % _BUCKETS].count(key)

    def adding(self, key: bytes) -> "Tally":
        buckets = list(self.buckets)
        buckets[crc32(key) % _BUCKETS] += (key,)
        return Tally(tuple(buckets))
