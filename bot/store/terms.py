"""The variants that a challenge offers and its game then keeps."""

import json
from dataclasses import asdict, dataclass
from enum import StrEnum, auto
from typing import Literal

from bot.engine.board import Side
from bot.engine.position_text import read_squares

Setup = Literal["rolled", "mirror", "rulebook"]
First = Literal["gold", "blue", "lot", "winner"]


class Unrated(StrEnum):
    """Why a game leaves the ratings alone."""

    COMPUTER = auto()
    CASUAL = auto()
    ONE_BLOCK = auto()
    HANDICAP = auto()
    OWN_START = auto()
    CHOSEN_FIRST = auto()
    PAIR_LIMIT = auto()
    BLOCKADE = auto()
    EARLY_EXIT = auto()
    NO_RESULT = auto()


@dataclass(frozen=True, slots=True)
class Terms:
    """Stored as JSON. A new term needs a default, which is what older games then have."""

    gold_blocks: int = 4
    blue_blocks: int = 4
    no_touch: bool = False
    setup: Setup = "rolled"
    start: str | None = None
    """A position, or squares alone."""
    first: First = "winner"
    casual: bool = False
    over_pair_limit: bool = False
    clock: int | None = None
    """Seconds for each move."""
    level: str | None = None
    """Set if the computer plays Blue."""

    @property
    def blocks(self) -> dict[Side, int]:
        return {Side.GOLD: self.gold_blocks, Side.BLUE: self.blue_blocks}

    @property
    def starts_from_position(self) -> bool:
        return self.start is not None and read_squares(self.start) is None

    @property
    def unrated(self) -> Unrated | None:
        reasons = {
            Unrated.COMPUTER: self.level is not None,
            Unrated.OWN_START: self.start is not None,
            Unrated.HANDICAP: self.gold_blocks != self.blue_blocks,
            Unrated.ONE_BLOCK: self.gold_blocks == 1,
            Unrated.CHOSEN_FIRST: self.first in ("gold", "blue"),
            Unrated.CASUAL: self.casual,
            Unrated.PAIR_LIMIT: self.over_pair_limit,
        }
        return next((reason for reason, holds in reasons.items() if holds), None)

    def dump(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def load(cls, text: str) -> "Terms":
        return cls(**json.loads(text))
