"""The rules and notation of Deblockle. docs/architecture.md lists the public names."""

from bot.engine.block import Face
from bot.engine.board import SQUARE_NAMES, Side, Square
from bot.engine.errors import AmbiguousMoveError, IllegalMoveError, MoveError, UnreadableMoveError
from bot.engine.move import Move
from bot.engine.outcome import Ending, Outcome
from bot.engine.position import Position
