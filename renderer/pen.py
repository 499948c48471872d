"""Smooth shapes. Pillow draws hard edges, so a pen draws large and the result is shrunk."""

import cmath
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from PIL import Image, ImageDraw, ImageFont

from renderer.colours import Colour

Point = complex
"""Real is right and imaginary is down, so adding moves a point and multiplying turns it."""

_OVERSAMPLING, _OPAQUE_OVERSAMPLING = 4, 3
_font = lru_cache(maxsize=16)(ImageFont.load_default)


def around(count: int, radius: float, start: float = 0) -> list[Point]:
    """Points spread evenly on a circle, the first `start` steps clockwise from the top."""
    return [cmath.rect(radius, cmath.tau * ((i + start) / count - 1 / 4)) for i in range(count)]


@dataclass(frozen=True, slots=True)
class Pen:
    """Draws around an origin of its own; `at` gives a moved pen on the same sheet."""

    sheet: Image.Image
    origin: Point
    unit: complex
    oversampling: int = _OVERSAMPLING

    @classmethod
    def blank(cls, width: int, height: int) -> Self:
        """A pen in the middle of a transparent sheet."""
        sheet = Image.new("RGBA", (width * _OVERSAMPLING, height * _OVERSAMPLING))
        return cls(sheet, complex(sheet.width - 1, sheet.height - 1) / 2, _OVERSAMPLING)

    @classmethod
    def opaque(cls, width: int, height: int, colour: Colour) -> Self:
        """A pen in the middle of a coloured sheet. It is much quicker than a transparent one."""
        zoom = _OPAQUE_OVERSAMPLING
        sheet = Image.new("RGB", (width * zoom, height * zoom), colour)
        return cls(sheet, complex(sheet.width - 1, sheet.height - 1) / 2, zoom, zoom)

    def at(self, point: Point, scale: complex = 1) -> Self:
        """A complex `scale` also turns polygons and lines; boxes and text stay upright."""
        return replace(self, origin=self.origin + point * self.unit, unit=self.unit * scale)

    def finish(self) -> Image.Image:
        return self.sheet.reduce(self.oversampling)

    def polygon(self, points: Iterable[Point], colour: Colour, grow: float = 0) -> None:
        """`grow` pushes the outline out by that much, which rounds the corners."""
        corners = list(points)
        self._draw.polygon([self._pixel(corner) for corner in corners], colour)
        if grow:
            self.line([*corners, corners[0]], 2 * grow, colour)

    def line(self, points: list[Point], width: float, colour: Colour) -> None:
        pixels = [self._pixel(point) for point in points]
        self._draw.line(pixels, colour, round(width * abs(self.unit)))
        for point in points:
            self.at(point).disc(width / 2, colour)

    def disc(self, radius: float, colour: Colour, rim: float = 0) -> None:
        """A circle; with `rim`, only an outline that thick."""
        self.box(2 * radius, 2 * radius, radius, colour, rim)

    def box(
        self, width: float, height: float, radius: float, colour: Colour, rim: float = 0
    ) -> None:
        """A rounded rectangle; with `rim`, only an outline that thick."""
        zoom = abs(self.unit)
        reach = complex(width * zoom - 1, height * zoom - 1) / 2
        low, high = self.origin - reach, self.origin + reach
        self._draw.rounded_rectangle(
            (round(low.real), round(low.imag), round(high.real), round(high.imag)),
            round(radius * zoom),
            fill=None if rim else colour,
            outline=colour,
            width=round(rim * zoom),
        )

    def text(self, text: str, size: float, colour: Colour) -> None:
        # The bundled font has no bold, so an outline stands in for it.
        pixels = round(size * abs(self.unit))
        self._draw.text(
            self._pixel(0), text, colour, _font(pixels), "mm", stroke_width=round(pixels / 45)
        )

    def width_of(self, text: str, size: float) -> float:
        return _font(round(size * abs(self.unit))).getlength(text) / abs(self.unit)

    @property
    def _draw(self) -> ImageDraw.ImageDraw:
        return ImageDraw.Draw(self.sheet)

    def _pixel(self, point: Point) -> tuple[int, int]:
        pixel = self.origin + point * self.unit
        return round(pixel.real), round(pixel.imag)
