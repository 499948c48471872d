"""A finished game looked at again: who stood better, and where that changed."""

from dataclasses import replace
from typing import NamedTuple

from bot.ai.budget import Budget
from bot.ai.evaluation import DECIDED, chance, moves_to_win
from bot.ai.search import Search
from bot.ai.teaching.hints import Fact, facts_in_favour
from bot.engine import Move, Position
from bot.engine.board import Side
from bot.engine.outcome import BLOCKADES, Outcome
from bot.engine.record import Record

MOST_TURNING_POINTS = 3

_DEPTH = 7
_LOSS_WORTH_TELLING = 0.1


class TurningPoint(NamedTuple):
    number: int
    position: Position
    played: Move
    better: Move
    facts: tuple[Fact, ...]
    """True of the better move, and not of the one played."""
    loss: float
    missed_win_in: int | None
    allowed_win_in: int | None
    """These two are set only where the win was proved."""


class Review(NamedTuple):
    golds_chances: list[float]
    """At the start, and after each move."""
    turning_points: list[TurningPoint]


def review(record: Record, budget: Budget) -> Review:
    """The budget is for the whole game."""
    positions = list(record.positions())
    each = replace(budget.times(1 / (2 * len(positions))), depth=_DEPTH)
    chances, points = [], []
    for number, played in enumerate(record.moves, 1):
        position = positions[number - 1]
        search = Search(position, positions[: number - 1])
        better, best, depth = search.run(each)
        chances.append(_for_gold(position, best))
        if better == played:
            continue
        # At the same depth, or the two scores would not be comparable.
        _, score, reached = search.run(replace(each, depth=depth), moves=[played])
        loss = chance(best) - chance(score)
        if loss >= _LOSS_WORTH_TELLING and (reached == depth or score < -DECIDED):
            missed = moves_to_win(best) if best > 0 and search.is_proof(best) else None
            allowed = moves_to_win(score) if score < 0 and search.is_proof(score) else None
            facts = facts_in_favour(position, better, played)
            points.append(
                TurningPoint(number, position, played, better, facts, loss, missed, allowed)
            )

    chances.append(_at_the_end(positions, record.outcome, each))
    worst = sorted(points, key=lambda point: -point.loss)[:MOST_TURNING_POINTS]
    return Review(chances, sorted(worst, key=lambda point: point.number))


def _at_the_end(positions: list[Position], outcome: Outcome | None, budget: Budget) -> float:
    """How the board stood, which after a resignation need not be how the game ended."""
    *history, last = positions
    if last.winner:
        return float(last.winner is Side.GOLD)
    if not last.legal_moves() or (outcome and outcome.ending in BLOCKADES):
        return 0.5
    return _for_gold(last, Search(last, history).run(budget).score)


def _for_gold(position: Position, score: int) -> float:
    return chance(score if position.turn is Side.GOLD else -score)
