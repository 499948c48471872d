"""The six symbols, each about 30 units across.

On a phone they are 11 pixels wide, so each has a build of its own: a solid lump, a heavy
upright, a light diagonal, stripes, holes, spikes.
"""

from collections.abc import Callable

from renderer.colours import Colour
from renderer.pen import Pen, Point, around
from renderer.scene import Symbol


def paint_symbol(pen: Pen, symbol: Symbol, colour: Colour) -> None:
    _PAINTERS[symbol](pen, colour)


def star_corners(radius: float) -> list[Point]:
    """A five-pointed star's tips and notches in turn, clockwise from the top."""
    pairs = zip(around(5, radius), around(5, radius * 0.47, 0.5), strict=True)
    return [corner for pair in pairs for corner in pair]


def _stop(pen: Pen, colour: Colour) -> None:
    pen.polygon(around(8, 14.5, 0.5), colour)


def _cross(pen: Pen, colour: Colour) -> None:
    pen.box(28, 10, 1, colour)
    pen.box(10, 28, 1, colour)


def _x(pen: Pen, colour: Colour) -> None:
    for end in (11 + 11j, 11 - 11j):
        pen.line([-end, end], 4.5, colour)


def _slider(pen: Pen, colour: Colour) -> None:
    # Speed streaks: an arrow would seem to say which way the block must go.
    for centre, length in ((4 - 10j, 20), (0, 28), (-4 + 10j, 20)):
        pen.at(centre).box(length, 5.5, 2.5, colour)


def _hoops(pen: Pen, colour: Colour) -> None:
    for centre in around(3, 8.2):
        pen.at(centre + 2j).disc(7.8, colour, rim=3.5)


def _star(pen: Pen, colour: Colour) -> None:
    pen.at(1.3j).polygon(star_corners(14.8), colour, grow=0.9)


_PAINTERS: dict[Symbol, Callable[[Pen, Colour], None]] = {
    Symbol.STOP: _stop,
    Symbol.CROSS: _cross,
    Symbol.X: _x,
    Symbol.SLIDER: _slider,
    Symbol.HOOPS: _hoops,
    Symbol.STAR: _star,
}
