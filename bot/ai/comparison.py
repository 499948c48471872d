"""Why one move is better than another, counted in moves from scoring."""

from enum import StrEnum, auto
from typing import NamedTuple

from bot.ai.routes import distance, distance_after, total_distance
from bot.engine import Move, Position, Square


class Measure(StrEnum):
    """Whose moves from scoring a comparison counts: the moved block, its side or an enemy block."""

    THIS_BLOCK = auto()
    ALL_BLOCKS = auto()
    THEIR_BLOCK = auto()


class Comparison(NamedTuple):
    measure: Measure
    after_worse: int
    after_better: int
    square: Square | None = None
    """The square of the opponent's block, if it is about one."""


def compare(position: Position, better: Move, worse: Move) -> list[Comparison]:
    """List the ways in which `better` beats `worse`, counted in the moves needed to score.

    It may leave the mover's blocks nearer to scoring, or an opponent's block further. The list is
    empty if it does neither.
    """
    side, found = position.turn, []
    afters = position.play(worse), position.play(better)
    if better.origin == worse.origin:
        own = Comparison(
            Measure.THIS_BLOCK, distance_after(position, worse), distance_after(position, better)
        )
    else:
        own = Comparison(Measure.ALL_BLOCKS, *(total_distance(each, side) for each in afters))
    if own.after_better < own.after_worse:
        found.append(own)
    for enemy in () if afters[1].winner else position.blocks(side.other):
        after_worse, after_better = (distance(each, enemy.square) for each in afters)
        if after_better > after_worse:
            found.append(Comparison(Measure.THEIR_BLOCK, after_worse, after_better, enemy.square))
    return found
