"""The variants that a challenge offers and its game then keeps."""

import json
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from typing import Literal

from bot.engine import Side
from bot.engine.position_text import read_squares
from bot.model.clock import CLOCKS, ClockName
from bot.model.rating import Unrated

Setup = Literal["rolled", "mirror", "rulebook"]
First = Literal["gold", "blue", "lot", "winner"]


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
    no_server: bool = False
    """Whether it is played outside the servers that have the bot."""
    clock: int | None = None
    """Seconds for each move or, with an increment, for all of a player's moves."""
    increment: int | None = None
    live: bool = False
    """Whether time runs out with no claim."""
    level: str | None = None
    """Set if the opponent is the computer."""
    challenger_is_blue: bool = False
    """Only against the computer, to play on from a game in which they were Blue."""
    takebacks: bool = True
    claimable: bool = True
    """Whether a slow clock that runs out is left to the opponent to claim or extend."""
    assigned: bool = False
    """Whether the players were paired for this game, so that others wait for its result.

    It then counts towards no limit, has no rematch, and is forfeited by missing its first move.
    """

    def with_clock(self, name: ClockName) -> "Terms":
        control = CLOCKS[name]
        return replace(
            self, clock=control.seconds, increment=control.increment, live=control.is_live
        )

    @property
    def blocks(self) -> dict[Side, int]:
        return {Side.GOLD: self.gold_blocks, Side.BLUE: self.blue_blocks}

    @property
    def starts_from_position(self) -> bool:
        return self.start is not None and read_squares(self.start) is None

    @property
    def is_standard(self) -> bool:
        """Four blocks each on the printed squares, by the printed rules."""
        return self.gold_blocks == self.blue_blocks == 4 and not (self.start or self.no_touch)

    @property
    def unrated(self) -> Unrated | None:
        reasons = {
            Unrated.COMPUTER: self.level is not None,
            Unrated.NO_SERVER: self.no_server,
            Unrated.OWN_START: self.start is not None,
            Unrated.HANDICAP: self.gold_blocks != self.blue_blocks,
            Unrated.ONE_BLOCK: self.gold_blocks == 1,
            Unrated.CHOSEN_FIRST: self.first in ("gold", "blue"),
            Unrated.CASUAL: self.casual,
            Unrated.PAIR_LIMIT: self.over_pair_limit,
        }
        return next((reason for reason, holds in reasons.items() if holds), None)

    @property
    def clock_name(self) -> ClockName | None:
        mine = self.clock, self.increment
        return next((name for name, control in CLOCKS.items() if control == mine), None)

    def dump(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    @lru_cache(maxsize=256)
    def load(cls, text: str) -> "Terms":
        """A term that this release does not know is passed over. It stays in the stored text."""
        stored = json.loads(text)
        return cls(**{name: stored[name] for name in cls.__match_args__ if name in stored})
