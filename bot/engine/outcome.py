"""How a game ends."""

from enum import StrEnum, auto
from typing import NamedTuple

from bot.engine.board import Side
from bot.engine.position import Position

REPETITIONS = 3
QUIET_MOVE_LIMIT = 100


class Ending(StrEnum):
    ALL_SCORED = auto()
    BOTH_STUCK = auto()
    REPETITION = auto()
    MOVE_LIMIT = auto()
    # The board never shows these: people bring them about.
    RESIGNED = auto()
    TIMEOUT = auto()
    AGREED = auto()
    ABANDONED = auto()
    CALLED_OFF = auto()


BLOCKADES = (Ending.REPETITION, Ending.MOVE_LIMIT)
NO_RESULT = (Ending.ABANDONED, Ending.CALLED_OFF)


class Outcome(NamedTuple):
    ending: Ending
    winner: Side | None = None

    @property
    def counts(self) -> bool:
        """Whether this is a win or a draw at all."""
        return self.ending not in NO_RESULT


def outcome_of(position: Position, *, times_stood: int, quiet_moves: int) -> Outcome | None:
    """How the board ends the game, if it does.

    `times_stood` counts this position in the game, now included. `quiet_moves` counts both
    players' moves since the last score.
    """
    if position.winner:
        return Outcome(Ending.ALL_SCORED, position.winner)
    if not any(position.can_move(side) for side in Side):
        return Outcome(Ending.BOTH_STUCK)
    if times_stood >= REPETITIONS:
        return Outcome(Ending.REPETITION)
    if quiet_moves >= QUIET_MOVE_LIMIT:
        return Outcome(Ending.MOVE_LIMIT)
    return None
