"""Routes: a block's shortest way to score while every other block stands still."""

from heapq import heappop, heappush

from bot.ai.distances import lower_bound
from bot.ai.tables import HOME, Piece, army, piece_of
from bot.engine import Move, Position, Side, Square
from bot.engine.tips import open_paths

CUT_OFF = 100
"""The distance of a block that has no route. It is more than any route's length."""


def route_of(position: Position, square: Square) -> list[Move]:
    """Return the moves of a shortest route for the block on a square, or none if it is cut off."""
    side, block = position.side_on(square), position.block_on(square)
    others, route = position.occupied ^ 1 << square, []
    for move in _shortest(position, square):
        # The tables know one path for each Hoops move, and that one may not be open.
        route.append(next(each for each in open_paths(block, side, others) if each == move))
        block = block.tipped(move.tip, move.end)
    return route


def distance(position: Position, square: Square) -> int:
    """Return the number of moves in the route of the block on a square, or CUT_OFF."""
    return len(_shortest(position, square)) or CUT_OFF


def distance_after(position: Position, move: Move) -> int:
    """Return the distance of the block that makes this move, once it has made it."""
    return 0 if move.scores else distance(position.play(move), move.end)


def total_distance(position: Position, side: Side) -> int:
    """Return the sum of the distances of a side's blocks, or CUT_OFF if one has no route."""
    return min(CUT_OFF, sum(distance(position, block.square) for block in position.blocks(side)))


def _shortest(position: Position, square: Square) -> tuple[Move, ...]:
    """Find a shortest route by A*, with the table of lower bounds as its heuristic."""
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
