"""Every move that a block could ever make, worked out once and then only looked up.

What other blocks do to a move comes down to one test: of the squares that it watches, exactly
those that it needs must be occupied. A hop needs none. A slide needs the block that stops it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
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


@dataclass(frozen=True, slots=True, eq=False)
class Tip:
    onto: Mask
    reach: Mask
    """Every square that can make a difference to its moves."""
    landings: dict[Mask, list[Route]]
    """The routes to each final square. Scoring lands nowhere, so nothing can bar it."""


@cache
def tips_of(block: Block, side: Side) -> tuple[Tip, ...]:
    """The tips that the star squares allow this block, whatever else is on the board."""
    return tuple(
        _tip(block.square, onto, block.shows(direction))
        for onto, direction in NEIGHBOURS[block.square].items()
        if (
            onto == GOALS[side] if block.shows(direction) is Face.STAR else onto not in STAR_SQUARES
        )
    )


@lru_cache(maxsize=2**13)
def moves_of_tip(tip: Tip, occupied: Mask, barred: Mask) -> tuple[Move, ...]:
    """Give it only squares within the tip's reach: most moves elsewhere then leave it known."""
    moves = []
    for square, routes in tip.landings.items():
        if not square & barred:
            for watched, needed, move in routes:
                if occupied & watched == needed:
                    moves.append(move)
                    break
    return tuple(moves)


def open_paths(block: Block, side: Side, occupied: Mask) -> Iterator[Move]:
    """A block's moves, once for each open path, before the no-touching variant has its say."""
    for tip in tips_of(block, side):
        for routes in () if tip.onto & occupied else tip.landings.values():
            yield from (move for watched, needed, move in routes if occupied & watched == needed)


@cache
def _tip(origin: Square, tipped: Square, face: Face) -> Tip:
    way = NEIGHBOURS[origin][tipped]
    if face is Face.STAR:
        return Tip(1 << tipped, 0, {0: [Route(0, 0, Move(origin, way, tipped, face, tipped))]})

    landings: dict[Mask, list[Route]] = {}
    reach = 0
    for hop, path, stopper in _slides(tipped) if face is Face.SLIDER else _steps(tipped, face):
        end = path[-1] if path else tipped
        # The square that the block left counts as empty: it neither hinders nor stops a hop.
        if end not in STAR_SQUARES and stopper != origin:
            needed = 0 if stopper is None else 1 << stopper
            watched = mask_of(path) & ~(1 << origin) | needed
            move = Move(origin, way, tipped, face, end, hop)
            landings.setdefault(1 << end, []).append(Route(watched, needed, move))
            reach |= watched | 1 << end
    return Tip(1 << tipped, reach, dict(sorted(landings.items())))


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
