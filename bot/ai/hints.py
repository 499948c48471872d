"""Hints: a good move, the facts that make it good, and the line that follows it."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from bot.ai.budget import Budget
from bot.ai.evaluation import moves_to_win, percent
from bot.ai.levels import strongest
from bot.ai.lines import line_of
from bot.ai.routes import distance, distance_after
from bot.ai.search import Search
from bot.engine import Move, Position, Square

_SHARE_FOR_THE_LINE = 0.2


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
    line: tuple[Move, ...]
    facts: tuple[Fact, ...]
    chances: int
    """The mover's chances of winning, in percent."""

    @property
    def move(self) -> Move:
        return self.line[0]


def hint(position: Position, history: Sequence[Position], budget: Budget) -> Hint:
    search = Search(position, history)
    move, score, depth = choice = strongest(search, budget.times(1 - _SHARE_FOR_THE_LINE))
    facts, is_proof = list(facts_of(position, move)), search.is_proof(score)
    if is_proof:
        facts.insert(
            0, Fact(Point.WINS if score > 0 else Point.HOLDS_OUT, moves=moves_to_win(score))
        )
    return Hint(
        line_of(search, choice, budget.times(_SHARE_FOR_THE_LINE)),
        tuple(facts) or (Fact(Point.BEST_FOUND, moves=depth),),
        percent(score, is_proof=is_proof),
    )


def facts_of(position: Position, move: Move) -> Iterator[Fact]:
    """Yield the reasons for a move: it scores, gets nearer to scoring, or delays an enemy block."""
    after, enemies = position.play(move), position.blocks(position.turn.other)
    was, now = distance(position, move.origin), distance_after(position, move)
    if move.scores:
        yield Fact(Point.SCORES)
    elif now == 1:
        # Nothing can stand on a goal, so a block that is one move from scoring cannot be stopped.
        is_too_late = len(enemies) == 1 and distance(after, enemies[0].square) == 1
        if not is_too_late:
            yield Fact(Point.SCORES_IN_TWO, move.end)
    elif now < was:
        yield Fact(Point.NEARER, move.end, now)

    for enemy in () if after.winner else enemies:
        was, now = distance(position, enemy.square), distance(after, enemy.square)
        if now > was:
            yield Fact(Point.STOPS_SCORING if was == 2 else Point.HINDERS, enemy.square, now)
