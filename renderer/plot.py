"""Plots. They carry numbers only, since words belong in the message."""

from collections.abc import Sequence
from itertools import accumulate, count

from renderer.colours import FRAME, INK, LIVERIES, MUTED, PANEL, WHITE
from renderer.layout import WIDTH
from renderer.palette import to_palette
from renderer.pen import Pen, Point
from renderer.png import encode_png
from renderer.scene import Team

_GOLD, _BLUE = LIVERIES[Team.GOLD], LIVERIES[Team.BLUE]

_HEIGHT = 400
_LABEL = 34

_RATINGS_LEFT, _RIGHT = 136, WIDTH - 44
_RATINGS_TOP, _RATINGS_BOTTOM = 48, _HEIGHT - 48
_LEAST_SPAN = 40
"""In rating points, so that a change of one or two does not look like a landslide."""
_MOST_DOTS = 20

_CHANCES_LEFT = WIDTH - _RIGHT
_CHANCES_TOP, _CHANCES_BOTTOM = 92, _HEIGHT - 66
_BADGE_ROW, _BADGE_RADIUS = 46, 26
_MOST_INTERVALS = 6


def draw_rating_plot(ratings: Sequence[int], baseline: int) -> bytes:
    """At least two ratings, in order, with the lowest, the highest and the baseline labelled."""
    levels = sorted({min(ratings), max(ratings), baseline}, reverse=True)
    middle, span = (levels[0] + levels[-1]) / 2, max(levels[0] - levels[-1], _LEAST_SPAN)

    def y(rating: int) -> float:
        return _part_way(_RATINGS_BOTTOM, _RATINGS_TOP, 0.5 + (rating - middle) / span)

    pen = _panel()
    rows = _spread([y(level) for level in levels], _LABEL + 2, _RATINGS_TOP, _RATINGS_BOTTOM)
    for level, row in zip(levels, rows, strict=True):
        pen.at(complex(_RATINGS_LEFT - 68, row)).text(str(level), _LABEL, WHITE)
        if level == baseline:
            pen.line([complex(_RATINGS_LEFT, y(level)), complex(_RIGHT, y(level))], 4, MUTED)
        else:
            for x in range(_RATINGS_LEFT, _RIGHT + 1, 18):
                pen.at(complex(x, y(level))).disc(2.5, MUTED)

    points = _across([y(rating) for rating in ratings], _RATINGS_LEFT)
    sparse = len(points) <= _MOST_DOTS
    pen.line(points, 7 if sparse else 5, _GOLD.bright)
    if sparse:
        for point in points:
            pen.at(point).disc(9, _GOLD.bright)
    pen.at(points[-1]).disc(12, WHITE)
    return encode_png(to_palette(pen.finish()))


def draw_advantage_plot(chances: Sequence[float], marks: Sequence[int]) -> bytes:
    """Gold's share, from 0 to 1, after each number of moves. `marks` are badged in their order."""
    rows = [_part_way(_CHANCES_BOTTOM, _CHANCES_TOP, chance) for chance in chances]
    # A lone value is drawn level from one side to the other.
    points = _across(rows if len(rows) > 1 else rows * 2, _CHANCES_LEFT)

    pen = _panel()
    _paint_shares(pen, points)
    for move in _round_numbers(len(chances) - 1):
        foot = complex(points[move].real, _CHANCES_BOTTOM)
        pen.line([foot + 2j, foot + 9j], 3, MUTED)
        pen.at(foot + 31j).text(str(move), _LABEL, WHITE)
    _paint_badges(pen, [points[move] for move in marks])
    return encode_png(to_palette(pen.finish()))


def _panel() -> Pen:
    """A pen in the top left corner of an empty plot."""
    pen = Pen.opaque(WIDTH, _HEIGHT, FRAME)
    pen.box(WIDTH - 16, _HEIGHT - 16, 16, PANEL)
    return pen.at(-complex(WIDTH, _HEIGHT) / 2)


def _paint_shares(pen: Pen, points: list[Point]) -> None:
    def level(y: float) -> list[Point]:
        return [complex(_RIGHT, y), complex(_CHANCES_LEFT, y)]

    pen.polygon([*reversed(level(_CHANCES_TOP)), *level(_CHANCES_BOTTOM)], _BLUE.body)
    pen.polygon([*points, *level(_CHANCES_BOTTOM)], _GOLD.body)
    # Dark, since white would be lost on the gold.
    pen.line(level((_CHANCES_TOP + _CHANCES_BOTTOM) / 2), 3, FRAME)


def _paint_badges(pen: Pen, points: list[Point]) -> None:
    """Badges keep to a row above the plot, where they hide nothing, each tied to its point."""
    numbered = sorted(enumerate(points, 1), key=lambda pair: pair[1].real)
    wanted = [point.real for _, point in numbered]
    columns = _spread(wanted, 2 * _BADGE_RADIUS + 6, _CHANCES_LEFT, _RIGHT)
    for (number, point), column in zip(numbered, columns, strict=True):
        badge = complex(round(column), _BADGE_ROW)
        pen.line([badge, complex(point.real, _CHANCES_TOP), point], 3, WHITE)
        pen.at(point).disc(11, FRAME)
        pen.at(point).disc(8, WHITE)
        pen.at(badge).disc(_BADGE_RADIUS, WHITE)
        pen.at(badge - 1j).text(str(number), 40, INK)


def _round_numbers(last: int) -> range:
    """A few numbers from 0 up to `last`, in steps of 1, 2, 5, 10, 20 and so on."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return range(0, last + 1, next(step for step in steps if last // step <= _MOST_INTERVALS))


def _spread(places: Sequence[float], gap: float, low: float, high: float) -> list[float]:
    """Nudge ascending places until they are `gap` apart, and all between `low` and `high`."""
    # With the gaps taken out, the places have only to be put in ascending order again.
    packed = [place - index * gap for index, place in enumerate(places)]
    pushed_up = accumulate(packed, max)
    pushed_down = reversed(list(accumulate(reversed(packed), min)))
    ceiling = high - (len(places) - 1) * gap
    return [
        min(max((up + down) / 2, low), ceiling) + index * gap
        for index, (up, down) in enumerate(zip(pushed_up, pushed_down, strict=True))
    ]


def _across(rows: Sequence[float], left: float) -> list[Point]:
    last = len(rows) - 1
    return [complex(_part_way(left, _RIGHT, index / last), y) for index, y in enumerate(rows)]


def _part_way(start: float, end: float, share: float) -> float:
    return start + (end - start) * share
