"""Writes a GIF one frame at a time. Pillow's `save_all` would keep every frame in memory, whole."""

from collections.abc import Iterable
from io import BytesIO
from typing import NamedTuple

from PIL import GifImagePlugin, Image, ImageChops

_UNCHANGED = 255
"""The transparent index, well past the end of the shared palette."""
_LEAVE_IN_PLACE = 1
_FOREVER = 0
_TRAILER = b";"


class Frame(NamedTuple):
    image: Image.Image
    milliseconds: int


def encode_gif(frames: Iterable[Frame]) -> bytes:
    """A loop of one or more frames, all of one size and in the shared palette."""
    gif = BytesIO()
    shown = None
    for image, milliseconds in frames:
        if shown is None:
            gif.writelines(_header(image))
            gif.writelines(
                GifImagePlugin.getdata(image, duration=milliseconds, disposal=_LEAVE_IN_PLACE)
            )
        else:
            gif.writelines(_change(shown, image, milliseconds))
        shown = image
    gif.write(_TRAILER)
    return gif.getvalue()


def _header(image: Image.Image) -> list[bytes]:
    # The colour table has to reach as far as the transparent index.
    padded = image.copy()
    padded.putpalette(bytes(image.getpalette() or ()).ljust(3 * (_UNCHANGED + 1), b"\0"))
    header, _ = GifImagePlugin.getheader(padded, info={"loop": _FOREVER})
    return header


def _change(shown: Image.Image, image: Image.Image, milliseconds: int) -> list[bytes]:
    """A frame that holds only the pixels in which `image` differs from what is `shown`."""
    difference = ImageChops.subtract_modulo(image, shown)
    # A frame cannot be empty, so where nothing changes one clear pixel carries the delay.
    box = difference.getbbox() or (0, 0, 1, 1)
    patch = image.crop(box)
    patch.paste(_UNCHANGED, mask=difference.crop(box).point([255] + [0] * 255, "1"))
    return GifImagePlugin.getdata(
        patch, box[:2], duration=milliseconds, disposal=_LEAVE_IN_PLACE, transparency=_UNCHANGED
    )
