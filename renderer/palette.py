"""The one palette all pictures share, so that pasting a sprite only copies bytes."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from PIL import Image

from renderer import colours as c
from renderer.colours import Colour
from renderer.scene import Team

# Two shades between neighbouring colours look smooth; each further one costs bytes and time.
_BLENDS = (1 / 3, 2 / 3)


def to_palette(image: Image.Image) -> Image.Image:
    """Give each pixel of an opaque image the nearest colour of the palette."""
    return image.convert("RGB").quantize(palette=_palette(), dither=Image.Dither.NONE)


@cache
def _palette() -> Image.Image:
    pairs = list(_neighbours())
    flat = [colour for pair in pairs for colour in pair]
    blends = [_blend(a, b, share) for a, b in pairs for share in _BLENDS]
    image = Image.new("P", (1, 1))
    image.putpalette([channel for colour in dict.fromkeys(flat + blends) for channel in colour])
    return image


def _neighbours() -> Iterator[tuple[Colour, Colour]]:
    """The pairs of colours that meet at a smoothed edge."""
    yield from product([c.FRAME], [c.PANEL, c.GROUT, c.LIGHT_SQUARE])
    yield from product([c.PANEL], [c.MUTED, c.WHITE, c.MINT])
    yield from product([c.GROUT], [c.LIGHT_SQUARE, c.DARK_SQUARE])
    yield from product([c.WHITE], [c.INK, c.RED, c.GREEN])
    yield from product([c.GREEN], [c.MINT, c.DARK_SQUARE])
    yield c.LIVERIES[Team.GOLD].body, c.LIVERIES[Team.BLUE].body
    for team in c.LIVERIES.values():
        yield from product([team.lit, team.body, team.shaded], [team.ink, team.star])
        yield from product([team.outline], [team.body, c.WHITE, c.DARK_SQUARE])
        yield from product([team.trail], [team.wash, c.LIGHT_SQUARE])
        yield from product([team.body], [team.lit, team.shaded, c.FRAME])
        yield from product([team.bright], [c.PANEL, c.FRAME])


def _blend(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue
