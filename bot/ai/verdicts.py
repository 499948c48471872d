"""A finished game's review: one number for each position, and the grades that follow from them."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from bot.engine import Side

MOST_TURNING_POINTS = 3


class Grade(StrEnum):
    BEST = auto()
    GOOD = auto()
    INACCURACY = auto()
    MISTAKE = auto()
    BLUNDER = auto()


LEAST_LOSS = {Grade.BLUNDER: 25, Grade.MISTAKE: 10, Grade.INACCURACY: 5}
"""The points of their chances that a mover must lose to get each bad grade."""


class Verdict(NamedTuple):
    """A review's finding about one move: whether it was best and, if it was bad, what was better.

    Its sequences of moves are in compact notation.
    """

    side: Side
    is_best: bool = False
    better: Sequence[str] = ()
    """The line of a better move, if the move that was played may be reproached."""
    refutation: Sequence[str] = ()
    """In that case, the line that begins with the move that was played."""
    missed_win_in: int | None = None
    """In how many moves the better move would have won, if that was proved."""
    allowed_win_in: int | None = None
    """In how many moves the opponent can now force a win, if that was proved."""


class Review(NamedTuple):
    """A game's review: Gold's chance of winning in each position, and a verdict on each move.

    Moves are numbered from 1, and position 0 is the start.
    """

    golds_chances: list[int]
    """Gold's chances of winning in each position, in percent."""
    verdicts: list[Verdict]

    def chances(self, side: Side, position_number: int) -> int:
        golds = self.golds_chances[position_number]
        return golds if side is Side.GOLD else 100 - golds

    def verdict(self, number: int) -> Verdict:
        return self.verdicts[number - 1]

    def loss(self, number: int) -> int:
        """The percentage points of winning chance that move `number` cost its player."""
        side = self.verdict(number).side
        return self.chances(side, number - 1) - self.chances(side, number)

    def grade(self, number: int) -> Grade:
        otherwise = Grade.BEST if self.verdict(number).is_best else Grade.GOOD
        bad = (grade for grade, least in LEAST_LOSS.items() if self.loss(number) >= least)
        return next(bad, otherwise)

    def is_reproached(self, number: int) -> bool:
        """Whether move `number` is an inaccuracy or worse, or gave up or delayed a proved win."""
        return self.grade(number) in LEAST_LOSS or bool(self.verdict(number).missed_win_in)

    def still_wins(self, number: int) -> bool:
        """Whether the player of a move has a proved win after it."""
        return self.chances(self.verdict(number).side, number) == 100

    def mistakes(self, side: Side | None = None) -> list[int]:
        """The move numbers of the mistakes, blunders and missed wins of one side, or of both.

        A move that only delays a proved win is left out, unless another move would have won at
        once.
        """
        return [
            number
            for number, verdict in enumerate(self.verdicts, 1)
            if side in (None, verdict.side)
            and (
                self.loss(number) >= LEAST_LOSS[Grade.MISTAKE]
                or verdict.missed_win_in == 1
                or (verdict.missed_win_in and not self.still_wins(number))
            )
        ]

    @property
    def turning_points(self) -> list[int]:
        """The move numbers of the game's costliest mistakes, at most three, in playing order."""
        grave = (each for each in self.mistakes() if self.loss(each) >= LEAST_LOSS[Grade.MISTAKE])
        return sorted(sorted(grave, key=self.loss, reverse=True)[:MOST_TURNING_POINTS])
