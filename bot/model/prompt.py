"""A lesson, a puzzle or a retried mistake that is waiting for a member's typed move."""

from typing import NamedTuple

from bot.engine import Square


class Prompt(NamedTuple):
    """The lesson, puzzle or retried mistake that a member's typed moves answer in one channel."""

    kind: str
    numbers: tuple[int, ...]
    """Which exercise of that kind it is."""
    until: int
    finished_with: Square | None = None
    """Once it is finished, the square of the block whose move finished it."""
