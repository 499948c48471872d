"""A tournament as a picture: a table of results, or a bracket."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from renderer.colours import FRAME, GREEN, LIGHT_SQUARE, LIVERIES, MUTED, PANEL, RED, WHITE, Colour
from renderer.palette import to_palette
from renderer.png import encode_png
from renderer.scene import Team

# As wide as a board, so that a phone shows its text at about 14 px.
_WIDTH = 828
_ROW = 52
_TEXT = 34
_MARGIN = 12
_WIDEST_CELL, _NARROWEST_NAMES = 64, 250
_RANKS, _POINTS = 64, 92
_GOLD = LIVERIES[Team.GOLD].bright
_CELL_COLOURS = {"1": GREEN, "0": RED, "-": RED}
_font = lru_cache(maxsize=16)(ImageFont.load_default)


class TableRow(NamedTuple):
    rank: int
    name: str
    results: Sequence[str | None]
    points: float


def draw_table(headings: Sequence[str], rows: Sequence[TableRow]) -> bytes:
    """A column for each heading, in which a result is one character, such as 1, or None."""
    image, draw = _sheet(len(rows) + 1)
    room = _WIDTH - _RANKS - _POINTS
    cell = min(_WIDEST_CELL, (room - _NARROWEST_NAMES) // max(1, len(headings)))
    left, size = _RANKS + room - cell * len(headings), min(_TEXT, cell - 4)
    for column, heading in enumerate(headings):
        _write(
            draw, (left + (column + 0.5) * cell, _ROW / 2), heading, LIGHT_SQUARE, size * 0.85, "mm"
        )
    for line, (rank, name, results, points) in enumerate(rows, 1):
        top, middle, ink = line * _ROW, (line + 0.5) * _ROW, _GOLD if rank == 1 else WHITE
        draw.rectangle((0, top + 2, _WIDTH, top + _ROW - 2), PANEL)
        _write(draw, (_RANKS - _MARGIN, middle), str(rank), ink, _TEXT, "rm")
        _write(draw, (_RANKS, middle), _fitted(name, left - _RANKS - 6, _TEXT), ink, _TEXT, "lm")
        _write(draw, (_WIDTH - _MARGIN, middle), f"{points:g}", ink, _TEXT, "rm")
        for column, mark in enumerate(results):
            if mark:
                colour, x = _CELL_COLOURS.get(mark, MUTED), left + column * cell
                draw.rectangle((x + 1, top + 6, x + cell - 2, top + _ROW - 6), colour)
                _write(draw, (x + cell / 2, middle), mark, WHITE, size, "mm")
    return encode_png(to_palette(image))


def draw_bracket(rounds: Sequence[Sequence[str]]) -> bytes:
    """Each round has half the names of the one before. A place that nobody fills is empty."""
    image, draw = _sheet(len(rounds[0]))
    # A winner's line lies between those that it came from, so the columns can overlap.
    step = (_WIDTH - _NARROWEST_NAMES - _MARGIN) // max(1, len(rounds) - 1)
    size = _TEXT if step >= _NARROWEST_NAMES else _TEXT - 6
    for column, names in enumerate(rounds):
        is_last, left, gap = column == len(rounds) - 1, _MARGIN + column * step, _ROW * 2**column
        right = _WIDTH - _MARGIN if is_last else left + step
        for place, name in enumerate(names):
            y = (place + 0.5) * gap + _ROW / 2 - 6
            draw.line((left, y, right, y), MUTED, 3)
            if place % 2:
                draw.line((right, y - gap, right, y), MUTED, 3)
            shown = _fitted(name, right - left - 12, size)
            _write(draw, (left + 6, y - 8), shown, _GOLD if is_last else WHITE, size, "ls")
    return encode_png(to_palette(image))


def _sheet(rows: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGB", (_WIDTH, rows * _ROW + _MARGIN), FRAME)
    return image, ImageDraw.Draw(image)


def _write(
    draw: ImageDraw.ImageDraw,
    at: tuple[float, float],
    text: str,
    ink: Colour,
    size: float,
    anchor: str,
) -> None:
    mask, left, top = _text_mask(text, size, anchor)
    draw.bitmap((round(at[0]) + left, round(at[1]) + top), mask, ink)


@lru_cache(maxsize=128)
def _text_mask(text: str, size: float, anchor: str) -> tuple[Image.Image, int, int]:
    """The text's shape, and how far its top left corner is from the anchor."""
    left, top, right, bottom = map(round, _font(size).getbbox(text, anchor=anchor))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, _font(size), anchor)
    return mask, left, top


def _fitted(name: str, width: float, size: float) -> str:
    font, shown, kept = _font(size), name, len(name)
    while font.getlength(shown) > width:
        kept -= 1
        shown = f"{name[:kept]}.."
    return shown
