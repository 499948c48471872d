"""Keeps requests outside interactions under Discord's 50 a second, and shares them out."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.concurrency.fair_queue import FairQueue
from bot.ui.messages.time_limit import time_limit

# The rest is left for discord.py's own retries.
_REQUESTS_A_SECOND = 45
_MOST_FOR_ONE = 2 / 3


class RateLimiter:
    """A request holds its slot until a second after its answer, so whatever the network's delays,
    Discord never sees more requests in one second than there are slots."""

    def __init__(self, share: float = 1) -> None:
        """The limit is the whole bot's, so a process gets the same share of it as of the shards."""
        slots = max(3, int(_REQUESTS_A_SECOND * share))
        self.queue = FairQueue(
            slots=slots,
            slots_each=int(slots * _MOST_FOR_ONE),
            waiting=1000,
            waiting_each=100,
            cooldown=slots / (_REQUESTS_A_SECOND * share),
        )

    @asynccontextmanager
    async def request(self, server_id: int) -> AsyncIterator[None]:
        """Raises BusyError if too many of the server's requests are waiting."""
        async with self.queue.turn(server_id), time_limit():
            yield

    def has_room(self) -> bool:
        """Whether a request that may be dropped would leave enough for those that may not."""
        return self.queue.taken < self.queue.slots * _MOST_FOR_ONE
