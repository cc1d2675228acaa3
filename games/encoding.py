"""Bytes as an editor saved them, turned into text."""

from charset_normalizer import from_bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode(data: bytes) -> str:
    """Raises UnicodeError if the bytes are in none of the encodings that we read."""
    # Notation looks like noise to the detector. So it may reject nothing as too messy, and judges
    # only the opening bytes: given more, it reads a Cyrillic name in UTF-8 as Windows-1252.
    best = from_bytes(data, steps=1, chunk_size=16, threshold=1.0, cp_isolation=_ENCODINGS).best()
    if best is None:
        raise UnicodeError("not UTF-8, UTF-16, UTF-32 or Windows-1252")
    return str(best)
