"""Line plots. They carry numbers only, since words belong in the message."""

from collections.abc import Sequence

from renderer.colours import FRAME, LIVERIES, MUTED, PANEL, WHITE
from renderer.layout import WIDTH
from renderer.palette import encode_png, to_palette
from renderer.pen import Pen
from renderer.scene import Team

_HEIGHT = 400
_LEFT, _RIGHT, _REACH = 130 - WIDTH / 2, WIDTH / 2 - 44, _HEIGHT / 2 - 48
_LABEL = 34


def draw_rating_plot(ratings: Sequence[int], baseline: int) -> bytes:
    """At least two ratings, in order, with the lowest, the highest and the baseline labelled."""
    low, high = min(*ratings, baseline), max(*ratings, baseline)
    middle, half = (low + high) / 2, max((high - low) / 2, 1)

    def height(rating: int) -> complex:
        return -1j * _REACH * (rating - middle) / half

    pen = _panel()
    for level in {low, high, baseline}:
        crowded = level not in (low, high) and _REACH - abs(height(level)) < _LABEL
        pen.line([_LEFT + height(level), _RIGHT + height(level)], 2, MUTED)
        if not crowded:
            pen.at(_LEFT - 62 + height(level)).text(str(level), _LABEL, WHITE)
    points = [x + height(rating) for x, rating in zip(_across(ratings), ratings, strict=True)]
    pen.line(points, 7, LIVERIES[Team.GOLD].bright)
    pen.at(points[-1]).disc(12, WHITE)
    return encode_png(to_palette(pen.finish()))


def _panel() -> Pen:
    pen = Pen.blank(WIDTH, _HEIGHT)
    pen.box(WIDTH, _HEIGHT, 0, FRAME)
    pen.box(WIDTH - 16, _HEIGHT - 16, 16, PANEL)
    return pen


def _across(values: Sequence[float]) -> list[float]:
    return [_LEFT + (_RIGHT - _LEFT) * index / (len(values) - 1) for index in range(len(values))]
