"""Failed requests to Discord: timing them out, classifying their errors and logging them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar

import aiohttp
import discord

log = logging.getLogger(__name__)

SEND_FAILURES = (
    discord.HTTPException,
    discord.RateLimited,
    aiohttp.ClientError,
    ConnectionError,
    TimeoutError,
)

BLOCKED_BY_AUTOMOD = 200000
_UPLOADS_LIMITED = 400001
_INVALID_FORM_BODY = 50035
_ARCHIVED_THREAD = 50083
_LOCKED_THREAD = 160005
_DMS_SHUT = (50007, 50278)
SECONDS_FOR_A_REQUEST = 10

_LIMIT: ContextVar[tuple[asyncio.Timeout, float] | None] = ContextVar("limit", default=None)


def is_malformed_request(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.code == _INVALID_FORM_BODY


def is_upload_limit(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.code == _UPLOADS_LIMITED


def is_rejection(error: BaseException) -> bool:
    """Whether Discord answered with a client error (an HTTP 4xx) other than a rate limit."""
    is_answer = isinstance(error, discord.HTTPException) and error.status < 500
    return is_answer and not is_rate_limit(error)


def is_rate_limit(error: BaseException) -> bool:
    return isinstance(error, discord.RateLimited) or getattr(error, "status", None) == 429


def is_permanent(error: BaseException) -> bool:
    """Whether the error is Forbidden, Not Found, or about an archived or locked thread.

    A retry would fail the same way, and Discord bans a host that sends too many such requests.
    """
    return isinstance(error, discord.HTTPException) and (
        isinstance(error, discord.Forbidden | discord.NotFound)
        or error.code in (_ARCHIVED_THREAD, _LOCKED_THREAD)
    )


def is_dm_refused(error: BaseException) -> bool:
    """Whether a DM failed because the member takes none from the bot, or shares no server."""
    return is_permanent(error) or getattr(error, "code", None) in _DMS_SHUT


def is_archived_thread(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.code == _ARCHIVED_THREAD


def cause_of(error: BaseException) -> str:
    # An aiohttp error's text is left out: it quotes the URL, which holds the interaction's token.
    detail = str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
    return " ".join(detail.split())[:200]


def log_failure(what: str, error: BaseException) -> None:
    level = logging.ERROR if is_malformed_request(error) else logging.WARNING
    log.log(level, "Could not %s: %s", what, cause_of(error))


@contextmanager
def best_effort(what: str) -> Iterator[None]:
    """Log and swallow any failed request to Discord in the block."""
    try:
        yield
    except SEND_FAILURES as error:
        log_failure(what, error)


@asynccontextmanager
async def time_limit(seconds: float = SECONDS_FOR_A_REQUEST) -> AsyncIterator[None]:
    """Raise TimeoutError if any one HTTP request in the block takes more than `seconds`.

    Only time on the network counts. discord.py would wait five minutes for a stalled request. A
    plain timeout would also count its sleeps for rate limits: a request that succeeded could be
    reported as failed, and one that is cancelled during a global 429 leaves every later one
    hanging.
    """
    async with asyncio.timeout(None) as timeout:
        token = _LIMIT.set((timeout, seconds))
        try:
            yield
        finally:
            _LIMIT.reset(token)


def time_limit_trace() -> aiohttp.TraceConfig:
    """Build the aiohttp hooks that tell `time_limit` when each request begins and ends."""
    config = aiohttp.TraceConfig()
    config.on_request_start.append(_start_timer)
    config.on_request_end.append(_read_body)
    config.on_request_exception.append(_stop_timer)
    return config


async def _start_timer(*_: object) -> None:
    if limit := _LIMIT.get():
        limit[0].reschedule(asyncio.get_running_loop().time() + limit[1])


async def _read_body(
    _session: object, _context: object, end: aiohttp.TraceRequestEndParams
) -> None:
    if _LIMIT.get():
        # Only the headers have come so far.
        await end.response.read()
        await _stop_timer()


async def _stop_timer(*_: object) -> None:
    if (limit := _LIMIT.get()) and not limit[0].expired():
        limit[0].reschedule(None)
