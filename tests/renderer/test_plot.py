from io import BytesIO
from random import Random

import pytest
from PIL import Image

from renderer import Team, draw_advantage_plot, draw_rating_plot
from renderer.colours import FRAME, INK, LIVERIES, WHITE
from tests.renderer.reading import decode, patch, share

GOLD, BLUE = (LIVERIES[team].body for team in Team)
LEFT, RIGHT, TOP, BOTTOM, BADGE_ROW = 44, 784, 92, 334, 46


def runs(flags, bridge=0):
    """The middle of each run of true flags. Gaps no longer than `bridge` do not end a run."""
    found = []
    for index, flag in enumerate(flags):
        if flag and found and index - found[-1][-1] <= bridge + 1:
            found[-1].append(index)
        elif flag:
            found.append([index])
    return [(run[0] + run[-1]) / 2 for run in found]


def columns_with(image, colour, top, bottom):
    return [share(image.crop((x, top, x + 1, bottom)), colour) > 0 for x in range(image.width)]


def rows_with(image, colour, left, right):
    return [share(image.crop((left, y, right, y + 1)), colour) > 0 for y in range(image.height)]


def badges(chances, marks):
    """The digit in each badge, from left to right."""
    image = decode(draw_advantage_plot(chances, marks))
    middles = runs(columns_with(image, WHITE, BADGE_ROW - 22, BADGE_ROW - 18))
    return [patch(image, complex(x, BADGE_ROW), 34) for x in middles]


def test_gold_fills_its_share_from_the_bottom_and_blue_the_rest():
    image = decode(draw_advantage_plot([0.2, 0.2, 0.9, 0.9], []))
    for x, chance in ((100, 0.2), (700, 0.9)):
        column = image.crop((x, TOP, x + 1, BOTTOM))
        assert share(column, GOLD) == pytest.approx(chance, abs=0.025)
        assert share(column, BLUE) == pytest.approx(1 - chance, abs=0.025)
        assert (image.getpixel((x, TOP + 5)), image.getpixel((x, BOTTOM - 5))) == (BLUE, GOLD)


@pytest.mark.parametrize(("chance", "colour"), [(0, BLUE), (1, GOLD)])
def test_a_lone_chance_fills_the_width_under_a_middle_line(chance, colour):
    image = decode(draw_advantage_plot([chance], []))
    assert share(image.crop((LEFT, TOP, RIGHT, BOTTOM)), colour) > 0.96
    assert share(patch(image, complex(LEFT + RIGHT, TOP + BOTTOM) / 2, 700, 1), FRAME) == 1


@pytest.mark.parametrize(("moves", "labels"), [(0, 1), (3, 4), (45, 5), (139, 7), (800, 5)])
def test_a_few_move_numbers_stand_apart_along_the_bottom(moves, labels):
    image = decode(draw_advantage_plot([0.5] * (moves + 1), []))
    assert len(runs(columns_with(image, WHITE, BOTTOM + 14, BOTTOM + 50), bridge=20)) == labels


def test_a_mark_is_badged_above_its_move_and_dotted_at_its_chance():
    image = decode(draw_advantage_plot([0.5, 0.25, 0.5, 0.5, 0.5], [1]))
    x = LEFT + (RIGHT - LEFT) / 4
    assert share(patch(image, complex(x, BOTTOM - (BOTTOM - TOP) / 4), 8), WHITE) == 1
    assert share(patch(image, complex(x, BADGE_ROW), 34), INK) > 0.05


@pytest.mark.parametrize("marks", [(0, 1, 2), (399, 400, 401), (798, 799, 800), (401, 399, 400)])
def test_adjacent_badges_stay_whole_and_are_numbered_in_the_order_given(marks):
    chances = [0.5] * 801
    inks = [share(badge, INK) for badge in badges(chances, (100, 400, 700))]
    assert len(set(inks)) == 3
    expected = [inks[marks.index(move)] for move in sorted(marks)]
    found = [share(badge, INK) for badge in badges(chances, marks)]
    assert [sorted(found).index(ink) for ink in found] == [sorted(inks).index(i) for i in expected]
    assert sorted(found) == pytest.approx(sorted(inks), abs=0.02)


def test_the_wildest_game_is_a_small_png():
    rng = Random(1)
    png = draw_advantage_plot([rng.random() for _ in range(801)], [200, 400, 600])
    assert Image.open(BytesIO(png)).format == "PNG"
    assert len(png) <= 50_000


@pytest.mark.parametrize(
    "ratings",
    [
        [1500, 1532],
        [1500] * 6,
        [1500, 1502, 1499],
        [1500, 1497, 1740],
        [1503, 1280],
        [1710, 1712, 1709],
        list(range(1490, 1591)),
    ],
)
def test_the_lowest_the_highest_and_the_baseline_each_have_a_clear_label(ratings):
    image = decode(draw_rating_plot(ratings, 1500))
    labels = runs(rows_with(image, WHITE, 10, 120), bridge=4)
    assert len(labels) == len({min(ratings), max(ratings), 1500})


def test_the_rating_line_rises_with_the_rating_and_only_a_little_for_a_point_or_two():
    def rise(ratings):
        image = decode(draw_rating_plot(ratings, 1500))
        [first], [last] = (runs(rows_with(image, GOLD, x, x + 1)) for x in (160, 760))
        return first - last

    assert rise([1500, 1600]) > 250
    assert rise([1500, 1400]) < -250
    assert 0 < rise([1500, 1502]) < 30
