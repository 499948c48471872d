"""A block from above: a white top, and four sloping edges lit from the top of the picture."""

from functools import lru_cache

from renderer.colours import INK, LIVERIES, RED, WHITE, Colour
from renderer.layout import CELL
from renderer.pen import Pen, Point
from renderer.scene import Symbol, Team, Tile
from renderer.sprite import Sprite
from renderer.symbols import paint_symbol

PLACES: dict[str, Point] = {"middle": 0, "up": -37j, "right": 37, "down": 37j, "left": -37}
"""Where each of a tile's symbols is, from its centre."""

_SIZE = CELL - 2
_RADIUS = 13
_OUTLINE = 2
_TOP = 38
_FACE = 32


def paint_tile(pen: Pen, tile: Tile) -> None:
    _paint_body(pen, tile.team)
    for place, offset in PLACES.items():
        _paint_face(pen.at(offset), tile.team, place, getattr(tile, place))


@lru_cache(maxsize=64)
def tile_sprite(tile: Tile) -> Sprite:
    """The same picture as `paint_tile`, put together from parts that tiles share."""
    body = _body_sprite(tile.team)
    image = body.image.copy()
    for place, offset in PLACES.items():
        face = _face_sprite(tile.team, place, getattr(tile, place))
        face.paste(image, complex(CELL, CELL) / 2 + offset)
    return Sprite(image, body.mask)


@lru_cache(maxsize=2)
def _body_sprite(team: Team) -> Sprite:
    pen = Pen.blank(CELL, CELL)
    _paint_body(pen, team)
    return Sprite.of(pen)


@lru_cache(maxsize=64)
def _face_sprite(team: Team, place: str, symbol: Symbol) -> Sprite:
    pen = Pen.blank(_FACE, _FACE)
    _paint_face(pen, team, place, symbol)
    return Sprite.of(pen, _ground(team, place))


def _paint_body(pen: Pen, team: Team) -> None:
    livery = LIVERIES[team]
    pen.box(_SIZE, _SIZE, _RADIUS, livery.body)
    # The corners are cut so as to stay under the rounded outline.
    edge = [0, 50.5 + 50.5j, 47 + 53j, 42 + 54j, -42 + 54j, -47 + 53j, -50.5 + 50.5j]
    pen.polygon(edge, _ground(team, "down"))
    pen.at(0, -1).polygon(edge, _ground(team, "up"))
    pen.box(_SIZE, _SIZE, _RADIUS, livery.outline, rim=_OUTLINE)
    pen.box(_TOP + 2, _TOP + 2, 7, livery.outline)
    pen.box(_TOP, _TOP, 6, _ground(team, "middle"))


def _paint_face(pen: Pen, team: Team, place: str, symbol: Symbol) -> None:
    livery = LIVERIES[team]
    ink, star = (INK, RED) if place == "middle" else (livery.ink, livery.star)
    paint_symbol(pen, symbol, star if symbol is Symbol.STAR else ink)


def _ground(team: Team, place: str) -> Colour:
    livery = LIVERIES[team]
    return {"middle": WHITE, "up": livery.lit, "down": livery.shaded}.get(place, livery.body)
