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
    # These come from the players or the clock, not from the position.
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
        """Whether the game has a result (a win or a draw), unlike an abandoned or cancelled one."""
        return self.ending not in NO_RESULT


def outcome_of(position: Position) -> Outcome | None:
    """Return the outcome if a side has scored every block or neither can move, or else None.

    Draws by repetition or the move limit depend on earlier positions, so `History` finds those.
    """
    if position.winner:
        return Outcome(Ending.ALL_SCORED, position.winner)
    if not any(position.can_move(side) for side in Side):
        return Outcome(Ending.BOTH_STUCK)
    return None


class History:
    """Counts the positions since the last score, to find draws by repetition or the move limit."""

    def __init__(self, positions: Iterable[Position | str]) -> None:
        # Positions are counted as text, so that stored ones need not be parsed.
        self._times_seen = Counter(map(str, positions))

    def add(self, move: Move, after: Position) -> Outcome | None:
        """Record a move and the position after it. Return the outcome if that ends the game."""
        if move.scores:
            self._times_seen.clear()
        self._times_seen[text := str(after)] += 1
        if outcome := outcome_of(after):
            return outcome
        if self._times_seen[text] >= REPETITIONS:
            return Outcome(Ending.REPETITION)
        return Outcome(Ending.MOVE_LIMIT) if self.quiet_moves >= QUIET_MOVE_LIMIT else None

    @property
    def quiet_moves(self) -> int:
        """The number of moves, by both players, since a block last scored."""
        return self._times_seen.total() - 1
