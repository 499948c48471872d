"""What a picture shows, as plain data. Nothing here knows the rules."""

from dataclasses import dataclass
from enum import Enum, auto

Cell = tuple[int, int]
"""File and rank, counted from 0 at the bottom left."""


class Team(Enum):
    GOLD = auto()
    BLUE = auto()


class Symbol(Enum):
    STOP = auto()
    CROSS = auto()
    X = auto()
    SLIDER = auto()
    HOOPS = auto()
    STAR = auto()


@dataclass(frozen=True, slots=True)
class Tile:
    """A block seen from above: a symbol in the middle and one on each edge."""

    team: Team
    middle: Symbol
    up: Symbol
    right: Symbol
    down: Symbol
    left: Symbol


@dataclass(frozen=True, slots=True)
class Trail:
    """A move: the cell left, the cell tipped onto, then the end of each leg of the hop."""

    team: Team
    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Landing:
    """One move of a route, and the symbol that it brings on top."""

    trail: Trail
    symbol: Symbol

    @property
    def cell(self) -> Cell:
        return self.trail.cells[-1]


@dataclass(frozen=True, slots=True)
class Tally:
    scored: int
    total: int


@dataclass(frozen=True, slots=True)
class Scene:
    tiles: dict[Cell, Tile]
    goals: dict[Cell, Team]
    tallies: dict[Team, Tally]
    turn: Team | None = None
    winner: Team | None = None
    trail: Trail | None = None
    marks: tuple[Cell, ...] = ()
    """Cells to choose from, each labelled with its name."""
    target: Cell | None = None
    """A cell to aim for, which is framed in red."""
    route: tuple[Landing, ...] = ()


@dataclass(frozen=True, slots=True)
class Step:
    """One move of a replay."""

    tile: Tile
    """The moving block as it looks after its tip."""
    after: Scene
    """Its trail is the move. If no tile stands where the trail ends, the block scored."""


@dataclass(frozen=True, slots=True)
class Caption:
    names: dict[Team, str]
    result: str
