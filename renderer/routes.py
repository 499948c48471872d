"""A route: the arrows of its moves, and on each landing its number and the face that comes up."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from renderer.colours import INK, LIVERIES, RED, WHITE
from renderer.layout import CELL, centre
from renderer.pen import Pen
from renderer.scene import Landing, Symbol, Team
from renderer.sprite import Sprite
from renderer.symbols import paint_symbol

_WIDTH, _HEIGHT = CELL - 2, 60


def paste_landings(canvas: Image.Image, route: Sequence[Landing]) -> None:
    """Landings on one cell are stacked, and one on the route's start leaves its tile in view."""
    for cell in {landing.cell for landing in route}:
        here = [(number, each) for number, each in enumerate(route, 1) if each.cell == cell]
        is_start = cell == route[0].trail.cells[0]
        for row, (number, landing) in enumerate(here):
            drop = row + 0.8 if is_start else row - (len(here) - 1) / 2
            label = _label(landing.trail.team, number, landing.symbol)
            label.paste(canvas, centre(cell) + drop * _HEIGHT * 1j)


@lru_cache(maxsize=64)
def _label(team: Team, number: int, symbol: Symbol) -> Sprite:
    livery, pen = LIVERIES[team], Pen.blank(_WIDTH, _HEIGHT)
    pen.box(_WIDTH, _HEIGHT, 16, livery.outline)
    pen.at(22).box(60, _HEIGHT - 6, 13, WHITE)
    pen.at(-31 - 1j).text(str(number), 52 if number < 10 else 36, WHITE)
    paint_symbol(pen.at(22, 1.55), symbol, RED if symbol is Symbol.STAR else INK)
    return Sprite.of(pen)
