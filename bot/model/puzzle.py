"""How far a member has come with a day's puzzle."""

from datetime import date
from typing import NamedTuple

from bot.engine import Position


class Attempt(NamedTuple):
    day: date
    position: Position
    moves_left: int
