"""The bot's one source of the current time, so that the simulator can control it."""

import time
from contextlib import suppress
from math import inf

import discord

_WAKE = "scheduler_wake"
_SECONDS_OF_DRIFT = 1


class ClientTimer:
    """Tells the time, and lets the scheduler sleep until a timeout or until it is woken.

    It sleeps with `Client.wait_for`, which uses the monotonic clock and which SimCord, the Discord
    simulator, can skip. SimCord would wait for any other sleep in real time.
    """

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._woken = False
        self._wall_clock_offset = -inf
        """Seconds to add to the monotonic clock to get the time of day."""

    def now(self) -> float:
        """Return the Unix time, carrying on steadily if the system clock has been set back.

        The jump is ignored until the scheduler calls `follow_wall_clock` and adjusts the deadlines.
        """
        now, ticks = discord.utils.utcnow().timestamp(), time.monotonic()
        if ticks + self._wall_clock_offset > now + _SECONDS_OF_DRIFT:
            return ticks + self._wall_clock_offset
        self._wall_clock_offset = now - ticks
        return now

    def follow_wall_clock(self) -> bool:
        before, self._wall_clock_offset = self.now(), -inf
        return self.now() < before - _SECONDS_OF_DRIFT / 2

    async def sleep(self, seconds: float) -> None:
        if not self._woken:
            with suppress(TimeoutError):
                await self._client.wait_for(_WAKE, timeout=seconds)
            # The client keeps a listener that has timed out until its event comes.
            self._client.dispatch(_WAKE)
        self._woken = False

    def wake(self) -> None:
        self._woken = True
        self._client.dispatch(_WAKE)
