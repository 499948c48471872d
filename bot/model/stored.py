"""Reads positions and moves from the database, raising DamagedError for an unreadable one."""

from bot.engine import Move, MoveError, Position
from bot.engine.errors import PositionError


class DamagedError(Exception):
    """A stored position or move cannot be read."""


def stored_position(text: str) -> Position:
    try:
        return Position.parse(text)
    except PositionError as error:
        raise DamagedError from error


def stored_move(position: Position, text: str) -> Move:
    try:
        return position.parse_move(text)
    except MoveError as error:
        raise DamagedError from error
