from io import BytesIO
from itertools import product

import pytest
from PIL import Image, ImageChops

from renderer import Tally, Team, compose_board
from renderer.colours import GREEN, LIGHT_SQUARE, LIVERIES, WHITE
from renderer.layout import BOARD, CELL, GUTTER, STRIP, STRIP_CENTRES, centre
from tests.renderer.reading import patch, read_tile, share
from tests.renderer.scenes import cell, cells, picture, png, scene, tile, trail


def strip(team, **fields):
    return patch(picture(**fields), STRIP_CENTRES[team], BOARD, STRIP)


def test_the_busiest_board_is_a_small_wide_palette_png():
    homes = cells("a1 c1 e1 b3 a7 c7 g7 g4")
    board = png(
        tiles={home: tile(list(Team)[i // 4], i) for i, home in enumerate(homes)},
        tallies=dict.fromkeys(Team, Tally(2, 4)),
        turn=Team.GOLD,
        winner=Team.BLUE,
        trail=trail("b4 a4 g4", Team.BLUE),
        marks=cells("g4 b2 e2 f2 g2 c3 d3 e3 g3 a5 b5 c5 e5 g5 b6 g6"),
    )
    image = Image.open(BytesIO(board))
    assert (image.format, image.mode) == ("PNG", "P")
    assert image.width >= 800
    assert len(board) <= 50_000


def test_a1_is_bottom_left_and_gold_is_below_blue():
    empty = picture()
    left, top, _, _ = ImageChops.difference(empty, picture(tiles={(0, 0): tile()})).getbbox()
    assert left < empty.width / 7
    assert top > empty.height * 3 / 4
    _, top, _, _ = ImageChops.difference(empty, picture(turn=Team.GOLD)).getbbox()
    assert top > empty.height * 0.9


def test_a_board_leaves_nothing_behind_for_the_next():
    before = png()
    png(tiles={cell("b6"): tile()}, trail=trail("a5 a6 b6"), marks=cells("f7"), turn=Team.BLUE)
    assert png() == before


def test_the_png_shows_the_composed_board_pixel_for_pixel():
    corners = {home: tile() for home in cells("a1 a7 g1 g7")}
    fields = {"tiles": corners, "trail": trail("b4 a4 g4"), "marks": cells("f7"), "turn": Team.BLUE}
    assert Image.open(BytesIO(png(**fields))).tobytes() == compose_board(scene(**fields)).tobytes()


def test_each_file_and_rank_has_its_own_label():
    beside = (CELL + GUTTER) / 2
    spots = [centre((i, 0)) + beside * 1j for i in range(7)]
    spots += [centre((0, i)) - beside for i in range(7)]
    image = picture()
    labels = [patch(image, spot, 26) for spot in spots]
    assert all(share(label, LIGHT_SQUARE) > 0.04 for label in labels)
    assert len({label.tobytes() for label in labels}) == 14


@pytest.mark.parametrize("team", Team)
def test_a_goal_has_the_colour_of_its_team(team):
    star = patch(picture(goals={cell("f3"): team}), centre(cell("f3")), 30)
    assert [each for each in Team if share(star, LIVERIES[each].lit) > 0.2] == [team]


@pytest.mark.parametrize("turn", [*Team, None])
def test_only_the_strip_of_the_team_to_move_is_lit(turn):
    for team in Team:
        assert (share(strip(team, turn=turn), LIVERIES[team].body) > 0.5) == (team is turn)


@pytest.mark.parametrize("winner", Team)
def test_only_the_winner_has_a_crown(winner):
    def crowned(team, **fields):
        return share(patch(picture(**fields), STRIP_CENTRES[team], 24), LIVERIES[team].ink) > 0.5

    assert [team for team in Team if crowned(team, winner=winner)] == [winner]
    assert not crowned(winner, turn=winner)


@pytest.mark.parametrize(("team", "to_move"), list(product(Team, (False, True))))
@pytest.mark.parametrize(("scored", "total"), [(0, 1), (1, 1), (0, 4), (2, 3), (3, 4), (4, 4)])
def test_a_star_for_each_block_is_filled_once_it_scores(team, to_move, scored, total):
    bar = strip(team, tallies={team: Tally(scored, total)}, turn=team if to_move else None)
    ground = bar.getpixel((BOARD // 2, STRIP // 2))
    spots = [complex(BOARD - 30 - 44 * i, STRIP / 2) for i in range(6)]
    assert sum(share(patch(bar, spot, 30), ground) < 0.9 for spot in spots) == total
    assert sum(share(patch(bar, spot, 6), ground) == 0 for spot in spots) == scored


def test_every_mark_has_its_own_label():
    everywhere = tuple(product(range(7), repeat=2))
    image = picture(marks=everywhere)
    labels = [patch(image, centre(each), 38) for each in everywhere]
    assert all(share(label, GREEN) > 0.4 and share(label, WHITE) > 0.08 for label in labels)
    assert len({label.tobytes() for label in labels}) == 49


def test_only_the_cells_given_are_marked():
    image = picture(marks=cells("b5 d6"))
    everywhere = product(range(7), repeat=2)
    marked = [each for each in everywhere if share(patch(image, centre(each), CELL), GREEN)]
    assert tuple(marked) == cells("b5 d6")


@pytest.mark.parametrize("shift", range(6))
def test_a_mark_rings_a_tile_and_hides_no_symbol_of_it_or_its_neighbours(shift):
    tiles = dict.fromkeys(cells("b4 a4 c4 b3 b5 c5"), tile(shift=shift))
    marked = {"tiles": tiles, "marks": cells("b4")}
    assert {each: read_tile(png(**marked), each) for each in tiles} == tiles
    image = picture(**marked)
    for side in (1, -1, 1j, -1j):
        assert share(patch(image, centre(cell("b4")) + side * 57, 2), GREEN) == 1
