"""The rules and notation of Deblockle. The names exported here are public; the rest is not."""

from bot.engine.errors import AmbiguousMoveError, IllegalMoveError, MoveError, UnreadableMoveError
from bot.engine.move import Move
from bot.engine.position import Position

__all__ = [
    "AmbiguousMoveError",
    "IllegalMoveError",
    "Move",
    "MoveError",
    "Position",
    "UnreadableMoveError",
]
