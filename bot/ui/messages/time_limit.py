"""A time limit that counts only the time on the wire.

discord.py would wait five minutes for a request that stalls. But it also sleeps out rate limits
inside a request, and a plain timeout round that does harm: a request that succeeded is reported as
failed, and one that is cancelled during a global 429 leaves every later one hanging.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar

import aiohttp

SECONDS_FOR_A_REQUEST = 10

_LIMIT: ContextVar[tuple[asyncio.Timeout, float] | None] = ContextVar("limit", default=None)


@asynccontextmanager
async def time_limit(seconds: float = SECONDS_FOR_A_REQUEST) -> AsyncIterator[None]:
    """Raises TimeoutError if one HTTP request within takes longer."""
    async with asyncio.timeout(None) as timeout:
        token = _LIMIT.set((timeout, seconds))
        try:
            yield
        finally:
            _LIMIT.reset(token)


def trace() -> aiohttp.TraceConfig:
    """For the client's HTTP session, which then tells us when each request begins and ends."""
    config = aiohttp.TraceConfig()
    config.on_request_start.append(_start)
    config.on_request_end.append(_end)
    config.on_request_exception.append(_stop)
    return config


async def _start(*_: object) -> None:
    if limit := _LIMIT.get():
        limit[0].reschedule(asyncio.get_running_loop().time() + limit[1])


async def _end(_session: object, _context: object, ended: aiohttp.TraceRequestEndParams) -> None:
    if _LIMIT.get():
        # Only the headers have come so far.
        await ended.response.read()
        await _stop()


async def _stop(*_: object) -> None:
    if (limit := _LIMIT.get()) and not limit[0].expired():
        limit[0].reschedule(None)
