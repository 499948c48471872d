"""From a game's terms to its first position."""

from dataclasses import replace
from random import Random

from bot.engine import Position, Side
from bot.engine.position_text import Squares, read_squares
from bot.engine.starts import roll_start, start_from, starting_squares
from bot.model import Terms


def starting_position(terms: Terms, first: Side, rng: Random) -> Position:
    if terms.start and terms.starts_from_position:
        return start_from(replace(Position.parse(terms.start), turn=first))
    mirror = terms.setup == "mirror"
    rolled = roll_start(*squares_of(terms), first, rng, no_touch=terms.no_touch, mirror=mirror)
    # Nobody is stuck yet in the printed set-up: the blocks are still to be placed.
    return replace(rolled, turn=first) if terms.setup == "rulebook" else rolled


def squares_of(terms: Terms) -> tuple[Squares, Squares]:
    """The squares on which Gold's blocks start, and Blue's."""
    return (read_squares(terms.start) if terms.start else None) or (
        starting_squares(Side.GOLD, terms.gold_blocks),
        starting_squares(Side.BLUE, terms.blue_blocks),
    )
