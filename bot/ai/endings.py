"""Endgame tables for one block against one. `python -m bot.ai.endings` rebuilds them."""

import lzma
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bot.ai.tables import HOME, Piece, army
from bot.engine.board import Mask, Side

_DATA = Path(__file__).parent / "data"


@cache
def table(*, no_touch: bool) -> bytes:
    """Load the endgame table for one block against one: the turns left with best play.

    The index is `mover * HOME + waiter`, from the piece numbers of the side to move and the other
    side. The mover wins if the entry is odd and loses if it is even; 0 is a draw. A skipped turn
    counts. `no_touch` selects the table for the no-touching variant.
    """
    return lzma.decompress(_file(no_touch=no_touch).read_bytes())


def solve(*, no_touch: bool) -> bytes:
    gold, blue = army(Side.GOLD), army(Side.BLUE)
    # The mover is always taken for Gold and the waiter for Blue, since pieces are the same for
    # both. What a piece can do depends only on the other's square, so that is worked out once.
    by_square = {
        square: _move_graph(square, blue.beside[piece] if no_touch else 0)
        for square, piece in {blue.square[piece]: piece for piece in range(HOME)}.items()
    }
    turns = bytearray(HOME * HOME)
    escapes = bytearray(HOME * HOME)
    solved = []
    for waiter in range(HOME):
        onward = by_square[blue.square[waiter]].onward
        for mover in range(HOME):
            if gold.square[mover] != blue.square[waiter]:
                escapes[mover * HOME + waiter] = len(onward[mover])
                if HOME in onward[mover]:
                    turns[mover * HOME + waiter] = 1
                    solved.append(mover * HOME + waiter)

    # Breadth first, so that a win gets its shortest line and a loss its longest.
    for index in solved:
        mover, waiter = divmod(index, HOME)
        length = turns[index] + 1
        for before in by_square[blue.square[mover]].back[waiter]:
            earlier = before * HOME + mover
            if not turns[earlier]:
                escapes[earlier] -= 1
                if length % 2 or not escapes[earlier]:
                    turns[earlier] = length
                    solved.append(earlier)
    return bytes(turns)


class _MoveGraph(NamedTuple):
    """For each piece, the pieces that it can become in one move, and those that can become it."""

    onward: list[set[Piece]]
    back: list[list[Piece]]


def _move_graph(other: Mask, barred: Mask) -> _MoveGraph:
    gold = army(Side.GOLD)
    onward: list[set[Piece]] = [set() for _ in range(HOME)]
    back: list[list[Piece]] = [[] for _ in range(HOME + 1)]
    for piece, options in enumerate(gold.options):
        if gold.square[piece] != other:
            # A piece with no move stays as it is. If both do, that goes on for ever: a draw.
            onward[piece] = {o.after for o in options if o.is_open(other, barred)} or {piece}
            for after in onward[piece]:
                back[after].append(piece)
    return _MoveGraph(onward, back)


def _file(*, no_touch: bool) -> Path:
    return _DATA / ("endings-no-touch.xz" if no_touch else "endings.xz")


if __name__ == "__main__":
    for variant in (False, True):
        _file(no_touch=variant).write_bytes(lzma.compress(solve(no_touch=variant)))
