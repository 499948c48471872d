"""Reads a board picture the way a player does: from its pixels."""

from functools import cache, lru_cache
from io import BytesIO
from statistics import correlation

from PIL import Image, ImageStat

from renderer import Cell, Symbol, Team, Tile
from renderer.colours import LIVERIES, WHITE, Colour
from renderer.layout import centre
from renderer.pen import Pen
from renderer.symbols import paint_symbol

# Written out, not imported, so that swapping two places in the renderer is noticed.
PLACES = {"middle": 0, "up": -37j, "right": 37, "down": 37j, "left": -37}
FACE = 32


@lru_cache(maxsize=4)
def decode(png: bytes) -> Image.Image:
    return Image.open(BytesIO(png)).convert("RGB")


def patch(image: Image.Image, middle: complex, width: int, height: int = 0) -> Image.Image:
    height = height or width
    left, top = round(middle.real - width / 2), round(middle.imag - height / 2)
    return image.crop((left, top, left + width, top + height))


def lightness(image: Image.Image) -> float:
    """The median, so that symbols do not count against their ground."""
    return ImageStat.Stat(image.convert("L")).median[0]


def share(image: Image.Image, colour: Colour) -> float:
    """How much of the image is that colour, from 0 to 1."""
    area = image.width * image.height
    return sum(count for count, found in image.getcolors(area) if found == colour) / area


@cache
def bare_symbol(symbol: Symbol) -> Image.Image:
    pen = Pen.blank(FACE, FACE)
    paint_symbol(pen, symbol, WHITE)
    return pen.finish().getchannel("A")


def likeness(face: Image.Image, symbol: Symbol) -> float:
    """From 0 to 1, by shape alone: dark on light counts the same as light on dark."""
    grey = face.convert("L").tobytes()
    if len(set(grey)) == 1:
        return 0
    shape = bare_symbol(symbol).resize(face.size, Image.Resampling.LANCZOS)
    return abs(correlation(grey, shape.tobytes()))


def read_symbol(face: Image.Image, at_least: float = 0.9) -> Symbol | None:
    scores = {symbol: likeness(face, symbol) for symbol in Symbol}
    best = max(scores, key=scores.get)
    return best if scores[best] >= at_least else None


def read_tile(png: bytes, cell: Cell) -> Tile | None:
    """The tile on a cell, or None unless its team and all five symbols are plain to see."""
    image = decode(png)
    whole = patch(image, centre(cell), 100)
    teams = [team for team in Team if share(whole, LIVERIES[team].body) > 0.15]
    if len(teams) != 1:
        return None
    symbols = {
        place: read_symbol(patch(image, centre(cell) + offset, FACE))
        for place, offset in PLACES.items()
    }
    return None if None in symbols.values() else Tile(teams[0], **symbols)
