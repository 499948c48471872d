"""Palette images as PNG. Pillow's own encoder takes six times as long, for a larger file."""

import struct
from binascii import crc32
from collections.abc import Callable
from typing import cast

from PIL import Image

try:
    from isal.isal_zlib import compress
except ImportError:  # It is installed only on the processors that it has wheels for.
    from zlib import compress

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BITS, _PALETTE = 8, 3
_LEVEL = 2


def encode_png(image: Image.Image) -> bytes:
    return Background(image).png_with(lambda _: None)


class Background:
    """An image held as a PNG's rows. Drawing straight on a copy of those saves copying twice."""

    def __init__(self, image: Image.Image) -> None:
        self._size, self._row_length = image.size, image.width + 1
        # A row begins with its filter, 0 for none. Pillow can put that byte only at a row's
        # end, so each row's serves the next, and the last is left out of the PNG.
        self._rows = b"\0" + image.tobytes("raw", "P", self._row_length)
        header = _chunk(b"IHDR", struct.pack(">IIBBxxx", *image.size, _EIGHT_BITS, _PALETTE))
        self._start = _SIGNATURE + header + _chunk(b"PLTE", bytes(image.getpalette() or ()))

    def png_with(self, paste: Callable[[Image.Image], None]) -> bytes:
        """`paste` adds images in the same palette, to this one PNG alone."""
        rows = memoryview(bytearray(self._rows))
        pixels = cast("bytearray", rows[1:])  # Pillow takes any buffer, whatever its hints say.
        canvas = Image.frombuffer("P", self._size, pixels, "raw", "P", self._row_length, 1)
        # Pillow marks a borrowed buffer read-only, and would then draw on a copy.
        canvas.readonly = False
        paste(canvas)
        return self._start + _chunk(b"IDAT", compress(rows[:-1], _LEVEL)) + _chunk(b"IEND", b"")


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", crc32(kind + data))
