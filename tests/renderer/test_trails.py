import pytest

from renderer import Team
from renderer.colours import LIVERIES, RED
from renderer.layout import CELL, centre
from tests.renderer.reading import patch, read_tile, share
from tests.renderer.scenes import cell, cells, picture, png, tile, trail

INK = LIVERIES[Team.GOLD].trail


def after(names, team=Team.GOLD):
    return picture(tiles={cells(names)[-1]: tile(team)}, trail=trail(names, team))


def inked(image, middle, width, height):
    return share(patch(image, middle, width, height), INK)


@pytest.mark.parametrize("team", Team)
def test_the_tip_is_solid_and_the_hop_dotted_in_the_colour_of_the_team(team):
    image, ink = after("a5 a4 g4", team), LIVERIES[team].trail
    assert share(patch(image, centre(cell("a5")) + 45j, 2, 90), ink) == 1
    assert 0.3 < share(patch(image, centre(cell("d4")), 3 * CELL, 2), ink) < 0.7


@pytest.mark.parametrize("names", ["b4 c4", "c4 b4"])
def test_the_tip_points_at_the_cell_tipped_onto(names):
    start, end = map(centre, cells(names))
    image = after(names)
    tail, head = (inked(image, start + (end - start) * part, 4, 60) for part in (0, 0.28))
    assert head > 2 * tail > 0


def test_the_hop_has_a_head_where_it_lands():
    image = after("a5 a4 g4")
    assert inked(image, centre(cell("g4")) - 72 - 11j, 8, 4) > 0.5
    assert inked(image, centre(cell("d4")) - 11j, 4 * CELL, 4) == 0


def test_a_diagonal_hop_goes_through_the_corner():
    image = after("b3 b4 c5")
    assert inked(image, centre(cell("b4")) + 35 - 35j, 30, 30) > 0.1
    assert inked(image, centre(cell("b4")) - 35 - 35j, 30, 30) == 0


def test_each_of_three_steps_is_drawn():
    image = after("a3 a4 b4 b5 c5")
    for start, way in (("a4", 1), ("b4", -1j), ("b5", 1)):
        assert inked(image, centre(cell(start)) + way * 30, 20, 20) > 0.1


def test_a_slide_back_over_the_start_runs_beside_the_tip():
    image = after("b4 a4 g4")
    assert inked(image, centre(cell("b4")) - 45 + 24j, 90, 2) == 1
    assert 0.3 < inked(image, centre(cell("b4")) - 24j, 90, 2) < 0.7


@pytest.mark.parametrize("names", ["b4 a4 g4", "b4 a4 b4", "b4 a4 b4 c4 b4", "b4 a4 b4 b5 b6"])
def test_a_hop_back_over_its_start_turns_round_beyond_the_tip(names):
    assert inked(after(names), centre(cell("a4")) - 40, 8, 8) > 0.9


@pytest.mark.parametrize(
    "names", ["b4 c4", "b4 c4 b4", "b3 b4 c5", "b4 b3 c3 c4 b4", "b4 c4 b4 c4 b4", "b4 a4 f4"]
)
def test_a_trail_never_covers_a_tile(names):
    tiles = dict.fromkeys([cells(names)[-1], cell("b5"), cell("g4")], tile(Team.BLUE))
    plain, moved = picture(tiles=tiles), picture(tiles=tiles, trail=trail(names))
    assert share(moved, INK) > share(plain, INK)
    for each in tiles:
        assert patch(moved, centre(each), 102) == patch(plain, centre(each), 102)
        assert read_tile(png(tiles=tiles, trail=trail(names)), each) == tile(Team.BLUE)


def test_only_a_move_that_scores_is_celebrated():
    def sparks(image):
        return share(patch(image, centre(cell("d6")), CELL), RED)

    assert sparks(picture(trail=trail("d5 d6"))) > 0.01
    assert sparks(after("b6 c6 g6")) == 0
