"""The last move: a footprint where it began, a solid arrow for the tip, dots for the hop."""

import cmath
import math
from collections.abc import Container
from functools import lru_cache
from itertools import pairwise

from PIL import Image

from renderer.colours import LIGHT_SQUARE, LIVERIES, Colour
from renderer.layout import CELL, centre
from renderer.pen import Pen, Point
from renderer.scene import Cell, Team, Trail
from renderer.sprite import Sprite
from renderer.squares import paint_square

Leg = tuple[Cell, Cell]

_DOT_SPACING = 19
_HEAD = 26
_U_TURN = 24
_LANE = 35
"""How far a leg moves aside when it shares its ground with another."""


def paint_tip(pen: Pen, length: float, colour: Colour, grow: float = 0) -> None:
    """A broad arrow that points right and ends at the pen."""
    half = [0, -26 + 21j, -26 + 9j, -length + 5j]
    pen.polygon([*half, *(point.conjugate() for point in reversed(half))], colour, 2 + grow)


def paint_head(pen: Pen, colour: Colour, grow: float = 0) -> None:
    """A hop's open arrowhead, which points right and ends at the pen."""
    pen.line([-17 - 13j, -4, -17 + 13j], 8 + 2 * grow, colour)


def hop_dots(start: Point, end: Point) -> list[Point]:
    """Where the dots go, counted back from the arrowhead at `end`."""
    length = abs(end - start)
    distances = range(_HEAD, round(length) + 1, _DOT_SPACING)
    return [end + (start - end) * distance / length for distance in distances]


def paste_footprints(canvas: Image.Image, trail: Trail) -> None:
    for index, cell in enumerate(trail.cells[:2]):
        _footprint(trail.team, outlined=index == 0).paste(canvas, centre(cell))


def paste_arrows(canvas: Image.Image, trail: Trail, filled: Container[Cell]) -> None:
    """Arrows stop at the edge of a `filled` cell, where their heads can still be seen."""
    legs = list(pairwise(trail.cells))
    tip = _step(centre(trail.cells[1]) - centre(trail.cells[0]))
    if len(legs) > 1 and _step(centre(legs[1][1]) - centre(legs[1][0])) == -tip:
        _paste_u_turn(canvas, trail, tip, filled)
        return
    _paste_tip(canvas, trail.team, *map(centre, legs[0]), stops_short=legs[0][1] in filled)
    for index, leg in enumerate(legs[1:], 1):
        start, end = map(centre, leg)
        # Keeping to the right parts the way out from the way back.
        aside = _step(end - start) * 1j * _LANE if _shares_ground(index, legs) else 0
        _paste_hop(canvas, trail.team, start + aside, end + aside, stops_short=leg[1] in filled)


def _paste_u_turn(canvas: Image.Image, trail: Trail, tip: Point, filled: Container[Cell]) -> None:
    """For a hop back over its own start: the tip keeps to one side, and the hop to the other."""
    origin, tipped, *hop = map(centre, trail.cells)
    # A path that goes out again only to come back would say nothing more.
    hop = [origin] if hop[-1] == origin else hop
    off_axis = [_step(point - origin) for point in hop if ((point - origin) / tip).imag]
    side = tip * 1j * (-1 if off_axis and (off_axis[0] / tip).imag < 0 else 1)
    aside, turn = side * _U_TURN, tipped + tip * _U_TURN
    _paste_tip(canvas, trail.team, origin - aside, turn - tip * 8 - aside, stops_short=False)
    for share in (0.25, 0.5, 0.75):
        bend = -side * cmath.exp(1j * math.pi * share * (tip / -side).imag)
        _dot(trail.team).paste(canvas, turn - tip * 8 + bend * _U_TURN)
    points = [turn, *(each + (0 if ((each - origin) / tip).imag else aside) for each in hop)]
    points[0] += aside - tip * 4
    for number, (start, end) in enumerate(pairwise(points), 2):
        is_filled = number == len(points) and trail.cells[-1] in filled
        _paste_hop(canvas, trail.team, start, end, stops_short=is_filled)


def _paste_tip(
    canvas: Image.Image, team: Team, start: Point, end: Point, *, stops_short: bool
) -> None:
    heading, end = _aim(start, end, stops_short=stops_short)
    _tip(team, heading, round(abs(end - start)) + 12).paste(canvas, end)


def _paste_hop(
    canvas: Image.Image, team: Team, start: Point, end: Point, *, stops_short: bool
) -> None:
    heading, end = _aim(start, end, stops_short=stops_short)
    for dot in hop_dots(start + heading * 2, end):
        _dot(team).paste(canvas, dot)
    _head(team, heading).paste(canvas, end)


def _aim(start: Point, end: Point, *, stops_short: bool) -> tuple[Point, Point]:
    """An arrow's heading, and where its point goes."""
    step = _step(end - start)
    heading = step / abs(step)
    return heading, end - (step * (CELL / 2 + 1) if stops_short else heading * 8)


def _step(way: Point) -> Point:
    """One cell's worth of a straight or diagonal way, in cells."""
    return way / max(abs(way.real), abs(way.imag))


def _shares_ground(index: int, legs: list[Leg]) -> bool:
    return any(_edges(legs[index]) & _edges(leg) for leg in legs[:index] + legs[index + 1 :])


def _edges(leg: Leg) -> set[Point]:
    """The points at which a leg passes from one cell to the next."""
    start, end = (complex(*cell) for cell in leg)
    step = _step(end - start)
    return {start + step * (i + 0.5) for i in range(round(abs((end - start) / step)))}


@lru_cache(maxsize=4)
def _footprint(team: Team, *, outlined: bool) -> Sprite:
    pen = Pen.blank(CELL, CELL)
    paint_square(pen, LIVERIES[team].wash)
    if outlined:
        pen.box(CELL - 2, CELL - 2, 11, LIVERIES[team].trail, rim=3)
    return Sprite.of(pen)


@lru_cache(maxsize=32)
def _tip(team: Team, heading: Point, length: int) -> Sprite:
    along, across = 2 * length + 8, 52
    pen = Pen.blank(*((across, along) if heading.imag else (along, across)))
    paint_tip(pen.at(-2 * heading, heading), length - 2, LIVERIES[team].trail)
    return Sprite.of(pen, LIVERIES[team].wash)


# Dots and heads have a pale border, to show up when they cross a goal of their own colour.
@lru_cache(maxsize=2)
def _dot(team: Team) -> Sprite:
    pen = Pen.blank(18, 18)
    pen.disc(8.5, LIGHT_SQUARE)
    pen.disc(6, LIVERIES[team].trail)
    return Sprite.of(pen)


@lru_cache(maxsize=16)
def _head(team: Team, heading: Point) -> Sprite:
    pen = Pen.blank(56, 56)
    paint_head(pen.at(0, heading), LIGHT_SQUARE, grow=2.5)
    paint_head(pen.at(0, heading), LIVERIES[team].trail)
    return Sprite.of(pen)
