"""How far a member has come with a day's puzzle."""

from datetime import date, timedelta
from typing import NamedTuple

from bot.engine import Position


class Attempt(NamedTuple):
    day: date
    position: Position
    moves_left: int


def open_days(today: date) -> tuple[date, date]:
    """A puzzle stays open through the following day, so that every time zone has a whole one."""
    return today, today - timedelta(days=1)
