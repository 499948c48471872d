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
    """On one move. Stored as a JSON list, so a new field goes last and needs a default."""

    better: str | None = None
    """In compact form. None if the move was the best that was found."""
    loss: float | None = 0
    """Of the mover's chances. None if the search ran out before it could tell."""
    missed_win_in: int | None = None
    allowed_win_in: int | None = None
    """These two are set only where the win was proved."""

    @property
    def grade(self) -> Grade:
        if not self.better:
            return Grade.BEST
        if (loss := self.loss) is None:
            return Grade.UNCLEAR
        return next((grade for grade, least in _LEAST_LOSS.items() if loss >= least), Grade.GOOD)


class Review(NamedTuple):
    golds_chances: list[float]
    """At the start, and after each move."""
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
