"""Cells to choose from, each labelled with its name, and a cell to aim for."""

from functools import lru_cache

from PIL import Image

from renderer.colours import GREEN, MINT, RED, WHITE
from renderer.layout import CELL, FILES, SIDE, centre
from renderer.pen import Pen
from renderer.scene import Cell
from renderer.sprite import Sprite


def paste_mark(canvas: Image.Image, cell: Cell, *, on_tile: bool) -> None:
    file, rank = cell
    name = f"{FILES[file]}{rank + 1}"
    if on_tile:
        # A tile's corners are the only parts of it without a symbol.
        _ring().paste(canvas, centre(cell))
        _tag(name).paste(canvas, centre(cell) + 42 - 41j)
    else:
        _badge(name).paste(canvas, centre(cell))


def paste_target(canvas: Image.Image, cell: Cell) -> None:
    _frame().paste(canvas, centre(cell))


@lru_cache(maxsize=1)
def _frame() -> Sprite:
    pen = Pen.blank(CELL, CELL)
    pen.box(CELL, CELL, 14, WHITE, rim=12)
    pen.box(CELL - 4, CELL - 4, 12, RED, rim=8)
    return Sprite.of(pen)


@lru_cache(maxsize=SIDE * SIDE)
def _badge(name: str) -> Sprite:
    pen = Pen.blank(66, 66)
    pen.disc(32, WHITE)
    pen.disc(29.5, GREEN)
    pen.at(-1j).text(name, 34, WHITE)
    return Sprite.of(pen)


@lru_cache(maxsize=SIDE * SIDE)
def _tag(name: str) -> Sprite:
    pen = Pen.blank(46, 40)
    pen.box(46, 40, 12, WHITE)
    pen.box(42, 36, 10, GREEN)
    pen.at(-1j).text(name, 29, WHITE)
    return Sprite.of(pen, GREEN)


@lru_cache(maxsize=1)
def _ring() -> Sprite:
    size = CELL + 8
    pen = Pen.blank(size, size)
    pen.box(size, size, 18, GREEN, rim=7)
    pen.box(size - 10, size - 10, 13, MINT, rim=2)
    return Sprite.of(pen, GREEN)
