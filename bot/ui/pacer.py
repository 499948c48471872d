"""Keeps requests outside interactions under Discord's 50 a second."""

import asyncio
import time

# A full burst and a second's refill together stay under the limit.
_BURST = 24
_A_SECOND = 24
_KEPT_FOR_POSTS = 4


class Pacer:
    def __init__(self) -> None:
        self._allowance = float(_BURST)
        self._counted_at = time.perf_counter()

    async def wait(self) -> None:
        """For what must go out."""
        self._allowance = self._refilled() - 1
        if self._allowance < 0:
            await asyncio.sleep(-self._allowance / _A_SECOND)

    def has_room(self) -> bool:
        """For what may be dropped. A yes is counted as a request."""
        self._allowance = self._refilled()
        if self._allowance < _KEPT_FOR_POSTS + 1:
            return False
        self._allowance -= 1
        return True

    def _refilled(self) -> float:
        before, self._counted_at = self._counted_at, time.perf_counter()
        return min(_BURST, self._allowance + (self._counted_at - before) * _A_SECOND)
