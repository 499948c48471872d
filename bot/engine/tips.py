"""Move generation, from tables of every move that a block could ever make.

A move is open if, of the squares that it watches, exactly those that it needs are occupied. A slide
needs the block that stops it, and other hops need none.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product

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

Route = tuple[Mask, Mask, Move]
"""One path of a move: watched squares, needed squares and the move. A named tuple is slower."""


@dataclass(frozen=True, slots=True, eq=False)
class Tip:
    onto: Mask
    reach: Mask
    """Every square on which another block can affect this tip's moves."""
    landings: dict[Mask, list[Route]]
    """The routes to each final square. A scoring move has the empty mask, so it is never barred."""


@cache
def tips_of(block: Block, side: Side) -> tuple[Tip, ...]:
    """List the ways in which a block could be tipped if no other block were on the board.

    A tip that turns the Star up must be onto the side's own goal. No other may be onto a goal.
    """
    faces = {onto: block.shows(way) for onto, way in NEIGHBOURS[block.square].items()}
    return tuple(
        _tip(block.square, onto, face)
        for onto, face in faces.items()
        if (onto == GOALS[side] if face is Face.STAR else onto not in STAR_SQUARES)
    )


@lru_cache(maxsize=2**13)
def moves_of_tip(tip: Tip, occupied: Mask, barred: Mask) -> tuple[Move, ...]:
    """List the legal moves that begin with this tip, assuming that its square is free.

    `occupied` has the squares with a block, and `barred` those on which no move may end. Callers
    should limit both masks to `tip.reach`, so that the cache hits often.
    """
    moves = []
    for square, routes in tip.landings.items():
        if not square & barred:
            for watched, needed, move in routes:
                if occupied & watched == needed:
                    moves.append(move)
                    break
    return tuple(moves)


def has_move(blocks: Iterable[Block], side: Side, occupied: Mask, barred: Mask) -> bool:
    for block in blocks:
        for tip in tips_of(block, side):
            if not tip.onto & occupied and moves_of_tip(
                tip, occupied & tip.reach, barred & tip.reach
            ):
                return True
    return False


def moving_block(
    move: Move, blocks: Iterable[Block], side: Side, occupied: Mask, barred: Mask
) -> Block | None:
    """Return the block that makes this move, or None if the move is not legal."""
    for block in blocks:
        if block.square == move.origin:
            for tip in tips_of(block, side):
                if tip.onto == 1 << move.tipped and not tip.onto & occupied:
                    for legal in moves_of_tip(tip, occupied & tip.reach, barred & tip.reach):
                        if legal.end == move.end:
                            return block if legal is move or legal == move else None
    return None


def open_paths(block: Block, side: Side, occupied: Mask) -> Iterator[Move]:
    """Yield the moves that a block can make, ignoring the no-touching variant.

    A Hoops move that can reach its final square by several paths is yielded once for each path.
    """
    for tip in tips_of(block, side):
        for routes in () if tip.onto & occupied else tip.landings.values():
            yield from (move for watched, needed, move in routes if occupied & watched == needed)


@cache
def _tip(origin: Square, tipped: Square, face: Face) -> Tip:
    way = NEIGHBOURS[origin][tipped]
    if face is Face.STAR:
        return Tip(1 << tipped, 0, {0: [(0, 0, Move(origin, way, tipped, face, tipped))]})

    landings: dict[Mask, list[Route]] = {}
    reach = 0
    for hop, path, end, stopper in _slides(tipped) if face is Face.SLIDER else _steps(tipped, face):
        # The square that the block left counts as empty: it neither hinders nor stops a hop.
        if end not in STAR_SQUARES and stopper != origin:
            needed = 0 if stopper is None else 1 << stopper
            watched = path & ~(1 << origin) | needed
            move = Move(origin, way, tipped, face, end, hop)
            landings.setdefault(1 << end, []).append((watched, needed, move))
            reach |= watched | 1 << end
    return Tip(1 << tipped, reach, dict(sorted(landings.items())))


_Way = tuple[Hop, Mask, Square, Square | None]
"""A hop, the squares that it crosses, its final square, and where a block must stand to stop it."""


@cache
def _steps(start: Square, face: Face) -> list[_Way]:
    ways: list[_Way] = [
        (hop, mask_of(path), path[-1] if path else start, None)
        for hop in HOPS[face]
        if len(path := walk(start, hop)) == len(hop)
    ]
    # The first open path is the one shown, and one that does not double back reads best.
    return sorted(ways, key=lambda way: -(way[1] | 1 << start).bit_count())


def _slides(start: Square) -> Iterator[_Way]:
    for direction in STRAIGHTS:
        line = ray(start, direction)
        for length in range(1, len(line) + 1):
            # No block stands on a star square, so the one just behind it does the stopping.
            stopper = next((ahead for ahead in line[length:] if ahead not in STAR_SQUARES), None)
            yield (direction,), mask_of(line[:length]), line[length - 1], stopper
