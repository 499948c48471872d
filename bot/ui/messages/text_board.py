"""The board as text, for screen readers and for channels that allow no pictures."""

from functools import cache

from bot.engine import Position
from bot.engine.block import Block
from bot.engine.board import GOALS, SIZE, SQUARE_NAMES, STRAIGHTS, Side
from bot.ui.messages.catalogue import Catalogue
from bot.ui.messages.markup import lines
from renderer import Scene


def describe(say: Catalogue, position: Position) -> str:
    """Describe every block's square and faces in words, for those who cannot see the picture."""
    parts = []
    for side in Side:
        if blocks := position.blocks(side):
            parts.append(_describe_side(say, side))
            parts += [describe_block(say, block) for block in blocks]
    return lines(*parts)


@cache
def _describe_side(say: Catalogue, side: Side) -> str:
    return say("alt-side", side=side, goal=SQUARE_NAMES[GOALS[side]])


@cache
def describe_block(say: Catalogue, block: Block) -> str:
    edges = {str(tip): block.shows(tip) for tip in STRAIGHTS}
    return say("alt-block", block=SQUARE_NAMES[block.square], top=block.top, **edges)


def grid(scene: Scene) -> str:
    """Draw the board as a grid of letters, for a channel where the bot may not attach files."""
    marks = dict.fromkeys(scene.goals, "*") | dict.fromkeys(scene.marks, "o")
    marks |= {cell: tile.team.name[0] for cell, tile in scene.tiles.items()}
    ranks = (
        " ".join([str(rank + 1), *(marks.get((file, rank), ".") for file in range(SIZE))])
        for rank in reversed(range(SIZE))
    )
    return lines("```", *ranks, "  a b c d e f g", "```")
