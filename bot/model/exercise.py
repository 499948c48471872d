"""The lesson or puzzle that a member has in hand, so that a typed move can answer it."""

from typing import Literal, NamedTuple

Kind = Literal["lesson", "puzzle", "retry"]


class Exercise(NamedTuple):
    kind: Kind
    number: int
    """The lesson's, the puzzle's day, or the id of the game with a mistake to retry."""
    step: int
    """That mistake's move number."""
    done: bool
    channel_id: int
    until: int
