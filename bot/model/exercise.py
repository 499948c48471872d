"""The lesson or puzzle that a member has in hand, so that a typed move can answer it."""

from typing import Literal, NamedTuple

Kind = Literal["lesson", "puzzle"]


class Exercise(NamedTuple):
    kind: Kind
    number: int
    """The lesson's, or the puzzle's day."""
    channel_id: int
    until: int
