"""A study board: a position that one member moves in or edits, and the steps that led to it."""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple, Self

from bot.engine import SQUARE_NAMES, Face, Move, Position, Side, Square
from bot.engine.block import OPPOSITE, ORIENTATIONS, Block
from bot.engine.board import STAR_SQUARES
from bot.engine.errors import PositionError, PositionProblem
from bot.engine.position_text import MOST_BLOCKS
from bot.model import DAY, Turn
from bot.model.stored import stored_move, stored_position

ANALYSIS = "analysis"
"""The kind of an analysis board. A board of any other kind is a line, which is only looked at."""
KEPT_UNUSED = 30 * DAY
MOST_BOARDS = 50
"""How many boards of each kind a member keeps in a server. Those unused for longest go first."""
MOST_STEPS = 300


class Step(NamedTuple):
    """A position as text, and the compact move that led to it. A start or an edit has no move."""

    position: str
    move: str | None = None


@dataclass(frozen=True, slots=True)
class Board:
    id: int
    kind: str
    steps: tuple[Step, ...]
    game_id: int | None = None
    """The game in which the board was opened."""
    way_back: tuple[str, str] | None = None
    """The label and the id of the button that leads out of a line."""

    @property
    def position(self) -> Position:
        """The board's latest position. The turn is as stored, even if that side cannot move."""
        return _read(self.steps[-1].position)

    @property
    def positions_since_empty(self) -> list[Position]:
        """The positions that the board has held since it last had no block, latest first."""
        positions = (_read(step.position) for step in reversed(self.steps))
        return list(takewhile(lambda position: position.occupied, positions))

    @property
    def block_counts(self) -> dict[Side, int]:
        """How many blocks each side had just after the last edit or, with no edit, at the start."""
        start = _read(next(step for step in reversed(self.steps) if not step.move).position)
        return {side: len(start.blocks(side)) for side in Side}

    @property
    def last_turn(self) -> Turn | None:
        return self._turn(len(self.steps) - 1)

    def first_turn_of(self, side: Side) -> Turn | None:
        """Return a side's first move on this board, or None if an edit came first."""
        for index in range(1, len(self.steps)):
            if not (turn := self._turn(index)) or turn.previous.turn is side:
                return turn
        return None

    def up_to(self, count: int) -> Self:
        """This board with only its first `count` steps. The starting position is always kept."""
        return replace(self, steps=self.steps[: max(1, count)])

    def with_move(self, move: Move) -> Self:
        after = self.position.skip_if_stuck().play(move)
        return replace(self, steps=(*self.steps, Step(str(after), move.compact)))

    def with_edit(self, position: Position) -> Self:
        return replace(self, steps=(*self.steps, Step(str(position))))

    def _turn(self, index: int) -> Turn | None:
        if not (move := self.steps[index].move):
            return None
        previous = _read(self.steps[index - 1].position).skip_if_stuck()
        return Turn(previous, stored_move(previous, move))


def with_block(position: Position, side: Side, square: Square, top: Face, front: Face) -> Position:
    """Put a block on a square, in place of any that is there. `front` is its face towards rank 1.

    Raises a PositionError if no such block can stand there.
    """
    if square in STAR_SQUARES:
        raise PositionError(PositionProblem.ON_STAR_SQUARE, SQUARE_NAMES[square])
    if (top, OPPOSITE[front]) not in ORIENTATIONS:
        raise PositionError(PositionProblem.BAD_FACES)
    position = without_block(position, square)
    blocks = tuple(sorted([*position.blocks(side), Block(square, top, OPPOSITE[front])]))
    if len(blocks) > MOST_BLOCKS:
        raise PositionError(PositionProblem.TOO_MANY_BLOCKS)
    return replace(position, gold=blocks) if side is Side.GOLD else replace(position, blue=blocks)


def without_block(position: Position, square: Square) -> Position:
    gold, blue = (
        tuple(block for block in position.blocks(side) if block.square != square) for side in Side
    )
    return replace(position, gold=gold, blue=blue)


def _read(text: str) -> Position:
    """Parse the position of a study board's step, which unlike a game's may have no blocks."""
    if not text.startswith("-/-"):
        return stored_position(text)
    _, turn, *variants = text.split()
    return Position((), (), Side(turn), bool(variants))
