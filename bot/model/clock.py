"""The players' time. Moments are whole seconds since 1970."""

from enum import StrEnum
from typing import Literal, NamedTuple

from bot.engine.board import Side

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

DESERTED_AFTER = 30 * DAY
FOR_A_FIRST_MOVE = 3 * MINUTE

_LONGEST_LIVE_MOVE = 10 * MINUTE
# For a move that was made in time to reach us.
_GRACE = 1
_REMINDERS = ((3 * DAY, 2), (HOUR, 4))
"""Clocks of at least this length remind with a half, or a quarter, of the time left."""


class TimeControl(NamedTuple):
    seconds: int
    increment: int | None = None
    """Added for each move, if `seconds` are for the whole game rather than for each move."""

    @property
    def is_live(self) -> bool:
        return self.increment is not None or self.seconds <= _LONGEST_LIVE_MOVE


ClockName = Literal[
    "2 minutes", "10 minutes", "1 hour", "1 day", "3 days", "7 days", "5+5", "10+10", "20+20"
]

CLOCKS: dict[ClockName, TimeControl] = {
    "2 minutes": TimeControl(2 * MINUTE),
    "10 minutes": TimeControl(10 * MINUTE),
    "1 hour": TimeControl(HOUR),
    "1 day": TimeControl(DAY),
    "3 days": TimeControl(3 * DAY),
    "7 days": TimeControl(7 * DAY),
    "5+5": TimeControl(5 * MINUTE, 5),
    "10+10": TimeControl(10 * MINUTE, 10),
    "20+20": TimeControl(20 * MINUTE, 20),
}
USUAL_CLOCK: ClockName = "1 day"


class BySide(NamedTuple):
    """Seconds, or a moment, for each player."""

    gold: int
    blue: int

    def of(self, side: Side) -> int:
        return self.gold if side is Side.GOLD else self.blue

    def but(self, side: Side, value: int) -> "BySide":
        return self._replace(**{side.value: value})


class Alarm(StrEnum):
    """What a clock does next."""

    REMIND = "remind"
    OFFER_CLAIM = "offer_claim"
    CLOSE = "close"
    LOSE = "lose"


class Clock(NamedTuple):
    """A clock that is running."""

    deadline: int
    alarm: Alarm
    alarm_at: int

    @classmethod
    def started(cls, seconds: int, now: int) -> "Clock":
        return cls(now + seconds, Alarm.REMIND, now).reminded(seconds, now)

    @classmethod
    def started_live(cls, seconds: int, now: int, *, first_move: bool) -> "Clock":
        allowed = min(seconds, FOR_A_FIRST_MOVE) if first_move else seconds
        return cls(now + seconds, Alarm.LOSE, now + allowed + _GRACE)

    @classmethod
    def standing_still(cls, now: int) -> "Clock":
        """Nobody runs out of time on it, but a deserted game is still closed."""
        return cls(now + DESERTED_AFTER, Alarm.CLOSE, now + DESERTED_AFTER)

    @property
    def stands_still(self) -> bool:
        return self.alarm is Alarm.CLOSE and self.deadline == self.alarm_at

    @property
    def lost_at(self) -> int | None:
        """In a live game, the first moment at which a move is too late."""
        return self.alarm_at - _GRACE if self.alarm is Alarm.LOSE else None

    def reminded(self, seconds: int, now: int) -> "Clock":
        """With its next alarm: a reminder if one is still to come, or else the deadline."""
        for shortest, share_left in _REMINDERS:
            if seconds >= shortest and (moment := self.deadline - seconds // share_left) > now:
                return Clock(self.deadline, Alarm.REMIND, moment)
        return Clock(self.deadline, Alarm.OFFER_CLAIM, self.deadline)

    def run_out(self, seconds: int) -> "Clock":
        return Clock(self.deadline, Alarm.CLOSE, self.deadline - seconds + DESERTED_AFTER)
