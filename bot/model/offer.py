"""What one player proposes and the other must agree to."""

from enum import StrEnum
from typing import NamedTuple

from bot.engine import Side


class Kind(StrEnum):
    DRAW = "draw"
    TAKEBACK = "takeback"


class Offer(NamedTuple):
    kind: Kind
    side: Side
    revision: int
    """The game's, when it was made."""
    is_open: bool = True
    message_id: int | None = None
