"""Where things are on the board picture, in pixels."""

from renderer.pen import Point
from renderer.scene import Cell, Team

FILES = "abcdefg"
SIDE = len(FILES)

CELL = 112
BOARD = SIDE * CELL
STRIP = 44
GAP = 8
GUTTER = 34
"""Room for the coordinates, left of the board and below it."""

LEFT = GUTTER
TOP = GAP + STRIP + GAP
WIDTH = LEFT + BOARD + GAP + 2
HEIGHT = TOP + BOARD + GUTTER + 4 + STRIP + GAP

STRIP_CENTRES = {
    Team.BLUE: complex(LEFT + BOARD / 2, GAP + STRIP / 2),
    Team.GOLD: complex(LEFT + BOARD / 2, HEIGHT - GAP - STRIP / 2),
}


def centre(cell: Cell) -> Point:
    file, rank = cell
    return complex(LEFT + (file + 0.5) * CELL, TOP + BOARD - (rank + 0.5) * CELL)
