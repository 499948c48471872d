"""The printed set-up, in which each player places and turns the opponent's rolled blocks."""

from dataclasses import dataclass, replace

from bot.engine.block import Block, Face
from bot.engine.board import Side
from bot.engine.position import Position


@dataclass(frozen=True, slots=True)
class Placing:
    """A set-up in progress under the printed rules, where players place the opponent's blocks.

    `position` holds every block, and `placed` counts those that have been placed. The player who
    will move first places first. The other blocks are hidden and keep their random squares and
    faces, so raising `placed` without changing `position` places them at random.
    """

    position: Position
    placed: int

    @property
    def placer(self) -> Side:
        first = self.position.turn
        return first if self.placed < len(self.position.blocks(first.other)) else first.other

    @property
    def waiting(self) -> tuple[Block, ...]:
        """The blocks that the placer has yet to place. The first is on the square to fill next."""
        return self._placing_order(self.placer)[self.placed :]

    @property
    def finished(self) -> bool:
        return not self.waiting

    @property
    def visible(self) -> Position:
        fixed = self._placing_order(self.position.turn.other)[: self.placed]
        gold, blue = (tuple(b for b in self.position.blocks(side) if b in fixed) for side in Side)
        return replace(self.position, gold=gold, blue=blue)

    @property
    def undone(self) -> "Placing | None":
        """The set-up with its last placement taken back.

        It is None if the player who is now placing has not yet placed a block.
        """
        before = Placing(self.position, self.placed - 1)
        return before if self.placed and before.placer is self.placer else None

    def place(self, top: Face, north: Face) -> "Placing":
        """Return the set-up after a block is placed on the next square, with these two faces.

        One of the blocks that are still to be placed must already have `top` as its top face.
        """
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

    def _placing_order(self, up_to: Side) -> tuple[Block, ...]:
        """List the blocks in the order of placing, ending with the last that `up_to` places."""
        first = self.position.turn
        theirs = self.position.blocks(first.other)
        return theirs if up_to is first else theirs + self.position.blocks(first)
