"""Where the blocks stand, whose turn it is, and what can happen next."""

from bisect import insort
from dataclasses import dataclass

from bot.engine import position_text, referee
from bot.engine.block import Block
from bot.engine.board import NEIGHBOUR_MASKS, SQUARE_MASKS, Mask, Side, Square
from bot.engine.move import Move
from bot.engine.phrase import Phrase, readings
from bot.engine.tips import has_move, moves_of_tip, moving_block, tips_of
from bot.engine.words import split

# Looking a member up on its enum is slow, and every move asks whose turn it is.
_GOLD, _BLUE = Side.GOLD, Side.BLUE


@dataclass(frozen=True, slots=True)
class Position:
    """An immutable position. Each side's blocks are in the order of their squares."""

    gold: tuple[Block, ...]
    blue: tuple[Block, ...]
    turn: Side
    no_touch: bool = False

    @classmethod
    def parse(cls, text: str) -> "Position":
        """Read text such as `b2CH/e7CL gold`. Raises a ValueError that names the fault."""
        return cls(*position_text.read(text))

    def __str__(self) -> str:
        return position_text.write(self.gold, self.blue, self.turn, self.no_touch)

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"

    def legal_moves(self) -> tuple[Move, ...]:
        if not (self.gold and self.blue):
            return ()
        return tuple(self.moves_of(self.turn, self.blocks(self.turn)))

    def parse_move(self, text: str) -> Move:
        """Return the one legal move that the text names, or raise a MoveError."""
        return self.judge(readings(split(text)))

    def play(self, move: Move) -> "Position":
        """Return the position after the move. Raises an IllegalMoveError if it is not legal."""
        side, occupied = self.turn, self.occupied
        blocks = list(self.blocks(side))
        moved = moving_block(move, blocks, side, occupied, self.barred(side))
        if moved is None or not (self.gold and self.blue):
            return self.play(self.judge([Phrase.of(move)]))

        blocks.remove(moved)
        occupied ^= 1 << move.origin
        if not move.scores:
            insort(blocks, moved.tipped(move.tip, move.end))
            occupied |= 1 << move.end
        if side is _GOLD:
            after = Position(tuple(blocks), self.blue, _BLUE, self.no_touch)
        else:
            after = Position(self.gold, tuple(blocks), _GOLD, self.no_touch)
        # A shortcut past skip_if_stuck, which would work out the occupied squares again.
        if has_move(after.blocks(after.turn), after.turn, occupied, after.barred(after.turn)):
            return after
        return after.skip_if_stuck()

    def skip_if_stuck(self) -> "Position":
        """Pass the turn to the opponent if only the opponent has a legal move."""
        if self.winner or self.can_move(self.turn) or not self.can_move(self.turn.other):
            return self
        return Position(self.gold, self.blue, self.turn.other, self.no_touch)

    def blocks(self, side: Side) -> tuple[Block, ...]:
        return self.gold if side is _GOLD else self.blue

    def block_on(self, square: Square) -> Block:
        return next(block for block in self.gold + self.blue if block.square == square)

    def side_on(self, square: Square) -> Side:
        """Return the side that owns the block on a square."""
        return _GOLD if self.block_on(square) in self.gold else _BLUE

    @property
    def winner(self) -> Side | None:
        if not self.gold:
            return Side.GOLD
        return None if self.blue else Side.BLUE

    @property
    def occupied(self) -> Mask:
        occupied = 0
        for block in self.gold + self.blue:
            occupied |= SQUARE_MASKS[block.square]
        return occupied

    def barred(self, side: Side) -> Mask:
        """The squares on which the no-touching variant forbids this side to end a turn."""
        barred = 0
        if self.no_touch:
            for block in self.blocks(side.other):
                barred |= NEIGHBOUR_MASKS[block.square]
        return barred

    def can_move(self, side: Side) -> bool:
        return has_move(self.blocks(side), side, self.occupied, self.barred(side))

    def moves_of(self, side: Side, blocks: tuple[Block, ...]) -> list[Move]:
        """List the legal moves that these blocks would have if it were their side's turn."""
        occupied, barred = self.occupied, self.barred(side)
        moves: list[Move] = []
        for block in blocks:
            for tip in tips_of(block, side):
                if not tip.onto & occupied:
                    moves += moves_of_tip(tip, occupied & tip.reach, barred & tip.reach)
        return moves

    def judge(self, phrases: list[Phrase]) -> Move:
        mine, over = self.blocks(self.turn), self.winner is not None
        turn = referee.Situation(self.turn, mine, self.occupied, self.legal_moves(), over)
        return referee.judge(turn, phrases)
