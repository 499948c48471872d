"""The picture that goes with the rules: how to read a block, then a panel for each symbol."""

from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from renderer.colours import (
    FRAME,
    GREEN,
    GROUT,
    INK,
    LIGHT_SQUARE,
    LIVERIES,
    MINT,
    PANEL,
    RED,
    WHITE,
)
from renderer.layout import CELL, WIDTH
from renderer.pen import Pen, Point
from renderer.png import encode_png
from renderer.scene import Symbol, Team, Tile
from renderer.sprite import Sprite, blank_canvas
from renderer.squares import paint_goal, paint_square, square_colour
from renderer.symbols import paint_symbol
from renderer.tiles import PLACES, paint_tile
from renderer.trails import hop_dots, paint_head, paint_tip

STOP, CROSS, X = Symbol.STOP, Symbol.CROSS, Symbol.X
SLIDER, HOOPS, STAR = Symbol.SLIDER, Symbol.HOOPS, Symbol.STAR

BEFORE_TIP = Tile(Team.GOLD, middle=X, up=STOP, right=HOOPS, down=STAR, left=SLIDER)
AFTER_TIP = Tile(Team.GOLD, middle=HOOPS, up=STOP, right=CROSS, down=STAR, left=X)
ABOUT_TO_SCORE = Tile(Team.GOLD, middle=SLIDER, up=X, right=STAR, down=CROSS, left=STOP)

_GOLD = LIVERIES[Team.GOLD]
_GAP = 12
_LESSON_HEIGHT = 232
_PANEL_WIDTH = (WIDTH - 4 * _GAP) // 3
_PANEL_HEIGHT = 344
_MINI_BOARD = 236


class _Hops(NamedTuple):
    """A mini board. Points are in cells from its middle; paths begin at the block."""

    side: int
    block: Point = 0
    paths: tuple[tuple[Point, ...], ...] = ()
    obstacles: tuple[Point, ...] = ()


_HOPS = {
    STOP: _Hops(3),
    CROSS: _Hops(3, paths=((1,), (-1,), (1j,), (-1j,))),
    X: _Hops(3, paths=((1 + 1j,), (1 - 1j,), (-1 + 1j,), (-1 - 1j,))),
    SLIDER: _Hops(5, -1 + 1j, ((2 + 1j,), (-1 - 1j,), (-2 + 1j,), (-1 + 2j,)), (-1 - 2j,)),
    HOOPS: _Hops(3, -1 + 1j, ((1j, 0, 1),)),
}


@lru_cache(maxsize=1)
def draw_guide() -> bytes:
    """The guide as a PNG. Panels 1 to 6 are Stop, Cross, X, Slider, Hoops and Star."""
    top = _LESSON_HEIGHT + 2 * _GAP
    canvas = blank_canvas(WIDTH, top + 2 * (_PANEL_HEIGHT + _GAP), FRAME)
    _lesson().paste(canvas, complex(WIDTH, top) / 2)
    for index, symbol in enumerate((STOP, CROSS, X, SLIDER, HOOPS, STAR)):
        row, column = divmod(index, 3)
        x = WIDTH / 2 + (column - 1) * (_PANEL_WIDTH + _GAP)
        y = top + row * (_PANEL_HEIGHT + _GAP) + _PANEL_HEIGHT / 2
        _panel(index + 1, symbol).paste(canvas, complex(x, y))
    return encode_png(canvas)


def _card(width: int, height: int) -> Pen:
    pen = Pen.blank(width, height)
    pen.box(width, height, 18, PANEL)
    return pen


def _lesson() -> Sprite:
    pen = _card(WIDTH - 2 * _GAP, _LESSON_HEIGHT)
    for x, tile, place in ((-210, BEFORE_TIP, "right"), (210, AFTER_TIP, "middle")):
        block = pen.at(x, 1.8)
        paint_tile(block, tile)
        _paint_highlight(block.at(PLACES[place]))
    paint_tip(pen.at(72, 1.8), 76, WHITE)
    return Sprite.of(pen, FRAME)


def _paint_highlight(pen: Pen) -> None:
    pen.box(45, 45, 10, GREEN, rim=5)
    pen.box(43, 43, 9, MINT, rim=3)


def _panel(number: int, symbol: Symbol) -> Sprite:
    pen = _card(_PANEL_WIDTH, _PANEL_HEIGHT)
    heading = pen.at((47 - _PANEL_HEIGHT / 2) * 1j)
    heading.at(-46).text(str(number), 58, WHITE)
    heading.at(30).box(74, 74, 13, WHITE)
    paint_symbol(heading.at(30, 2), symbol, RED if symbol is STAR else INK)
    board = pen.at(((_PANEL_HEIGHT - _MINI_BOARD) / 2 - _GAP) * 1j)
    if symbol is STAR:
        _paint_scoring(board)
    else:
        _paint_hops(board, symbol, _HOPS[symbol])
    return Sprite.of(pen, FRAME)


def _paint_board(pen: Pen, side: int) -> Pen:
    """Returns a pen at the board's scale."""
    pen = pen.at(0, _MINI_BOARD / (side * CELL + 4))
    pen.box(side * CELL + 4, side * CELL + 4, 14, GROUT)
    for file, rank in product(range(side), repeat=2):
        offset = complex(file, rank) - (side - 1) / 2 * (1 + 1j)
        paint_square(pen.at(offset * CELL), square_colour(file, rank))
    return pen


def _paint_hops(pen: Pen, symbol: Symbol, hops: _Hops) -> None:
    board = _paint_board(pen, hops.side)
    for path in hops.paths:
        paint_square(board.at(path[-1] * CELL), _GOLD.wash)
    # Arrows keep their size on a board of smaller cells.
    cell = _MINI_BOARD / hops.side
    for path in hops.paths:
        for start, end in pairwise((hops.block, *path)):
            _paint_hop(pen, start * cell, end * cell)
    for obstacle in hops.obstacles:
        _paint_plain_block(board.at(obstacle * CELL), Team.BLUE)
    _paint_plain_block(board.at(hops.block * CELL), Team.GOLD)
    paint_symbol(board.at(hops.block * CELL, 2.4), symbol, INK)


def _paint_hop(pen: Pen, start: Point, end: Point) -> None:
    heading = (end - start) / abs(end - start)
    end += heading * 8
    for dot in hop_dots(start + heading * 14, end):
        pen.at(dot).disc(5.5, _GOLD.trail)
    paint_head(pen.at(end, heading), _GOLD.trail)


def _paint_plain_block(pen: Pen, team: Team) -> None:
    pen.box(CELL - 4, CELL - 4, 14, LIVERIES[team].outline)
    pen.box(CELL - 10, CELL - 10, 11, LIVERIES[team].body)


def _paint_scoring(pen: Pen) -> None:
    block, goal = (pen.at(x + 34j, 1.06) for x in (-60, 60))
    paint_square(goal, LIGHT_SQUARE)
    paint_goal(goal, Team.GOLD, scored=False)
    paint_tile(block, ABOUT_TO_SCORE)
    _paint_highlight(block.at(PLACES["right"]))
    paint_tip(pen.at(64 - 64j, 1.2), 104, WHITE)
