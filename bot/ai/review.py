"""Reviewing a finished game.

A quick search of every position finds the moves that seem to lose something, and a deeper one
checks each of those. The chances are then settled from the last position back to the first, so
that no move gains anything and only a move that failed its check loses much.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from bot.ai.budget import Budget
from bot.ai.evaluation import WON, moves_to_win, percent
from bot.ai.lines import line_of
from bot.ai.search import Choice, Search
from bot.ai.verdicts import LEAST_LOSS, Grade, Review, Verdict
from bot.engine import Move, Position, Side
from bot.engine.outcome import BLOCKADES
from bot.engine.record import Record

_SHARE_FOR_QUICK_SEARCHES = 0.3
_SHARE_FOR_LINES = 0.15
_FEWEST_CHECKS = 4
"""The budget for checks is split into at least this many shares."""
_HARMLESS_LOSS = LEAST_LOSS[Grade.INACCURACY] - 1
_LOSS_TO_BE_SURE = 10
"""The points that a move must lose in both searches to be reproached. Less is often noise."""


class Estimate(NamedTuple):
    """A search's finding in one position: the best move, and Gold's winning chance in percent."""

    best: Move | None
    chances: int
    proved_score: int | None = None

    @classmethod
    def of(cls, search: Search, choice: Choice) -> "Estimate":
        score = choice.score if search.position.turn is Side.GOLD else -choice.score
        is_proof = search.is_proof(score)
        return cls(choice.move, percent(score, is_proof=is_proof), score if is_proof else None)


class Check(NamedTuple):
    """The results of a deep search of one position, for its best move and for the move played."""

    search: Search
    best: Choice
    played: Choice

    @classmethod
    def of(cls, search: Search, move: Move, budget: Budget) -> "Check":
        best = search.run(budget.times(0.7))
        if best.move == move:
            return cls(search, best, best)
        # Two estimates are comparable only at one depth, but a win may be proved at a glance.
        depth = budget.depth if search.is_proof(best.score) else best.depth
        return cls(search, best, search.run(replace(budget.times(0.3), depth=depth), [move]))

    @property
    def loss(self) -> int:
        scores = self.best.score, self.played.score
        best, played = (percent(each, is_proof=self.search.is_proof(each)) for each in scores)
        return best - played

    @property
    def missed_win_in(self) -> int | None:
        is_win = self.best.score > 0 and self.search.is_proof(self.best.score)
        is_missed = is_win and self.played.score < self.best.score - 1
        return moves_to_win(self.best.score) if is_missed else None

    def reproach(self, budget: Budget) -> Verdict:
        """Return a verdict that the played move was bad.

        It has the moves expected after the best move, and those expected after the played one.
        """
        search, best, played = self
        better, refutation = (
            [move.compact for move in line_of(search, each, budget.times(1 / 2))]
            for each in (best, played)
        )
        is_lost = played.score < 0 and search.is_proof(played.score)
        allowed = moves_to_win(played.score) if is_lost else None
        return Verdict(search.position.turn, False, better, refutation, self.missed_win_in, allowed)


def review(record: Record, hinted: Collection[tuple[str, str]], budget: Budget) -> Review:
    """Grade every move of a game and estimate each position's chances, all within one budget.

    `hinted` has the position's text and the compact move of each hint that was given. A move that
    followed a hint counts as best.
    """
    searches = list(accumulate(record.moves, Search.after, initial=Search(record.start)))
    quick = budget.times(_SHARE_FOR_QUICK_SEARCHES / len(searches))
    estimates = [_estimate(search, quick) for search in searches]
    if record.outcome and record.outcome.ending in BLOCKADES:
        estimates[-1] = Estimate(None, 50)
    movers = [search.position.turn for search in searches]
    suspects = sum(map(_is_suspect, movers, estimates, estimates[1:]))
    deep = budget.times((1 - _SHARE_FOR_QUICK_SEARCHES) / max(suspects, _FEWEST_CHECKS))

    verdicts, most_losses = [], []
    for index, (move, search, mover) in enumerate(
        zip(record.moves, searches, movers, strict=False)
    ):
        before, after = estimates[index : index + 2]
        was_hinted = (str(search.position), move.compact) in hinted
        verdict, most_loss = Verdict(mover, was_hinted or move == before.best), _HARMLESS_LOSS
        if not was_hinted and _is_suspect(mover, before, after):
            check = Check.of(search, move, deep.times(1 - _SHARE_FOR_LINES))
            estimates[index] = Estimate.of(search, check.best)
            if after.best and search.is_proof(check.played.score):
                # The searches share what they find, so the next position gets the proof too.
                estimates[index + 1] = _estimate(searches[index + 1], quick)
            verdict = Verdict(mover, move == check.best.move)
            quick_loss = abs(before.chances - after.chances)
            if check.missed_win_in or min(quick_loss, check.loss) >= _LOSS_TO_BE_SURE:
                verdict = check.reproach(deep.times(_SHARE_FOR_LINES))
                most_loss = 100 if check.missed_win_in else check.loss + _HARMLESS_LOSS
        verdicts.append(verdict)
        most_losses.append(most_loss)
    return Review(_settled([each.chances for each in estimates], verdicts, most_losses), verdicts)


def refute(
    position: Position, history: Sequence[Position], move: Move, budget: Budget
) -> tuple[Move, ...]:
    """Return a bad move and the play expected after it, or () if the move is good enough.

    A move is bad if it misses or delays a proved win, or costs 10 percentage points of winning
    chance or more against the best move.
    """
    check = Check.of(Search(position, history), move, budget.times(1 - _SHARE_FOR_LINES))
    if check.loss < _LOSS_TO_BE_SURE and not check.missed_win_in:
        return ()
    return line_of(check.search, check.played, budget.times(_SHARE_FOR_LINES))


def _estimate(search: Search, budget: Budget) -> Estimate:
    position = search.position
    if position.winner:
        return Estimate(None, *((100, WON) if position.winner is Side.GOLD else (0, -WON)))
    if not position.legal_moves():
        return Estimate(None, 50)
    return Estimate.of(search, search.run(budget))


def _is_suspect(mover: Side, before: Estimate, after: Estimate) -> bool:
    """Whether a move needs a deeper search, judging by the estimates before and after it.

    It does if it gives up or delays a proved win, or costs 10 points of winning chance or more.
    """
    sign = 1 if mover is Side.GOLD else -1
    if (win := sign * (before.proved_score or 0)) > 0:
        return sign * (after.proved_score or 0) < win
    return sign * (before.chances - after.chances) >= _LOSS_TO_BE_SURE


def _settled(chances: list[int], verdicts: list[Verdict], most_losses: list[int]) -> list[int]:
    """Return Gold's chances in each position, adjusted so that no move improves its player's.

    Nor does a move cost more than its entry in `most_losses`. The last position's chances are kept,
    and the earlier ones are worked out backwards from it.
    """
    settled = list(chances)
    for index in reversed(range(len(verdicts))):
        sign, after = 1 if verdicts[index].side is Side.GOLD else -1, settled[index + 1]
        loss = max(0, min(sign * (chances[index] - after), most_losses[index]))
        settled[index] = after + sign * loss
    return settled
