"""A game as an animation: each block rolls over, rests with its new faces up, then hops."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from PIL import Image

from renderer.board import compose_board
from renderer.caption import canvas_with
from renderer.gif import Frame, encode_gif
from renderer.layout import CELL, centre
from renderer.pen import Point
from renderer.scene import Caption, Cell, Scene, Step, Tile, Trail
from renderer.tiles import tile_sprite

# In milliseconds.
_START = 1200
_ROLL = 160
_TIPPED = 450
_HOP = 300
_LANDED = 550
_END = 4000
_LONGEST = 60_000
_SLOWEST_MOVE = _ROLL + _TIPPED + 2 * _HOP + _LANDED
# Browsers stretch a shorter frame to a tenth of a second.
_SHORTEST_FRAME = 20


class _Detail(NamedTuple):
    """How many in-between frames a move may have, and whether it leaves a trail."""

    roll: int
    hop: int
    trails: bool = True


# Frames cost bytes, so longer games get fewer. Each key is the most moves for that much detail.
# They keep the costliest moves under 2 MB for a game of up to 60, and 9 MB for up to 800.
_DETAILS = {
    40: _Detail(roll=3, hop=8),
    55: _Detail(roll=2, hop=5),
    150: _Detail(roll=1, hop=5),
    350: _Detail(roll=1, hop=2),
    450: _Detail(roll=0, hop=2),
    650: _Detail(roll=0, hop=2, trails=False),
    math.inf: _Detail(roll=0, hop=1, trails=False),
}


def draw_replay(start: Scene, steps: Sequence[Step], caption: Caption | None = None) -> bytes:
    """The game as a looping GIF of a minute at most."""
    frames = _frames(start, steps)
    return encode_gif(_above(canvas_with(caption), frames) if caption else frames)


def _above(background: Image.Image, frames: Iterator[Frame]) -> Iterator[Frame]:
    for image, milliseconds in frames:
        (canvas := background.copy()).paste(image)
        yield Frame(canvas, milliseconds)


def _detail_for(moves: int) -> _Detail:
    return next(detail for most, detail in _DETAILS.items() if moves <= most)


def _frames(start: Scene, steps: Sequence[Step]) -> Iterator[Frame]:
    detail = _detail_for(len(steps))
    for_a_move = min(_SLOWEST_MOVE, (_LONGEST - _START - _END) // max(1, len(steps)))
    scene, pause = start, _START
    for step in steps:
        # Strips that lit up in turn would flash all game long, and cost more than the moves.
        scene = replace(scene, turn=None, trail=scene.trail if detail.trails else None)
        yield Frame(compose_board(scene), pause)
        left = for_a_move
        for image, usual in _move(scene, step, detail):
            milliseconds = _whole(usual * for_a_move // _SLOWEST_MOVE)
            left -= milliseconds
            yield Frame(image, milliseconds)
        scene, pause = step.after, _whole(min(_LANDED, left))
    yield Frame(compose_board(scene), _END)


def _whole(milliseconds: int) -> int:
    """A GIF counts in hundredths of a second."""
    return max(_SHORTEST_FRAME, milliseconds // 10 * 10)


def _move(before: Scene, step: Step, detail: _Detail) -> Iterator[Frame]:
    """The frames that come between the scene `before` and the scene after."""
    if not step.after.trail:
        return
    origin, tipped, *hop = cells = step.after.trail.cells
    others = {cell: tile for cell, tile in before.tiles.items() if cell != origin}
    rest = replace(before, tiles=others, trail=None, marks=())

    for share in _between(detail.roll):
        canvas = compose_board(rest)
        _paste_rolling(canvas, before.tiles[origin], step.tile, origin, tipped, share)
        yield Frame(canvas, _ROLL // detail.roll)

    if detail.trails:
        rest = replace(rest, trail=Trail(step.tile.team, (origin, tipped)))
    scored = cells[-1] not in step.after.tiles
    # With no hop and no score, the scene after already shows the tip.
    if hop or scored:
        yield Frame(compose_board(replace(rest, tiles=others | {tipped: step.tile})), _TIPPED)

    for point, milliseconds in _flight(cells[1:], detail.hop):
        canvas = compose_board(rest)
        tile_sprite(step.tile).paste(canvas, point)
        yield Frame(canvas, milliseconds)


def _paste_rolling(
    canvas: Image.Image, old: Tile, new: Tile, origin: Cell, tipped: Cell, share: float
) -> None:
    """A cube from above, `share` of the way over: its old top narrows as the new one rises."""
    start, end = centre(origin), centre(tipped)
    heading = (end - start) / CELL
    angle = share * math.pi / 2
    falling, rising = CELL * math.cos(angle), CELL * math.sin(angle)
    ridge = (start + end) / 2 + heading * (rising - falling)
    for tile, length, side in ((old, falling, 1), (new, rising, -1)):
        size = (round(length), CELL) if heading.real else (CELL, round(length))
        tile_sprite(tile).squeezed(size).paste(canvas, ridge + side * heading * (length / 2 - 1))


def _flight(cells: Sequence[Cell], frames: int) -> Iterator[tuple[Point, int]]:
    """Where a hopping block is seen between the first cell and the last, and for how long."""
    legs = list(pairwise(map(centre, cells)))
    if not legs or frames < len(legs) - 1:
        return
    # Corners come first, since without them the block would seem to cut across.
    per_leg = (frames + 1) // len(legs) - 1
    for index, (start, end) in enumerate(legs):
        if index:
            yield start, _HOP // 2
        for share in _between(per_leg):
            yield start + (end - start) * share, _HOP // len(legs) // per_leg


def _between(count: int) -> list[float]:
    """That many shares spread evenly between 0 and 1, and neither of those."""
    return [(index + 1) / (count + 1) for index in range(count)]
