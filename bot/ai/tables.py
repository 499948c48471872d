"""The engine's moves as tables of integers, which are fast enough for a search in Python.

A piece is a block as its owner sees it: Blue's are turned half round. So one table of distances,
values or endings serves both sides, and only the masks of squares differ.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from bot.engine import Move, Position
from bot.engine.block import ORIENTATIONS, Block
from bot.engine.board import NEIGHBOUR_MASKS, SQUARES, STAR_SQUARES, Mask, Side
from bot.engine.tips import tips_of

Piece = int
Pieces = tuple[Piece, ...]

BLOCKS = tuple(
    Block(square, *faces)
    for square in SQUARES.values()
    if square not in STAR_SQUARES
    for faces in ORIENTATIONS
)
"""The block that each piece number stands for, as Gold sees the board."""

HOME: Piece = len(BLOCKS)
"""The piece number of a block that has scored."""

_PIECES = {block: piece for piece, block in enumerate(BLOCKS)}


class Option(NamedTuple):
    """One move that a block could make, with the bit masks that tell whether it is legal.

    Its path is open if `occupied & watched == needed`, or if one of its `detours` is empty.
    """

    watched: Mask
    needed: Mask
    detours: tuple[Mask, ...]
    end: Mask
    after: Piece
    move: Move

    def is_open(self, occupied: Mask, barred: Mask) -> bool:
        return not self.end & barred and (
            occupied & self.watched == self.needed
            or any(not occupied & detour for detour in self.detours)
        )


class Army(NamedTuple):
    """One side's lookup tables, by piece number: a block's moves, square and adjacent squares."""

    options: tuple[tuple[Option, ...], ...]
    square: tuple[Mask, ...]
    beside: tuple[Mask, ...]

    def bars(self, pieces: Iterable[Piece]) -> Mask:
        """Return the squares that these pieces close to the opponent in a no-touching game."""
        barred = 0
        for piece in pieces:
            barred |= self.beside[piece]
        return barred


def piece_of(block: Block, side: Side) -> Piece:
    return _PIECES[block if side is Side.GOLD else block.mirrored()]


def pieces_of(position: Position, side: Side) -> Pieces:
    return tuple(sorted(piece_of(block, side) for block in position.blocks(side)))


def moved(pieces: Pieces, piece: Piece, after: Piece) -> Pieces:
    others = [other for other in pieces if other != piece]
    if after != HOME:
        others.append(after)
        others.sort()
    return tuple(others)


@cache
def army(side: Side) -> Army:
    blocks = [block if side is Side.GOLD else block.mirrored() for block in BLOCKS]
    return Army(
        options=tuple(tuple(_options(block, side)) for block in blocks),
        square=tuple(1 << block.square for block in blocks),
        beside=tuple(NEIGHBOUR_MASKS[block.square] for block in blocks),
    )


def _options(block: Block, side: Side) -> Iterator[Option]:
    for tip in tips_of(block, side):
        for end, ((watched, needed, move), *others) in tip.landings.items():
            after = HOME if move.scores else piece_of(block.tipped(move.tip, move.end), side)
            detours = tuple(path | tip.onto for path, _, _ in others)
            yield Option(watched | tip.onto, needed, detours, end, after, move)
