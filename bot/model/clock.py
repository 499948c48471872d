"""The time for a move. Moments are whole seconds since 1970."""

from enum import StrEnum
from typing import Literal, NamedTuple

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

DESERTED_AFTER = 30 * DAY
_REMINDERS = ((3 * DAY, 2), (HOUR, 4))
"""Clocks of at least this length remind with a half, or a quarter, of the time left."""

ClockName = Literal["2 minutes", "10 minutes", "1 hour", "1 day", "3 days", "7 days"]

CLOCKS: dict[ClockName, int] = {
    "2 minutes": 2 * MINUTE,
    "10 minutes": 10 * MINUTE,
    "1 hour": HOUR,
    "1 day": DAY,
    "3 days": 3 * DAY,
    "7 days": 7 * DAY,
}


class Alarm(StrEnum):
    """What a clock does next."""

    REMIND = "remind"
    OFFER_CLAIM = "offer_claim"
    CLOSE = "close"


class Clock(NamedTuple):
    """A clock that is running."""

    deadline: int
    alarm: Alarm
    alarm_at: int

    @classmethod
    def started(cls, seconds: int, now: int) -> "Clock":
        return cls(now + seconds, Alarm.REMIND, now).reminded(seconds, now)

    def reminded(self, seconds: int, now: int) -> "Clock":
        """With its next alarm: a reminder if one is still to come, or else the deadline."""
        for shortest, share_left in _REMINDERS:
            if seconds >= shortest and (moment := self.deadline - seconds // share_left) > now:
                return Clock(self.deadline, Alarm.REMIND, moment)
        return Clock(self.deadline, Alarm.OFFER_CLAIM, self.deadline)

    def run_out(self, seconds: int) -> "Clock":
        return Clock(self.deadline, Alarm.CLOSE, self.deadline - seconds + DESERTED_AFTER)
