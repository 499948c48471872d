from io import BytesIO

import pytest
from PIL import Image

from renderer import Symbol, draw_guide
from tests.renderer.reading import FACE, PLACES, decode, patch, read_symbol

OPPOSITES = [{Symbol.STAR, Symbol.STOP}, {Symbol.CROSS, Symbol.X}, {Symbol.SLIDER, Symbol.HOOPS}]


def symbol_at(middle, scale):
    face = patch(decode(draw_guide()), middle, round(FACE * scale))
    return read_symbol(face.resize((FACE, FACE)), at_least=0.85)


def block_at(middle, scale):
    return {place: symbol_at(middle + at * scale, scale) for place, at in PLACES.items()}


def test_the_guide_is_a_small_wide_png():
    image = Image.open(BytesIO(draw_guide()))
    assert image.format == "PNG"
    assert image.width >= 800
    assert len(draw_guide()) <= 50_000


def test_the_panels_come_in_the_order_that_messages_refer_to():
    found = [symbol_at(complex(x, y), 2) for y in (303, 659) for x in (172, 444, 716)]
    assert found == [Symbol[name] for name in ("STOP", "CROSS", "X", "SLIDER", "HOOPS", "STAR")]


def test_the_lesson_shows_one_cube_tipped_right():
    before, after = block_at(204 + 128j, 1.8), block_at(624 + 128j, 1.8)
    assert (after["middle"], after["left"]) == (before["right"], before["middle"])
    assert (after["up"], after["down"]) == (before["up"], before["down"])


@pytest.mark.parametrize(
    ("middle", "scale"), [(204 + 128j, 1.8), (624 + 128j, 1.8), (626 + 860j, 1.06)]
)
def test_opposite_edges_show_opposite_faces(middle, scale):
    block = block_at(middle, scale)
    assert {block["up"], block["down"]} in OPPOSITES
    assert {block["left"], block["right"]} in OPPOSITES
    assert len(set(block.values()) - {None}) == 5
