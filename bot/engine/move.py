"""A move and its two written forms."""

from dataclasses import dataclass, field

from bot.engine.block import Face
from bot.engine.board import SQUARE_NAMES, Direction, Square, ray, walk


@dataclass(frozen=True, slots=True)
class Move:
    """One turn: a block, its tip and its final square. `str(move)` is the long notation."""

    origin: Square
    tip: Direction
    tipped: Square
    face: Face
    end: Square
    # Hoops paths that end on the same square are one move.
    hop: tuple[Direction, ...] = field(default=(), compare=False)

    def __str__(self) -> str:
        face = "slide" if self.face is Face.SLIDER else self.face.name.lower()
        return " ".join([SQUARE_NAMES[self.origin], str(self.tip), face, *map(str, self.hop)])

    def __repr__(self) -> str:
        return f"<Move {self}>"

    @property
    def compact(self) -> str:
        """The short notation: the squares where the block starts, is tipped to and ends its hop.

        An example is `b2b3g3`. A move with no hop has only the first two squares.
        """
        squares = (self.origin, self.tipped, self.end) if self.hop else (self.origin, self.tipped)
        return "".join(SQUARE_NAMES[square] for square in squares)

    @property
    def scores(self) -> bool:
        return self.face is Face.STAR

    @property
    def path(self) -> tuple[Square, ...]:
        """Every square that the hop steps on."""
        if self.face is not Face.SLIDER:
            return tuple(walk(self.tipped, self.hop))
        line = ray(self.tipped, self.hop[0])
        return tuple(line[: line.index(self.end) + 1])

    @property
    def trail(self) -> tuple[Square, ...]:
        """The squares to draw the move's line through: its origin, then each square of tip and hop.

        Of a slide's squares, only the last is included.
        """
        legs = (self.end,) if self.face is Face.SLIDER else self.path
        return (self.origin, self.tipped, *legs)
