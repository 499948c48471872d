"""The engine's verdicts on a finished game."""

from enum import StrEnum, auto
from typing import NamedTuple

MOST_TURNING_POINTS = 3


class Grade(StrEnum):
    BEST = auto()
    GOOD = auto()
    INACCURACY = auto()
    MISTAKE = auto()
    BLUNDER = auto()
    UNCLEAR = auto()


_LEAST_LOSS = {Grade.BLUNDER: 0.25, Grade.MISTAKE: 0.1, Grade.INACCURACY: 0.05}


class Verdict(NamedTuple):
    """The engine's verdict on one move. It is stored as a JSON list, so a new field goes last."""

    better: str | None = None
    """A better move in compact notation, or None if the move played was the best that was found."""
    loss: float | None = 0
    """How much of their chances the mover lost, or None if the search could not tell."""
    missed_win_in: int | None = None
    allowed_win_in: int | None = None
    """In how many moves the opponent can now force a win, if that was proved."""

    @property
    def grade(self) -> Grade:
        if not self.better:
            return Grade.BEST
        if (loss := self.loss) is None:
            return Grade.UNCLEAR
        return next((grade for grade, least in _LEAST_LOSS.items() if loss >= least), Grade.GOOD)


class Review(NamedTuple):
    golds_chances: list[float]
    """Gold's chances of winning at the start, and after each move."""
    verdicts: list[Verdict]

    @property
    def turning_points(self) -> list[int]:
        """The numbers of the worst moves, in order."""
        losses = {
            number: verdict.loss or 0
            for number, verdict in enumerate(self.verdicts, 1)
            if verdict.grade in (Grade.MISTAKE, Grade.BLUNDER)
        }
        return sorted(sorted(losses, key=lambda number: -losses[number])[:MOST_TURNING_POINTS])
