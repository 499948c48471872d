"""How far a member has come with a day's puzzle."""

from datetime import date, timedelta
from typing import NamedTuple

from bot.engine import Position

FIRST_LEVEL, HIGHEST_LEVEL = 2, 7


class Attempt(NamedTuple):
    day: date
    position: Position
    moves_left: int
    practice: bool = False
    """Whether it was set long after its day."""
    missed: bool = False
    """Whether there has been a wrong move or a clue."""

    @property
    def difficulty(self) -> int:
        return self.day.isoweekday()


def open_days(today: date) -> tuple[date, date]:
    """A puzzle stays open through the following day, so that every time zone has a whole one."""
    return today, today - timedelta(days=1)


def level_after(level: int, attempt: Attempt) -> int:
    """Missing a harder puzzle, or solving an easier one, says nothing new of a member."""
    if attempt.missed:
        return max(1, level - (attempt.difficulty <= level))
    return min(HIGHEST_LEVEL, level + (attempt.difficulty >= level))
