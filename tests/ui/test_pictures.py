from io import BytesIO

import pytest
from PIL import Image

from bot.engine import Position
from bot.engine.block import ORIENTATIONS, Block
from bot.engine.board import SQUARES, STRAIGHTS, Side, file_and_rank, step
from bot.ui.messages.catalogue import CATALOGUES
from bot.ui.messages.text_board import describe
from bot.ui.pictures import board_png
from tests.engine.reference import POSITIONS
from tests.renderer.reading import read_tile


@pytest.mark.parametrize(("top", "north"), ORIENTATIONS)
def test_each_edge_shows_the_face_that_its_tip_brings_up(top, north):
    gold, blue = (Block(SQUARES[name], top, north) for name in ("b4", "f4"))
    png = board_png(Position((gold,), (blue,), Side.GOLD))
    for side, block in zip(Side, (gold, blue), strict=True):
        tile = read_tile(png, file_and_rank(block.square))
        assert (tile.team.name, tile.middle.name) == (side.name, top.name)
        for tip in STRAIGHTS:
            tipped = block.tipped(tip, step(block.square, tip))
            assert getattr(tile, str(tip)).name == tipped.top.name


def test_boards_are_wide_and_light():
    for position in POSITIONS[:60]:
        png = board_png(position)
        assert len(png) <= 50_000
        assert Image.open(BytesIO(png)).width >= 800


@pytest.mark.parametrize("say", CATALOGUES.values(), ids=CATALOGUES)
def test_the_longest_description_leaves_room_for_its_heading_in_alt_text(say):
    def crowd(faces):
        blocks = [Block(square, *faces) for square in range(8)]
        return Position(tuple(blocks[:4]), tuple(blocks[4:]), Side.GOLD)

    assert max(len(describe(say, crowd(faces))) for faces in ORIENTATIONS) <= 1024 - 100
