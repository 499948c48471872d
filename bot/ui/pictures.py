"""Positions as pictures, and the same in words. Only `board_png` is public."""

from bot.engine import Move, Position
from bot.engine.block import Block
from bot.engine.board import GOALS, SQUARE_NAMES, STRAIGHTS, Side, file_and_rank
from bot.ui.catalogue import Catalogue
from bot.ui.markup import lines
from renderer import Scene, Symbol, Tally, Team, Tile, Trail, draw_board

__all__ = ["board_png"]


def board_png(position: Position) -> bytes:
    """The board as a PNG."""
    turn = position.turn if position.legal_moves() else None
    # A position alone does not say how many blocks a side began with, so none count as scored.
    totals = {side: len(position.blocks(side)) for side in Side}
    return draw_board(scene_of(position, totals, turn=turn, winner=position.winner))


def scene_of(
    position: Position,
    totals: dict[Side, int],
    *,
    turn: Side | None = None,
    winner: Side | None = None,
    trail: Trail | None = None,
) -> Scene:
    """`totals` says how many blocks each side began with."""
    return Scene(
        tiles={
            file_and_rank(block.square): _tile(side, block)
            for side in Side
            for block in position.blocks(side)
        },
        goals={file_and_rank(goal): _team(side) for side, goal in GOALS.items()},
        tallies={
            _team(side): Tally(total - len(position.blocks(side)), total)
            for side, total in totals.items()
        },
        turn=_team(turn) if turn else None,
        winner=_team(winner) if winner else None,
        trail=trail,
    )


def trail_of(side: Side, move: Move) -> Trail:
    return Trail(_team(side), tuple(map(file_and_rank, move.trail)))


def describe(say: Catalogue, position: Position) -> str:
    """Everything that the picture shows of the blocks, for those who cannot see it."""
    parts = []
    for side in Side:
        blocks = position.blocks(side)
        parts.append(say("alt-side", side=side, blocks=len(blocks), goal=SQUARE_NAMES[GOALS[side]]))
        for block in blocks:
            edges = {str(tip): block.shows(tip) for tip in STRAIGHTS}
            parts.append(say("alt-block", block=SQUARE_NAMES[block.square], top=block.top, **edges))
    return lines(*parts)


def _team(side: Side) -> Team:
    return Team[side.name]


def _tile(side: Side, block: Block) -> Tile:
    edges = {str(tip): Symbol[block.shows(tip).name] for tip in STRAIGHTS}
    return Tile(_team(side), Symbol[block.top.name], **edges)
