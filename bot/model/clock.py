"""Time limits, and the clock of the player to move. A moment is whole seconds since 1970."""

from enum import StrEnum
from typing import Literal, NamedTuple

from bot.engine import Side

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

DESERTED_AFTER = 30 * DAY
FOR_A_FIRST_MOVE = 3 * MINUTE
GRACE = 3
"""The seconds that every alarm waits, so that a move made just in time can reach the bot."""

LARGEST_BANK = 7 * DAY
"""The most time that a player can save up with a clock's increments."""
_SHORTEST_SLOW_CLOCK = HOUR
_REMINDERS = ((3 * DAY, 2), (HOUR, 4))
"""Clocks of at least this length remind with a half, or a quarter, of the time left."""


class TimeControl(NamedTuple):
    seconds: int
    increment: int | None = None
    """The seconds added after each move. If it is set, `seconds` are for the whole game."""

    @property
    def is_live(self) -> bool:
        return self.seconds < _SHORTEST_SLOW_CLOCK


ClockName = Literal[
    "2 minutes",
    "10 minutes",
    "1 hour",
    "1 day",
    "3 days",
    "7 days",
    "5+5",
    "10+10",
    "20+20",
    "3 days + 1 a move",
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
    "3 days + 1 a move": TimeControl(3 * DAY, DAY),
}
USUAL_CLOCK: ClockName = "1 day"


class BySide(NamedTuple):
    """A pair of durations or of timestamps, in seconds: one for Gold and one for Blue."""

    gold: int
    blue: int

    def of(self, side: Side) -> int:
        return self.gold if side is Side.GOLD else self.blue

    def with_value(self, side: Side, value: int) -> "BySide":
        return self._replace(**{side.value: value})


class ClockState(StrEnum):
    OFF = "off"
    """The game has no time limit or is over, or it is the computer's turn.

    If an alarm is set, it closes a deserted game against the computer.
    """
    WAITING = "waiting"
    """The present board is still on its way, and the clock starts when it arrives."""
    RUNNING = "running"
    """A slow clock, whose alarm is a reminder or else the deadline."""
    RUNNING_LIVE = "running_live"
    """A live clock, whose alarm is the loss on time."""
    RUN_OUT = "run_out"
    """A slow clock is past its deadline, and the opponent may claim the win."""
    STOPPED = "stopped"
    """The board cannot be delivered, so nobody runs out of time."""


class Clock(NamedTuple):
    """The clock of the player who is to move."""

    state: ClockState
    deadline: int = 0
    alarm_at: int = 0
    """When to remind, call time or close the game. The scheduler acts `GRACE` seconds later."""
    started_at: int = 0
    """When this clock began to run or, while the player is away, when it will run again.

    An outage can have taken from it only the time since then.
    """

    @classmethod
    def started(cls, seconds: int, now: int, *, usual: int) -> "Clock":
        """Start a slow clock that runs out in `seconds`.

        `usual` is the game's normal time for a move, which decides when the reminders are.
        """
        return cls(ClockState.RUNNING, now + seconds, started_at=now).with_next_alarm(usual, now)

    @classmethod
    def started_live(cls, seconds: int, now: int, *, first_move: bool) -> "Clock":
        allowed = min(seconds, FOR_A_FIRST_MOVE) if first_move else seconds
        return cls(ClockState.RUNNING_LIVE, now + seconds, now + allowed, now)

    @classmethod
    def stopped(cls, now: int) -> "Clock":
        return cls(ClockState.STOPPED, alarm_at=now + DESERTED_AFTER)

    @property
    def lost_at(self) -> int | None:
        """The first moment at which a move is too late, or None unless a live clock is running."""
        return self.alarm_at if self.state is ClockState.RUNNING_LIVE else None

    @property
    def due_at(self) -> int:
        """When the move is due, or 0 if never. A live game's first move has three minutes."""
        return self.lost_at or self.deadline

    @property
    def is_paused(self) -> bool:
        """Whether this slow clock waits for a player who is away, with its alarm at the return."""
        return self.state is ClockState.RUNNING and self.alarm_at == self.started_at

    def with_next_alarm(self, seconds: int, now: int) -> "Clock":
        """This clock with its alarm at the next reminder to move, or else at its deadline.

        `seconds` is the time allowed for a move, which decides when the reminders are.
        """
        for shortest, share_left in _REMINDERS:
            if seconds >= shortest and (moment := self.deadline - seconds // share_left) > now:
                return self._replace(alarm_at=moment)
        return self._replace(alarm_at=self.deadline)

    def paused_between(self, since: int, until: int, now: int, *, usual: int) -> "Clock":
        """This slow clock with its deadline moved so that no time counts between two moments.

        Doing it late, or twice, gives the same deadline. If the clock is paused and `until` has
        been brought forward, it runs again from then, or from now if that is later.
        """
        if self.is_paused and self.started_at > now:
            stops_at, resumes_at = self.started_at, max(until, now)
        else:
            stops_at, resumes_at = max(since, self.started_at), until
            if stops_at >= min(until, self.deadline):
                return self
        deadline = self.deadline + resumes_at - stops_at
        paused = Clock(self.state, deadline, alarm_at=resumes_at, started_at=resumes_at)
        return paused if resumes_at > now else paused.with_next_alarm(usual, now)

    def run_out(self, seconds: int) -> "Clock":
        """This clock marked as past its deadline, so that the opponent may claim the win.

        `seconds` is the time allowed for a move. The new alarm is for closing the game as deserted,
        30 days after the turn began.
        """
        return Clock(ClockState.RUN_OUT, self.deadline, self.deadline - seconds + DESERTED_AFTER)
