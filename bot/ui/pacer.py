"""Keeps requests outside interactions under Discord's 50 a second."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.ui.failures import SECONDS_FOR_A_REQUEST

# A full burst and a second's refill together stay under the limit.
_BURST = 24
_A_SECOND = 24
_KEPT_FOR_POSTS = 1 / 6


class Pacer:
    def __init__(self, share: float = 1) -> None:
        """The limit is the whole bot's, so a process gets the same share of it as of the shards."""
        self._burst, self._a_second = max(2, _BURST * share), _A_SECOND * share
        self._allowance = self._burst
        self._counted_at = time.perf_counter()

    @asynccontextmanager
    async def request(self) -> AsyncIterator[None]:
        """Wait for a turn, then give the request its time and no more."""
        self._allowance = self._refilled() - 1
        if self._allowance < 0:
            await asyncio.sleep(-self._allowance / self._a_second)
        async with asyncio.timeout(SECONDS_FOR_A_REQUEST):
            yield

    def has_room(self) -> bool:
        """Whether a request that may be dropped would leave enough for those that may not."""
        self._allowance = self._refilled()
        return self._allowance >= self._burst * _KEPT_FOR_POSTS + 1

    def _refilled(self) -> float:
        before, self._counted_at = self._counted_at, time.perf_counter()
        return min(self._burst, self._allowance + (self._counted_at - before) * self._a_second)
