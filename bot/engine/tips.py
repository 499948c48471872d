"""Every move that a block could ever make, worked out once and then only looked up.

What other blocks do to a move comes down to one test: of the squares that it watches, exactly
those that it needs must be occupied. A hop needs none. A slide needs the block that stops it.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from bot.engine.block import Block, Face
from bot.engine.board import (
    DIAGONALS,
    GOALS,
    NEIGHBOURS,
    STAR_SQUARES,
    STRAIGHTS,
    Direction,
    Mask,
    Side,
    Square,
    mask_of,
    ray,
    walk,
)
from bot.engine.move import Move

Hop = tuple[Direction, ...]

HOPS: dict[Face, tuple[Hop, ...]] = {
    Face.STOP: ((),),
    Face.STAR: ((),),
    Face.CROSS: tuple(product(STRAIGHTS)),
    Face.X: tuple(product(DIAGONALS)),
    Face.SLIDER: tuple(product(STRAIGHTS)),
    Face.HOOPS: tuple(product(STRAIGHTS, repeat=3)),
}


class Route(NamedTuple):
    watched: Mask
    needed: Mask
    move: Move


class Landing(NamedTuple):
    """A final square and the routes to it. Scoring lands nowhere, so nothing can bar it."""

    square: Mask
    routes: tuple[Route, ...]


class Tip(NamedTuple):
    onto: Mask
    direction: Direction
    landings: tuple[Landing, ...]


@cache
def tips_of(block: Block, side: Side) -> tuple[Tip, ...]:
    """The tips that the star squares allow this block, whatever else is on the board."""
    return tuple(
        Tip(1 << onto, direction, _landings(block.square, onto, block.shows(direction)))
        for onto, direction in NEIGHBOURS[block.square].items()
        if (
            onto == GOALS[side] if block.shows(direction) is Face.STAR else onto not in STAR_SQUARES
        )
    )


def open_moves(tip: Tip, occupied: Mask) -> Iterator[Move]:
    """A tip's moves, once for each open path, before the no-touching variant has its say."""
    if not tip.onto & occupied:
        for landing in tip.landings:
            for watched, needed, move in landing.routes:
                if occupied & watched == needed:
                    yield move


@cache
def _landings(origin: Square, tipped: Square, face: Face) -> tuple[Landing, ...]:
    tip = NEIGHBOURS[origin][tipped]
    if face is Face.STAR:
        return (Landing(0, (Route(0, 0, Move(origin, tip, tipped, face, tipped)),)),)

    routes: dict[Square, list[Route]] = {}
    for hop, path, stopper in _slides(tipped) if face is Face.SLIDER else _steps(tipped, face):
        end = path[-1] if path else tipped
        # The square that the block left counts as empty: it neither hinders nor stops a hop.
        if end not in STAR_SQUARES and stopper != origin:
            needed = 0 if stopper is None else 1 << stopper
            watched = mask_of(path) & ~(1 << origin) | needed
            move = Move(origin, tip, tipped, face, end, hop)
            routes.setdefault(end, []).append(Route(watched, needed, move))
    return tuple(Landing(1 << end, tuple(routes[end])) for end in sorted(routes))


_Way = tuple[Hop, list[Square], Square | None]
"""A hop, the squares that it crosses, and where a block must stand to stop it."""


def _steps(start: Square, face: Face) -> list[_Way]:
    ways: list[_Way] = [
        (hop, path, None) for hop in HOPS[face] if len(path := walk(start, hop)) == len(hop)
    ]
    # The first open path is the one shown, and one that does not double back reads best.
    return sorted(ways, key=lambda way: -len({start, *way[1]}))


def _slides(start: Square) -> Iterator[_Way]:
    for direction in STRAIGHTS:
        line = ray(start, direction)
        for length in range(1, len(line) + 1):
            # No block stands on a star square, so the one just behind it does the stopping.
            stopper = next((ahead for ahead in line[length:] if ahead not in STAR_SQUARES), None)
            yield (direction,), line[:length], stopper
