"""The printed set-up, in which each player places and turns the opponent's rolled blocks."""

from dataclasses import dataclass, replace

from bot.engine.block import Block, Face
from bot.engine.board import Side
from bot.engine.position import Position


@dataclass(frozen=True, slots=True)
class Placing:
    """A rolled position whose blocks are fixed one square at a time.

    The player who will move first places first. Blocks that are not fixed yet lie where the roll
    left them, unseen, so leaving the rest to chance is only a matter of counting them as placed.
    """

    position: Position
    placed: int

    @property
    def placer(self) -> Side:
        first = self.position.turn
        return first if self.placed < len(self.position.blocks(first.other)) else first.other

    @property
    def waiting(self) -> tuple[Block, ...]:
        """The placer's remaining blocks. The first of them is on the square to fill next."""
        return self._in_order(self.placer)[self.placed :]

    @property
    def finished(self) -> bool:
        return not self.waiting

    @property
    def visible(self) -> Position:
        fixed = self._in_order(self.position.turn.other)[: self.placed]
        gold, blue = (tuple(b for b in self.position.blocks(side) if b in fixed) for side in Side)
        return replace(self.position, gold=gold, blue=blue)

    @property
    def undone(self) -> "Placing | None":
        """Before the last block, if the same player placed it."""
        before = Placing(self.position, self.placed - 1)
        return before if self.placed and before.placer is self.placer else None

    def place(self, top: Face, north: Face) -> "Placing":
        """Fill the next square with one of the waiting blocks, which must have this top."""
        here = self.waiting[0]
        chosen = next(block for block in self.waiting if block.top is top)
        swapped = {
            chosen: here._replace(square=chosen.square),
            here: Block(here.square, top, north),
        }
        gold, blue = (tuple(swapped.get(b, b) for b in self.position.blocks(side)) for side in Side)
        return Placing(replace(self.position, gold=gold, blue=blue), self.placed + 1)

    def place_the_rest(self) -> "Placing":
        return Placing(self.position, self.placed + len(self.waiting))

    def _in_order(self, up_to: Side) -> tuple[Block, ...]:
        """The blocks in the order of placing, up to the last that this side places."""
        first = self.position.turn
        theirs = self.position.blocks(first.other)
        return theirs if up_to is first else theirs + self.position.blocks(first)
