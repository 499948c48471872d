"""Keeps requests outside interactions under Discord's limit of 50 a second."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.concurrency.fair_queue import FairQueue
from bot.ui.messages.failures import time_limit

# Discord allows 50. The rest is left for discord.py's own retries.
_REQUESTS_A_SECOND = 45
_MOST_FOR_ONE = 2 / 3


class RateLimiter:
    """Limits the bot's requests per second, and shares them fairly between servers.

    A request holds its slot until a second after its response, so whatever the network's delays,
    Discord never sees more requests in one second than there are slots.
    """

    def __init__(self, share: float = 1) -> None:
        """`share` is this process's fraction of the shards, and so of the bot's rate limit."""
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
        """Wait for a slot for one request. Raise BusyError if the server has too many waiting."""
        async with self.queue.turn(server_id), time_limit():
            yield

    def has_room(self) -> bool:
        """Whether enough slots are free to spend one on an optional request."""
        return self.queue.taken < self.queue.slots * _MOST_FOR_ONE
