import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from render.ink import encoding


@pytest.mark.parametrize("compress", [encoding.compress, zlib.compress])
def test_pillow_reads_back_exactly_the_pixels_and_palette(compress, monkeypatch):
    monkeypatch.setattr(encoding, "compress", compress)
    image = Image.frombytes("P", (37, 11), Random(1).randbytes(37 * 11))
    image.putpalette(Random(2).randbytes(3 * 256))
    data = encoding.encode(image)
    Image.open(BytesIO(data)).verify()
    assert Image.open(BytesIO(data)).convert("RGB").tobytes() == image.convert("RGB").tobytes()
