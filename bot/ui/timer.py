"""The time, read only here and handed down, so that the simulator can move it."""

import time
from contextlib import suppress
from math import inf

import discord

_WAKE = "scheduler_wake"
_SMALLEST_STEP = 1


class ClientTimer:
    """It sleeps as a listener of the client: on the monotonic clock, in a way that SimCord knows
    to be a wait. SimCord would sit out any other sleep in real time."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._woken = False
        self._lead = -inf
        """Of the wall clock over the monotonic one."""

    def now(self) -> float:
        """If the wall clock is set back, this goes on from where it was, or nothing would fall due
        until the clock had caught up."""
        now, ticks = discord.utils.utcnow().timestamp(), time.monotonic()
        if ticks + self._lead > now + _SMALLEST_STEP:
            return ticks + self._lead
        self._lead = now - ticks
        return now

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
