"""A team's strip: a star for each block, and lit up when the team is to move or has won."""

from enum import Enum, auto
from functools import lru_cache

from PIL import Image

from renderer.colours import FRAME, LIVERIES, PANEL, Colour
from renderer.layout import BOARD, STRIP, STRIP_CENTRES
from renderer.pen import Pen
from renderer.scene import Tally, Team
from renderer.sprite import Sprite, blank_canvas
from renderer.symbols import star_corners

_WIDTH = BOARD + 4
_STAR_SPACING = 44


class Standing(Enum):
    WAITING = auto()
    TO_MOVE = auto()
    WON = auto()


def paste_strip(canvas: Image.Image, team: Team, standing: Standing, tally: Tally) -> None:
    """It brings its own piece of frame, so it must go on before anything that overlaps it."""
    corner = STRIP_CENTRES[team] - complex(_WIDTH, STRIP) / 2
    canvas.paste(_strip(team, standing, tally), (round(corner.real), round(corner.imag)))


@lru_cache(maxsize=32)
def _strip(team: Team, standing: Standing, tally: Tally) -> Image.Image:
    canvas, middle = blank_canvas(_WIDTH, STRIP, FRAME), complex(_WIDTH, STRIP) / 2
    _bar(team, standing).paste(canvas, middle)
    first = middle + _WIDTH / 2 - 32 - (tally.total - 1) * _STAR_SPACING
    for index in range(tally.total):
        star = _star(team, lit=standing is not Standing.WAITING, scored=index < tally.scored)
        star.paste(canvas, first + index * _STAR_SPACING)
    return canvas


@lru_cache(maxsize=6)
def _bar(team: Team, standing: Standing) -> Sprite:
    livery = LIVERIES[team]
    pen = Pen.blank(_WIDTH, STRIP)
    pen.box(_WIDTH, STRIP, 13, PANEL if standing is Standing.WAITING else livery.body)
    if standing is not Standing.WAITING:
        pen.box(_WIDTH, STRIP, 13, livery.wash, rim=2)
    emblem = pen.at(30 - _WIDTH / 2)
    if standing is Standing.WAITING:
        emblem.box(28, 28, 6, livery.bright)
    elif standing is Standing.TO_MOVE:
        for index in range(3):
            emblem.at(index * 24).polygon([-7 - 11j, 9, -7 + 11j], livery.ink, grow=2)
    else:
        _paint_crown(pen.at(0, 0.9), livery.ink)
    return Sprite.of(pen, FRAME)


def _paint_crown(pen: Pen, colour: Colour) -> None:
    peaks = (-24 - 9j, -14j, 24 - 9j)
    pen.polygon([-18 + 9j, peaks[0], -10 + 0j, peaks[1], 10, peaks[2], 18 + 9j], colour, grow=1)
    for peak in peaks:
        pen.at(peak).disc(4, colour)
    pen.at(15j).box(38, 5, 2, colour)


@lru_cache(maxsize=8)
def _star(team: Team, *, lit: bool, scored: bool) -> Sprite:
    livery = LIVERIES[team]
    ground = livery.body if lit else PANEL
    pen = Pen.blank(STRIP, STRIP - 4)
    colour = livery.ink if lit else livery.bright
    pen.at(1.5j).polygon(star_corners(15), colour, grow=2)
    if not scored:
        pen.at(1.5j).polygon(star_corners(13.5), ground)
    return Sprite.of(pen, ground)
