"""The variants that a challenge offers and its game then keeps."""

import json
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from random import Random
from typing import Literal

from bot.engine import Position, Side
from bot.engine.position_text import Squares, read_squares
from bot.engine.starts import roll_start, start_from, starting_squares
from bot.model.clock import CLOCKS, DAY, ClockName
from bot.model.rating import Unrated

Setup = Literal["rolled", "mirror", "rulebook"]
First = Literal["gold", "blue", "lot", "winner"]


@dataclass(frozen=True, slots=True)
class Terms:
    """The options of one game, such as its blocks, set-up, clock and whether it is rated.

    They are stored as JSON, so a new field needs a default.
    """

    gold_blocks: int = 4
    blue_blocks: int = 4
    no_touch: bool = False
    setup: Setup = "rolled"
    start: str | None = None
    """The players' own start, as the text of a position or of starting squares."""
    first: First = "winner"
    casual: bool = False
    over_pair_limit: bool = False
    no_server: bool = False
    """Whether it is played outside the servers that have the bot."""
    clock: int | None = None
    """Seconds for each move or, with an increment, for all of a player's moves."""
    increment: int | None = None
    live: bool = False
    """Whether this is a live game, which is lost on time with no claim."""
    level: str | None = None
    """The computer's level, if it is the opponent."""
    challenger_is_blue: bool = False
    """Whether the challenger plays Blue, which happens only against the computer."""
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
    def is_slow(self) -> bool:
        """Whether the game has a clock that is not a live one."""
        return bool(self.clock) and not self.live

    @property
    def waits_for_absence(self) -> bool:
        """Whether the clock stands still while the mover is away.

        A slow one does, unless others wait for the result and expect it within hours.
        """
        return self.is_slow and not (self.assigned and (self.clock or 0) < DAY)

    @property
    def blocks(self) -> dict[Side, int]:
        return {Side.GOLD: self.gold_blocks, Side.BLUE: self.blue_blocks}

    @property
    def starts_from_position(self) -> bool:
        return self.start is not None and read_squares(self.start) is None

    @property
    def is_standard(self) -> bool:
        """Whether each side has four blocks, with no custom start and no no-touching rule."""
        return self.gold_blocks == self.blue_blocks == 4 and not (self.start or self.no_touch)

    @property
    def is_even(self) -> bool:
        """Whether neither side is favoured by a handicap, a custom start or a chosen first move."""
        is_chosen = self.start or self.first in ("gold", "blue")
        return self.gold_blocks == self.blue_blocks and not is_chosen

    @property
    def unrated(self) -> Unrated | None:
        reasons = {
            Unrated.COMPUTER: self.level is not None,
            Unrated.NO_SERVER: self.no_server,
            Unrated.OWN_START: self.start is not None,
            Unrated.HANDICAP: self.gold_blocks != self.blue_blocks,
            Unrated.ONE_BLOCK: self.gold_blocks == 1,
            Unrated.CHOSEN_FIRST: self.first in ("gold", "blue") and not self.assigned,
            Unrated.CASUAL: self.casual,
            Unrated.PAIR_LIMIT: self.over_pair_limit,
        }
        return next((reason for reason, holds in reasons.items() if holds), None)

    @property
    def clock_name(self) -> ClockName | None:
        mine = self.clock, self.increment
        return next((name for name, control in CLOCKS.items() if control == mine), None)

    @property
    def squares(self) -> tuple[Squares, Squares]:
        """The squares on which Gold's blocks start, and Blue's."""
        return (read_squares(self.start) if self.start else None) or (
            starting_squares(Side.GOLD, self.gold_blocks),
            starting_squares(Side.BLUE, self.blue_blocks),
        )

    def starting_position(self, first: Side, rng: Random) -> Position:
        if self.start and self.starts_from_position:
            return start_from(replace(Position.parse(self.start), turn=first))
        mirror = self.setup == "mirror"
        rolled = roll_start(*self.squares, first, rng, no_touch=self.no_touch, mirror=mirror)
        # Nobody is stuck yet in the printed set-up: the blocks are still to be placed.
        return replace(rolled, turn=first) if self.setup == "rulebook" else rolled

    def dump(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    @lru_cache(maxsize=256)
    def load(cls, text: str) -> "Terms":
        """Parse terms from their stored JSON, ignoring any that this release does not know."""
        stored = json.loads(text)
        return cls(**{name: stored[name] for name in cls.__match_args__ if name in stored})
