"""When Discord says no, or cannot be reached."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

log = logging.getLogger(__name__)

SEND_FAILURES = (discord.HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError)

BLOCKED_BY_AUTOMOD = 200000
_UPLOADS_LIMITED = 400001
_INVALID_FORM_BODY = 50035
_LOCKED_THREAD = (50083, 160005)


def is_our_fault(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.code == _INVALID_FORM_BODY


def is_about_uploads(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.code == _UPLOADS_LIMITED


def is_rejection(error: BaseException) -> bool:
    """Discord has answered, and has not done it."""
    return isinstance(error, discord.HTTPException) and error.status < 500


def is_final(error: BaseException) -> bool:
    """Trying again would only get the same answer, and enough of those get a host banned."""
    return isinstance(error, discord.HTTPException) and (
        isinstance(error, discord.Forbidden | discord.NotFound) or error.code in _LOCKED_THREAD
    )


def cause_of(error: BaseException) -> str:
    # Not a client error's own text, which quotes the address, with the interaction's token.
    detail = str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
    return " ".join(detail.split())[:200]


def log_failure(what: str, error: BaseException) -> None:
    level = logging.ERROR if is_our_fault(error) else logging.WARNING
    log.log(level, "Could not %s: %s", what, cause_of(error))


@contextmanager
def best_effort(what: str) -> Iterator[None]:
    """Log a failure to reach Discord, and go on."""
    try:
        yield
    except SEND_FAILURES as error:
        log_failure(what, error)
