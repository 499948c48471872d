"""One face of the cube, as a picture for a button."""

from io import BytesIO

from renderer.colours import INK, RED, WHITE
from renderer.pen import Pen
from renderer.scene import Symbol
from renderer.symbols import paint_symbol

_SIZE = 128


def draw_emoji(symbol: Symbol) -> bytes:
    """A PNG. It has its own white ground, so it shows on any button in any theme."""
    pen = Pen.blank(_SIZE, _SIZE)
    pen.box(_SIZE, _SIZE, 22, WHITE)
    paint_symbol(pen.at(0, 3.5), symbol, RED if symbol is Symbol.STAR else INK)
    pen.finish().save(png := BytesIO(), "PNG")
    return png.getvalue()
