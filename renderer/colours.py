"""Every colour the pictures use."""

from typing import NamedTuple

from renderer.scene import Team

Colour = tuple[int, int, int]

FRAME = (24, 28, 40)
PANEL = (44, 52, 72)
MUTED = (108, 120, 148)
WHITE = (252, 252, 248)
INK = (36, 24, 16)
RED = (200, 16, 40)
GREEN = (8, 120, 88)
MINT = (88, 228, 168)

LIGHT_SQUARE = (240, 232, 216)
DARK_SQUARE = (224, 212, 188)
GROUT = (200, 184, 156)


class Livery(NamedTuple):
    """A team's colours."""

    lit: Colour
    body: Colour
    shaded: Colour
    outline: Colour
    ink: Colour
    star: Colour
    trail: Colour
    wash: Colour
    """Pale, to tint a square."""
    bright: Colour
    """Strong against the dark frame."""


# Gold is light with dark symbols and Blue dark with light ones, so hue is never needed.
LIVERIES = {
    Team.GOLD: Livery(
        lit=(252, 212, 96),
        body=(248, 188, 52),
        shaded=(232, 160, 32),
        outline=(112, 64, 8),
        ink=INK,
        star=RED,
        trail=(176, 88, 8),
        wash=(252, 228, 156),
        bright=(248, 188, 52),
    ),
    Team.BLUE: Livery(
        lit=(52, 116, 212),
        body=(32, 88, 180),
        shaded=(20, 64, 144),
        outline=(12, 32, 80),
        ink=WHITE,
        star=(252, 212, 96),
        trail=(32, 88, 180),
        wash=(188, 212, 244),
        bright=(96, 160, 248),
    ),
}
