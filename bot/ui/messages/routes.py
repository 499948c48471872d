"""A block's route in words, to go with its picture."""

from collections.abc import Sequence

from bot.engine import SQUARE_NAMES, Move, Side, Square
from bot.ui.messages.catalogue import Catalogue
from bot.ui.messages.markup import lines


def describe_route(say: Catalogue, side: Side, square: Square, route: Sequence[Move]) -> str:
    """Say in how many moves the block on `square` can score, and list those moves, its `route`.

    If `route` is empty, say that the block has no way to score.
    """
    steps = (
        say(
            "route-step", number=number, tip=move.tip, face=move.face, square=SQUARE_NAMES[move.end]
        )
        for number, move in enumerate(route, 1)
    )
    return lines(say("route", side=side, block=SQUARE_NAMES[square], count=len(route)), *steps)
