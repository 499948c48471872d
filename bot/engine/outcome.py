"""How a game ends."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from bot.engine.board import Side
from bot.engine.move import Move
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


def outcome_of(position: Position) -> Outcome | None:
    """How this position ends the game, whatever came before it."""
    if position.winner:
        return Outcome(Ending.ALL_SCORED, position.winner)
    if not any(position.can_move(side) for side in Side):
        return Outcome(Ending.BOTH_STUCK)
    return None


class History:
    """The positions since the last score, which are all that the draw rules look at."""

    def __init__(self, positions: Iterable[Position | str]) -> None:
        """They are counted as text, so that stored ones need not be parsed."""
        self._stood = Counter(map(str, positions))

    def add(self, move: Move, after: Position) -> Outcome | None:
        """Count a move, and say how the board then ends the game, if it does."""
        if move.scores:
            self._stood.clear()
        self._stood[text := str(after)] += 1
        if outcome := outcome_of(after):
            return outcome
        if self._stood[text] >= REPETITIONS:
            return Outcome(Ending.REPETITION)
        return Outcome(Ending.MOVE_LIMIT) if self.quiet_moves >= QUIET_MOVE_LIMIT else None

    @property
    def quiet_moves(self) -> int:
        """Both players' moves since the last score."""
        return self._stood.total() - 1
