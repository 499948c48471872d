"""The cube: its six faces, its 24 orientations and how it rolls."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from bot.engine.board import SQUARE_NAMES, Direction, Square, opposite_square


class Face(StrEnum):
    STOP = "T"
    CROSS = "C"
    X = "X"
    SLIDER = "L"
    HOOPS = "H"
    STAR = "S"


OPPOSITE = {Face.STAR: Face.STOP, Face.CROSS: Face.X, Face.SLIDER: Face.HOOPS}
OPPOSITE |= {back: front for front, back in OPPOSITE.items()}


def _east_faces() -> dict[tuple[Face, Face], Face]:
    """Map each (top, north) pair to its east face, by turning the cube that the rules describe."""
    found: dict[tuple[Face, Face], Face] = {}
    waiting = [(Face.STAR, Face.CROSS, Face.SLIDER)]
    while waiting:
        top, north, east = waiting.pop()
        if (top, north) not in found:
            found[top, north] = east
            waiting += [(top, east, OPPOSITE[north]), (OPPOSITE[north], top, east)]
    return dict(sorted(found.items()))


EAST = _east_faces()
"""The east face for each top face and north face."""

ORIENTATIONS = tuple(EAST)


@cache
def _top_and_north_after(top: Face, north: Face, tip: Direction) -> tuple[Face, Face]:
    match tip:
        case Direction.UP:
            return OPPOSITE[north], top
        case Direction.DOWN:
            return north, OPPOSITE[top]
        case Direction.LEFT:
            return EAST[top, north], north
        case _:
            return OPPOSITE[EAST[top, north]], north


class Block(NamedTuple):
    square: Square
    top: Face
    north: Face

    def __str__(self) -> str:
        return SQUARE_NAMES[self.square] + self.top + self.north

    def shows(self, tip: Direction) -> Face:
        """Return the face that comes on top when the block is tipped this way."""
        return _top_and_north_after(self.top, self.north, tip)[0]

    def tipped(self, tip: Direction, square: Square) -> "Block":
        """Return the block rolled over one edge and then set down on `square`."""
        top, north = _top_and_north_after(self.top, self.north, tip)
        return Block(square, top, north)

    def mirrored(self) -> "Block":
        """Return the block as it stands after the whole board is rotated by 180 degrees."""
        return Block(opposite_square(self.square), self.top, OPPOSITE[self.north])
