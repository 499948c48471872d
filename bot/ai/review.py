"""Reviewing a finished game: each side's chances after each move, and a verdict on the move."""

from collections.abc import Sequence
from dataclasses import replace

from bot.ai.budget import Budget
from bot.ai.evaluation import DECIDED, chance, moves_to_win
from bot.ai.search import Search
from bot.ai.verdicts import Grade, Review, Verdict
from bot.engine import Move, Position, Side
from bot.engine.outcome import BLOCKADES, Outcome
from bot.engine.record import Record

_DEPTH = 7


def review(record: Record, budget: Budget) -> Review:
    """Review every move of a game, within one budget for the whole game."""
    positions = list(record.positions())
    each = replace(budget.times(1 / (2 * len(positions))), depth=_DEPTH)
    chances, verdicts = [], []
    for number, played in enumerate(record.moves):
        best, verdict = _judge(positions[number], positions[:number], played, each)
        chances.append(_for_gold(positions[number], best))
        verdicts.append(verdict)
    chances.append(_at_the_end(positions, record.outcome, each))
    return Review([round(each, 3) for each in chances], verdicts)


def grade_of(position: Position, history: Sequence[Position], move: Move, budget: Budget) -> Grade:
    return _judge(position, history, move, replace(budget.times(1 / 2), depth=_DEPTH))[1].grade


def _judge(
    position: Position, history: Sequence[Position], played: Move, budget: Budget
) -> tuple[int, Verdict]:
    """Score the position and judge the move played in it. Each of two searches gets the budget."""
    search = Search(position, history)
    better, best, depth = search.run(budget)
    if better == played:
        return best, Verdict()
    # At the same depth, or the two scores would not be comparable.
    _, score, reached = search.run(replace(budget, depth=depth), moves=[played])
    is_sure = reached == depth or abs(score) > DECIDED
    return best, Verdict(
        better.compact,
        round(max(0, chance(best) - chance(score)), 3) if is_sure else None,
        moves_to_win(best) if best > 0 and search.is_proof(best) else None,
        moves_to_win(score) if score < 0 and search.is_proof(score) else None,
    )


def _at_the_end(positions: list[Position], outcome: Outcome | None, budget: Budget) -> float:
    """Gold's chances in the last position, whoever resigned or ran out of time."""
    *history, last = positions
    if last.winner:
        return float(last.winner is Side.GOLD)
    if not last.legal_moves() or (outcome and outcome.ending in BLOCKADES):
        return 0.5
    return _for_gold(last, Search(last, history).run(budget).score)


def _for_gold(position: Position, score: int) -> float:
    return chance(score if position.turn is Side.GOLD else -score)
