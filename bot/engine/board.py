"""The 7 x 7 board: its squares, its directions and the two sides that play on it."""

from collections.abc import Iterable
from enum import Enum, StrEnum
from functools import cache

SIZE = 7

Square = int
"""A square's index: file times seven plus rank, so that squares sort as their names do."""

Mask = int
"""A set of squares, one bit each."""

SQUARE_NAMES = tuple(file + rank for file in "abcdefg" for rank in "1234567")
SQUARES = {name: square for square, name in enumerate(SQUARE_NAMES)}
SQUARE_MASKS = tuple(1 << square for square in SQUARES.values())


class Side(StrEnum):
    GOLD = "gold"
    BLUE = "blue"

    @property
    def other(self) -> "Side":
        return Side.BLUE if self is Side.GOLD else Side.GOLD


GOALS = {Side.GOLD: SQUARES["d6"], Side.BLUE: SQUARES["d2"]}
STAR_SQUARES = frozenset(GOALS.values())


class Direction(Enum):
    """One step on the board, as (change of file, change of rank).

    Up is towards rank 7 for both sides.
    """

    UP = (0, 1)
    DOWN = (0, -1)
    LEFT = (-1, 0)
    RIGHT = (1, 0)
    UP_LEFT = (-1, 1)
    UP_RIGHT = (1, 1)
    DOWN_LEFT = (-1, -1)
    DOWN_RIGHT = (1, -1)

    # Enum's own hash is written in Python, which slows every lookup by direction.
    __hash__ = object.__hash__

    def __str__(self) -> str:
        return self.name.lower().replace("_", "-")


STRAIGHTS = (Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT)
DIAGONALS = (Direction.UP_LEFT, Direction.UP_RIGHT, Direction.DOWN_LEFT, Direction.DOWN_RIGHT)

HALVES = {
    diagonal: (Direction((0, diagonal.value[1])), Direction((diagonal.value[0], 0)))
    for diagonal in DIAGONALS
}
"""The two straight directions that each diagonal lies between."""


def file_and_rank(square: Square) -> tuple[int, int]:
    return divmod(square, SIZE)


@cache
def step(square: Square, direction: Direction) -> Square | None:
    """Return the next square in this direction, or None beyond the edge of the board."""
    file, rank = file_and_rank(square)
    file, rank = file + direction.value[0], rank + direction.value[1]
    return file * SIZE + rank if 0 <= file < SIZE and 0 <= rank < SIZE else None


def walk(square: Square, directions: Iterable[Direction]) -> list[Square]:
    """List the squares reached by one step in each direction in turn, stopping at the edge."""
    path = []
    for direction in directions:
        if (ahead := step(square, direction)) is None:
            break
        path.append(square := ahead)
    return path


def ray(square: Square, direction: Direction) -> list[Square]:
    """List the squares in a straight line to the edge of the board, without `square` itself."""
    return walk(square, [direction] * SIZE)


def opposite_square(square: Square) -> Square:
    """Return where a square lies after the board is rotated by 180 degrees."""
    return len(SQUARES) - 1 - square


def mask_of(squares: Iterable[Square]) -> Mask:
    mask = 0
    for square in squares:
        mask |= SQUARE_MASKS[square]
    return mask


NEIGHBOURS = tuple(
    {ahead: direction for direction in STRAIGHTS if (ahead := step(square, direction)) is not None}
    for square in SQUARES.values()
)
"""For each square, the squares that share an edge with it and the direction to each."""

NEIGHBOUR_MASKS = tuple(mask_of(neighbours) for neighbours in NEIGHBOURS)
