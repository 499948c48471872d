"""Turns positions into the renderer's scenes and pictures. Only `board_png` is public."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from bot.engine import Move, Position
from bot.engine.block import ORIENTATIONS, Block
from bot.engine.board import GOALS, STRAIGHTS, Side, file_and_rank
from bot.engine.placing import Placing
from bot.engine.record import Record
from renderer import (
    Caption,
    Landing,
    Scene,
    Step,
    Symbol,
    Tally,
    Team,
    Tile,
    Trail,
    compose_board,
    draw_board,
    draw_replay,
)

__all__ = ["board_png"]


def board_png(position: Position) -> bytes:
    """Draw a position as a PNG."""
    turn = position.turn if position.legal_moves() else None
    # A position alone does not say how many blocks a side began with, so none count as scored.
    totals = blocks_left(position)
    return draw_board(scene_of(position, totals, turn=turn, winner=position.winner))


def warm_up() -> None:
    """Draw sample boards to fill the renderer's caches, so that the first real board is fast."""
    for top, north in ORIENTATIONS:
        for side in Side:
            position = Position.parse(f"b4{top}{north}/f4{top}{north} {side}")
            for move in position.legal_moves()[:2]:
                compose_board(preview_scene(position, blocks_left(position), [move]))


def scene_of(
    position: Position,
    totals: dict[Side, int],
    *,
    turn: Side | None = None,
    winner: Side | None = None,
    trail: Trail | None = None,
) -> Scene:
    """Build the scene that draws a position. `totals` is how many blocks each side began with."""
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


def with_route(scene: Scene, side: Side, route: Sequence[Move]) -> Scene:
    """Return the scene with one block's series of moves drawn on it, instead of the last move."""
    landings = tuple(Landing(trail_of(side, move), Symbol[move.face.name]) for move in route)
    return replace(scene, route=landings, trail=None)


def preview_scene(position: Position, totals: dict[Side, int], moves: Sequence[Move]) -> Scene:
    """Build the scene of a block just after its tip, with the squares it can land on marked."""
    side, move = position.turn, moves[0]
    origin, tipped = file_and_rank(move.origin), file_and_rank(move.tipped)
    scene = scene_of(position, totals, turn=side, trail=Trail(_team(side), (origin, tipped)))
    tiles = {cell: tile for cell, tile in scene.tiles.items() if cell != origin}
    tiles[tipped] = _tipped_tile(position, move)
    return replace(scene, tiles=tiles, marks=tuple(file_and_rank(move.end) for move in moves))


def placing_scene(placing: Placing, tried: Placing | None = None) -> Scene:
    """Build the scene of a set-up in progress, with the squares that the placer must fill marked.

    `tried` is the same set-up with one more block placed, to draw as a preview of that block.
    """
    totals = blocks_left(placing.position)
    scene = scene_of((tried or placing).visible, totals, turn=placing.placer)
    return replace(
        scene,
        tallies={_team(side): Tally(0, total) for side, total in totals.items()},
        marks=tuple(file_and_rank(block.square) for block in placing.waiting),
    )


def replay_gif(record: Record, names: dict[Side, str], result: str) -> bytes:
    totals, steps = blocks_left(record.start), []
    for (before, after), move in zip(pairwise(record.positions()), record.moves, strict=True):
        scene = scene_of(after, totals, trail=trail_of(before.turn, move))
        steps.append(Step(_tipped_tile(before, move), scene))
    winner = _team(record.outcome.winner) if record.outcome and record.outcome.winner else None
    if steps:
        steps[-1] = replace(steps[-1], after=replace(steps[-1].after, winner=winner))
    caption = Caption({_team(side): name for side, name in names.items()}, result)
    return draw_replay(scene_of(record.start, totals), steps, caption)


def blocks_left(position: Position) -> dict[Side, int]:
    return {side: len(position.blocks(side)) for side in Side}


def _tipped_tile(position: Position, move: Move) -> Tile:
    return _tile(position.turn, position.block_on(move.origin).tipped(move.tip, move.tipped))


def _team(side: Side) -> Team:
    return Team[side.name]


@cache
def _tile(side: Side, block: Block) -> Tile:
    edges = {str(tip): Symbol[block.shows(tip).name] for tip in STRAIGHTS}
    return Tile(_team(side), Symbol[block.top.name], **edges)
