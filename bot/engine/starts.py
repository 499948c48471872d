"""Builds starting positions: the standard squares, random faces, and mirrored starts."""

from collections.abc import Iterable
from random import Random

from bot.engine.block import ORIENTATIONS, Block
from bot.engine.board import SQUARE_NAMES, SQUARES, Side, Square, opposite_square
from bot.engine.errors import PositionError, PositionProblem
from bot.engine.position import Position
from bot.engine.position_text import Blocks, Squares

_GOLD_SQUARES = {1: "d1", 2: "c1 e1", 3: "c1 d3 e1", 4: "c1 c3 e1 e3"}

# Unplayable rolls are rare, so this many in a row means that the squares allow no game at all.
_MOST_ROLLS = 200


def starting_squares(side: Side, blocks: int) -> Squares:
    squares = tuple(SQUARES[name] for name in _GOLD_SQUARES[blocks].split())
    return squares if side is Side.GOLD else mirror_squares(squares)


def mirror_squares(squares: Iterable[Square]) -> Squares:
    return tuple(sorted(map(opposite_square, squares)))


def mirror_blocks(blocks: Iterable[Block]) -> Blocks:
    return tuple(sorted(block.mirrored() for block in blocks))


def roll_start(
    gold: Squares,
    blue: Squares,
    first: Side,
    rng: Random,
    *,
    no_touch: bool = False,
    mirror: bool = False,
) -> Position:
    """Return a starting position with a randomly turned block on each of the given squares.

    With `mirror`, `blue` is ignored and Blue's blocks are Gold's with the board rotated by 180°.
    The roll is repeated if neither side can move. If `first` cannot move, the other side starts.
    """
    for _ in range(_MOST_ROLLS):
        golds = _roll(gold, rng)
        blues = mirror_blocks(golds) if mirror else _roll(blue, rng)
        position = Position(golds, blues, first, no_touch)
        if position.can_move(Side.GOLD) or position.can_move(Side.BLUE):
            break
    return start_from(position)


def start_from(position: Position) -> Position:
    """Return the position as the start of a game, or raise a PositionError if it cannot be one.

    If the side to move has no legal move, the turn is passed to the other side.
    """
    if position.winner:
        raise PositionError(PositionProblem.NO_BLOCKS)
    for block in position.gold:
        if position.barred(Side.GOLD) >> block.square & 1:
            raise PositionError(PositionProblem.OPPONENTS_TOUCH, SQUARE_NAMES[block.square])
    start = position.skip_if_stuck()
    if not start.legal_moves():
        raise PositionError(PositionProblem.NOBODY_CAN_MOVE)
    return start


def _roll(squares: Squares, rng: Random) -> Blocks:
    return tuple(Block(square, *rng.choice(ORIENTATIONS)) for square in squares)
