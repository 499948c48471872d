"""Routes: a block's shortest way to score while every other block stands still."""

from heapq import heappop, heappush

from bot.ai.distances import lower_bound
from bot.ai.tables import HOME, Piece, army, piece_of
from bot.engine import Move, Position, Side, Square
from bot.engine.tips import open_paths

CUT_OFF = 100
"""The distance of a block that has no route. It is more than any route's length."""


def route_of(position: Position, square: Square) -> list[Move]:
    """Return the fewest moves by which the block on a square can score, or [] if it cannot.

    Every other block is taken to stand still.
    """
    side, block = position.side_on(square), position.block_on(square)
    others, route = position.occupied ^ 1 << square, []
    for move in _shortest(position, square):
        # The tables know one path for each Hoops move, and that one may not be open.
        route.append(next(each for each in open_paths(block, side, others) if each == move))
        block = block.tipped(move.tip, move.end)
    return route


def distance(position: Position, square: Square) -> int:
    """Return the moves that the block on a square needs to score, or CUT_OFF if it cannot.

    Every other block is taken to stand still.
    """
    return len(_shortest(position, square)) or CUT_OFF


def distance_after(position: Position, move: Move) -> int:
    """Return the moves that the moved block needs to score after this move: 0 if it scores."""
    return 0 if move.scores else distance(position.play(move), move.end)


def total_distance(position: Position, side: Side) -> int:
    """Return the total moves that a side's blocks need to score, or CUT_OFF if one cannot."""
    return min(CUT_OFF, sum(distance(position, block.square) for block in position.blocks(side)))


def _shortest(position: Position, square: Square) -> tuple[Move, ...]:
    """Find the fewest moves that score the block on a square, by A* search. () if none do."""
    side = position.side_on(square)
    others, barred = position.occupied ^ 1 << square, position.barred(side)
    options, least = army(side).options, lower_bound()
    start = piece_of(position.block_on(square), side)
    routes: dict[Piece, tuple[Move, ...]] = {start: ()}
    waiting = [(least[start], least[start], start)]
    while waiting and (piece := heappop(waiting)[-1]) != HOME:
        length = len(routes[piece]) + 1
        for option in options[piece]:
            after = option.after
            is_shorter = after not in routes or length < len(routes[after])
            if is_shorter and option.is_open(others, barred):
                routes[after] = (*routes[piece], option.move)
                heappush(waiting, (length + least[after], least[after], after))
    return routes.get(HOME, ())
