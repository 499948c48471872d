"""The empty board: its squares, coordinates and goals."""

from functools import lru_cache
from itertools import product

from PIL import Image

from renderer import layout
from renderer.colours import DARK_SQUARE, FRAME, GROUT, LIGHT_SQUARE, LIVERIES, RED, WHITE, Colour
from renderer.layout import BOARD, CELL, FILES, GUTTER, SIDE, centre
from renderer.pen import Pen, around
from renderer.scene import Team
from renderer.sprite import Sprite, blank_canvas
from renderer.symbols import star_corners


def paint_square(pen: Pen, colour: Colour) -> None:
    pen.box(CELL - 2, CELL - 2, 11, colour)


def square_colour(file: int, rank: int) -> Colour:
    return LIGHT_SQUARE if (file + rank) % 2 == 0 else DARK_SQUARE


def paint_goal(pen: Pen, team: Team, *, scored: bool) -> None:
    """A cut star in a ring, which bursts when a block has just scored on it."""
    livery = LIVERIES[team]
    if scored:
        paint_square(pen, WHITE)
        for start, end in zip(around(5, 30, 0.5), around(5, 43, 0.5), strict=True):
            pen.line([start, end], 6, livery.shaded)
        for spark in around(4, 58, 0.5):
            pen.at(spark).polygon(star_corners(10), RED)
        pen.box(CELL - 2, CELL - 2, 11, livery.shaded, rim=3)
    else:
        pen.disc(50, livery.wash)
        pen.disc(50, livery.shaded, rim=3)
    corners = star_corners(40)
    pen.polygon(corners, livery.outline, grow=2)
    pen.polygon(corners, livery.shaded)
    for tip, notch in zip(corners[::2], corners[1::2], strict=True):
        pen.polygon([0, tip, notch], livery.lit)


@lru_cache(maxsize=4)
def goal_sprite(team: Team, *, scored: bool) -> Sprite:
    pen = Pen.blank(CELL, CELL)
    paint_goal(pen, team, scored=scored)
    return Sprite.of(pen)


@lru_cache(maxsize=1)
def empty_board() -> Image.Image:
    """Shared between calls: draw on a copy."""
    canvas = blank_canvas(layout.WIDTH, layout.HEIGHT, FRAME)
    _paste_grout(canvas)
    for file, rank in product(range(SIDE), repeat=2):
        _square_sprite(square_colour(file, rank)).paste(canvas, centre((file, rank)))
    beside = (CELL + GUTTER) / 2
    for index, letter in enumerate(FILES):
        _coordinate(letter).paste(canvas, centre((index, 0)) + (beside - 1) * 1j)
        _coordinate(str(index + 1)).paste(canvas, centre((0, index)) - beside - 1)
    return canvas


def _paste_grout(canvas: Image.Image) -> None:
    # Overlapping patches are much quicker to smooth than one sheet the size of the board.
    pen = Pen.blank(CELL + 4, CELL + 4)
    pen.box(CELL + 4, CELL + 4, 14, GROUT)
    patch = Sprite.of(pen, FRAME)
    for file, rank in product((0, SIDE - 1), repeat=2):
        patch.paste(canvas, centre((file, rank)))
    for size in ((BOARD + 4, BOARD - CELL), (BOARD - CELL, BOARD + 4)):
        corner = centre((SIDE // 2, SIDE // 2)) - complex(*size) / 2
        canvas.paste(blank_canvas(*size, GROUT), (round(corner.real), round(corner.imag)))


@lru_cache(maxsize=2)
def _square_sprite(colour: Colour) -> Sprite:
    pen = Pen.blank(CELL, CELL)
    paint_square(pen, colour)
    return Sprite.of(pen, GROUT)


def _coordinate(text: str) -> Sprite:
    pen = Pen.blank(GUTTER, GUTTER + 8)
    pen.text(text, 30, LIGHT_SQUARE)
    return Sprite.of(pen, FRAME)
