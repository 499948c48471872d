"""Keeps requests outside interactions under Discord's limit of 50 a second."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from contextvars import ContextVar

import aiohttp

from bot.concurrency.fair_queue import FairQueue
from bot.ui.messages.failures import time_limit

# Discord allows 50. The rest is left for the heartbeat and for uploading commands and emojis.
_REQUESTS_A_SECOND = 45
_MOST_FOR_ONE = 2 / 3
# A request that has not begun by then is being kept waiting by one of Discord's own limits.
_SECONDS_TO_BEGIN = 0.5

_SLOT: ContextVar["_Slot | None"] = ContextVar("slot", default=None)


class RateLimiter:
    """Limits the bot's requests per second, and shares them fairly between servers.

    A request holds its slot until a second after its response, so whatever the network's delays,
    Discord never sees more requests in one second than there are slots. While discord.py sleeps
    before a request or a retry, no slot is held.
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
        self._under_way = 0

    @asynccontextmanager
    async def request(self, server_id: int) -> AsyncIterator[None]:
        """Wait for a slot in the rate limit, and make each HTTP request in the block use one.

        Each request also gets a time limit. Raises BusyError if too many are waiting. Once the
        block has ended, a task that was started in it can make no more requests.
        """
        slot = _Slot(self.queue, server_id)
        await slot.take()
        slot.give_back_unless_used(_SECONDS_TO_BEGIN)
        token = _SLOT.set(slot)
        self._under_way += 1
        try:
            async with time_limit():
                yield
        finally:
            self._under_way -= 1
            _SLOT.reset(token)
            slot.close()

    def has_room(self) -> bool:
        """Whether few enough requests are under way to add an optional one."""
        return max(self.queue.taken, self._under_way) < self.queue.slots * _MOST_FOR_ONE


def add_rate_limit(trace: aiohttp.TraceConfig) -> aiohttp.TraceConfig:
    """Add the aiohttp hooks that take a slot as each request begins, and give it back after."""

    async def take(*_: object) -> None:
        if slot := _SLOT.get():
            await slot.take()

    async def give_back(*_: object) -> None:
        if slot := _SLOT.get():
            slot.give_back()

    # First, so that waiting for a slot does not count against the request's time limit.
    trace.on_request_start.insert(0, take)
    trace.on_request_end.append(give_back)
    trace.on_request_exception.append(give_back)
    return trace


class _Slot:
    """One caller's slot in the rate limiter, which it can give back and wait for again."""

    def __init__(self, queue: FairQueue, server_id: int) -> None:
        self._queue, self._server_id = queue, server_id
        self._held: ExitStack | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._is_closed = False

    async def take(self) -> None:
        if self._is_closed:
            raise TimeoutError
        if self._timer:
            self._timer.cancel()
        if not self._held:
            with ExitStack() as waiting:
                await waiting.enter_context(self._queue.join(self._server_id))
                self._held = waiting.pop_all()

    def give_back(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._held:
            self._held.close()
            self._held = None

    def give_back_unless_used(self, seconds: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, self.give_back)

    def close(self) -> None:
        self._is_closed = True
        self.give_back()
