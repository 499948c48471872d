"""Keeps requests outside interactions under Discord's 50 a second."""

import asyncio
import time

# A full burst and a second's refill together stay under the limit.
_BURST = 24
_A_SECOND = 24
_KEPT_FOR_POSTS = 1 / 6


class Pacer:
    def __init__(self, share: float = 1) -> None:
        """The limit is the whole bot's, so a process gets the same share of it as of the shards."""
        self._burst, self._a_second = _BURST * share, _A_SECOND * share
        self._allowance = self._burst
        self._counted_at = time.perf_counter()

    async def wait(self) -> None:
        """For what must go out."""
        self._allowance = self._refilled() - 1
        if self._allowance < 0:
            await asyncio.sleep(-self._allowance / self._a_second)

    def has_room(self) -> bool:
        """For what may be dropped. A yes is counted as a request."""
        self._allowance = self._refilled()
        if self._allowance < self._burst * _KEPT_FOR_POSTS + 1:
            return False
        self._allowance -= 1
        return True

    def _refilled(self) -> float:
        before, self._counted_at = self._counted_at, time.perf_counter()
        return min(self._burst, self._allowance + (self._counted_at - before) * self._a_second)
