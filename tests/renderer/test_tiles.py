from itertools import product

import pytest
from PIL import Image

from renderer import Symbol, Team
from renderer.colours import WHITE
from renderer.layout import centre
from tests.renderer.reading import FACE, PLACES, lightness, likeness, patch, read_tile, share
from tests.renderer.scenes import cell, picture, png, tile

every_tile = pytest.mark.parametrize(
    "block", [tile(team, shift) for team, shift in product(Team, range(6))]
)


@every_tile
def test_every_symbol_is_read_in_every_place(block):
    assert read_tile(png(tiles={cell("b5"): block}), cell("b5")) == block


def test_a_tile_is_on_its_own_cell_only():
    board = png(tiles={cell("b5"): tile()})
    assert [c for c in product(range(7), repeat=2) if read_tile(board, c)] == [cell("b5")]


@every_tile
def test_symbols_stay_distinct_in_grey_on_a_phone(block):
    full = picture(tiles={cell("b5"): block}).convert("L")
    scale = 300 / full.width
    small = full.resize((300, round(full.height * scale)), Image.Resampling.LANCZOS)
    for place, offset in PLACES.items():
        low = (centre(cell("b5")) + offset - FACE / 2 * (1 + 1j)) * scale
        box = (low.real, low.imag, low.real + FACE * scale, low.imag + FACE * scale)
        face = small.resize((FACE, FACE), Image.Resampling.BICUBIC, box)
        scores = {symbol: likeness(face, symbol) for symbol in Symbol}
        assert scores.pop(getattr(block, place)) > max(scores.values()) + 0.1, place


def test_gold_is_much_lighter_than_blue():
    image = picture(tiles={cell("a1"): tile(Team.GOLD), cell("c1"): tile(Team.BLUE)})
    gold, blue = (lightness(patch(image, centre(cell(name)), 108)) for name in ("a1", "c1"))
    assert gold > blue + 80


def test_only_the_middle_is_on_white():
    image = picture(tiles={cell("b5"): tile()})
    faces = {place: patch(image, centre(cell("b5")) + at, FACE) for place, at in PLACES.items()}
    assert [place for place, face in faces.items() if share(face, WHITE) > 0.2] == ["middle"]
