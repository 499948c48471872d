import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from renderer import png
from renderer.palette import to_palette


@pytest.mark.parametrize("compress", [png.compress, zlib.compress], ids=["installed", "zlib"])
@pytest.mark.parametrize("size", [(1, 1), (3, 2), (828, 934)], ids=str)
def test_pillow_reads_back_every_pixel(monkeypatch, compress, size):
    monkeypatch.setattr(png, "compress", compress)
    noise = Random(1).randbytes(3 * size[0] * size[1])
    image = to_palette(Image.frombytes("RGB", size, noise))
    encoded = png.encode_png(image)
    Image.open(BytesIO(encoded)).verify()
    assert Image.open(BytesIO(encoded)).convert("RGB").tobytes() == image.convert("RGB").tobytes()
