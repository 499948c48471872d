"""Draw offers and take-back requests."""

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
    """The game's revision when the offer was made."""
    is_open: bool = True
    message_id: int | None = None
