"""Pixels as a PNG file.

Pillow spends two thirds of a board's time compressing it. ISA-L is six times quicker at the same
size, and a palette PNG is only four chunks around the compressed rows, so boards are packed here.
"""

import struct
from io import BytesIO

from PIL import Image

try:
    from isal.isal_zlib import compress, crc32
except ImportError:  # it is installed only where it has wheels
    from zlib import compress, crc32

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_LEVEL = 2
_BIT_DEPTH, _INDEXED = 8, 3


def encode(image: Image.Image) -> bytes:
    if image.mode != "P":
        file = BytesIO()
        image.save(file, "PNG", compress_level=_LEVEL)
        return file.getvalue()
    # Each row starts with its filter type, 0. Padding puts that byte at the end of the row before.
    rows = b"\0" + image.tobytes("raw", "P", image.width + 1)[:-1]
    chunks = {
        b"IHDR": struct.pack(">IIBB3x", *image.size, _BIT_DEPTH, _INDEXED),
        b"PLTE": bytes(image.getpalette() or ()),
        b"IDAT": compress(rows, _LEVEL),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", crc32(name + data))
        for name, data in chunks.items()
    )
