"""Palette images as PNG. Pillow's own encoder takes six times as long, for a larger file."""

import struct
from binascii import crc32

from PIL import Image

try:
    from isal.isal_zlib import compress
except ImportError:  # It is installed only on the processors that it has wheels for.
    from zlib import compress

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BITS, _PALETTE = 8, 3
_LEVEL = 2


def encode_png(image: Image.Image) -> bytes:
    # A row begins with its filter, 0 for none. Pillow can put that byte only at the end of each.
    padded = image.tobytes("raw", "P", image.width + 1)
    chunks = {
        b"IHDR": struct.pack(">IIBBxxx", *image.size, _EIGHT_BITS, _PALETTE),
        b"PLTE": bytes(image.getpalette() or ()),
        b"IDAT": compress(b"\0" + memoryview(padded)[:-1], _LEVEL),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", crc32(kind + data))
