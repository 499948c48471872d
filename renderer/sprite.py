"""Artwork that is ready to paste."""

from dataclasses import dataclass
from typing import Self

from PIL import Image

from renderer.colours import DARK_SQUARE, Colour
from renderer.palette import to_palette
from renderer.pen import Pen, Point


@dataclass(frozen=True, slots=True)
class Sprite:
    image: Image.Image
    mask: Image.Image

    @classmethod
    def of(cls, pen: Pen, backdrop: Colour = DARK_SQUARE) -> Self:
        """Palette images cannot blend, so edges are smoothed now, against the likely backdrop."""
        art = pen.finish()
        flat = Image.alpha_composite(Image.new("RGBA", art.size, backdrop), art)
        mask = art.getchannel("A").point([0] * 48 + [255] * 208, "1")
        return cls(to_palette(flat), mask)

    def squeezed(self, size: tuple[int, int]) -> Self:
        """Not smoothed, so fit only for something in motion."""
        return type(self)(self.image.resize(size), self.mask.resize(size))

    def paste(self, canvas: Image.Image, centre: Point) -> None:
        corner = centre - complex(*self.image.size) / 2
        canvas.paste(self.image, (round(corner.real), round(corner.imag)), self.mask)


def blank_canvas(width: int, height: int, colour: Colour) -> Image.Image:
    return to_palette(Image.new("RGB", (1, 1), colour)).resize((width, height))
