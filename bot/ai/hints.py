"""Hints: a good move, and the facts that make it good."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from bot.ai.budget import Budget
from bot.ai.distances import alone
from bot.ai.evaluation import DECIDED, moves_to_win
from bot.ai.levels import strongest
from bot.ai.tables import piece_of
from bot.engine import Move, Position, Side, Square
from bot.engine.block import Block


class Point(StrEnum):
    WINS = auto()
    HOLDS_OUT = auto()
    SCORES = auto()
    SCORES_IN_TWO = auto()
    STOPS_SCORING = auto()
    HINDERS = auto()
    NEARER = auto()
    BEST_FOUND = auto()


class Fact(NamedTuple):
    point: Point
    square: Square | None = None
    moves: int = 0


class Hint(NamedTuple):
    move: Move
    facts: tuple[Fact, ...]


def hint(position: Position, history: Sequence[Position], budget: Budget) -> Hint:
    move, score, depth = strongest(position, history, budget)
    facts = list(facts_of(position, move))
    if abs(score) > DECIDED:
        facts = [fact for fact in facts if fact.point is not Point.NEARER]
        facts.insert(
            0, Fact(Point.WINS if score > 0 else Point.HOLDS_OUT, moves=moves_to_win(score))
        )
    return Hint(move, tuple(facts) or (Fact(Point.BEST_FOUND, moves=depth),))


def facts_of(position: Position, move: Move) -> Iterator[Fact]:
    side, after = position.turn, position.play(move)
    if move.scores:
        yield Fact(Point.SCORES)
    else:
        block = position.block_on(move.origin)
        was, now = (alone()[piece_of(b, side)] for b in (block, block.tipped(move.tip, move.end)))
        # Nothing can stand on a goal, so a block that is one move from scoring cannot be stopped.
        theirs = after.blocks(side.other)
        too_late = len(theirs) == 1 and moves_to_score(after, theirs[0], side.other) == 1
        if now == 1 and not too_late:
            yield Fact(Point.SCORES_IN_TWO, move.end)
        elif 1 < now < was:
            yield Fact(Point.NEARER, move.end, now)

    for enemy in position.blocks(side.other) if not after.winner else ():
        was, now = (moves_to_score(each, enemy, side.other) for each in (position, after))
        if now > was:
            yield Fact(Point.STOPS_SCORING if was == 2 else Point.HINDERS, enemy.square)


def facts_in_favour(position: Position, better: Move, worse: Move) -> tuple[Fact, ...]:
    """The facts in favour of the better move that do not hold for the worse move too."""
    theirs = list(facts_of(position, worse))
    landed = position.block_on(worse.origin).tipped(worse.tip, worse.end)
    their_distance = 0 if worse.scores else alone()[piece_of(landed, position.turn)]

    def is_matched(fact: Fact) -> bool:
        if fact.point is Point.NEARER:
            return their_distance <= fact.moves
        if fact.point is Point.SCORES_IN_TWO:
            return any(other.point is fact.point for other in theirs)
        return fact in theirs

    return tuple(fact for fact in facts_of(position, better) if not is_matched(fact))


def moves_to_score(position: Position, block: Block, side: Side) -> int:
    """How many moves a block needs to score, if other blocks hinder only its next move."""
    onward = (
        0 if move.scores else alone()[piece_of(block.tipped(move.tip, move.end), side)]
        for move in position.moves_of(side, (block,))
    )
    return 1 + min(onward, default=max(alone()))
