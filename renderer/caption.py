"""The band under a replay: who played, and how it ended."""

import unicodedata

from PIL import Image

from renderer import layout
from renderer.colours import FRAME, LIGHT_SQUARE, LIVERIES, Colour
from renderer.pen import Pen
from renderer.scene import Caption, Team
from renderer.sprite import Sprite, blank_canvas

_LINE = 46
_LARGEST_TEXT = 36
_MARGIN = 12


def can_write(text: str) -> bool:
    """The font has no letters beyond ASCII, though an accent can be left off."""
    bare = without_accents(text)
    return bool(bare.strip()) and bare.isascii() and bare.isprintable()


def canvas_with(caption: Caption) -> Image.Image:
    """Blank where the board goes."""
    canvas = blank_canvas(layout.WIDTH, layout.HEIGHT + 2 * _LINE + _MARGIN // 2, FRAME)
    half, top = layout.WIDTH // 2, layout.HEIGHT + _LINE // 2
    for team, middle in zip(Team, (half // 2, half * 3 // 2), strict=True):
        _line(caption.names[team], half, LIVERIES[team].bright).paste(canvas, middle + top * 1j)
    _line(caption.result, layout.WIDTH, LIGHT_SQUARE).paste(canvas, half + (top + _LINE) * 1j)
    return canvas


def _line(text: str, width: int, colour: Colour) -> Sprite:
    pen, bare = Pen.blank(width, _LINE), without_accents(text)
    size = min(
        _LARGEST_TEXT, _LARGEST_TEXT * (width - 2 * _MARGIN) / pen.width_of(bare, _LARGEST_TEXT)
    )
    pen.text(bare, size, colour)
    return Sprite.of(pen, FRAME)


def without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
