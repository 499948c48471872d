"""Wires the settings, the store and the Discord client together, and runs them."""

import asyncio
import logging
import signal
from collections.abc import Awaitable
from contextlib import suppress

from bot.settings import Settings
from bot.store.opening import open_database
from bot.ui.client import Client

__all__ = ["create_bot"]

log = logging.getLogger(__name__)


def create_bot(settings: Settings) -> Client:
    """The Discord client, not yet started."""
    return Client(lambda: open_database(settings.database_url))


async def run_bot(settings: Settings, token: str) -> None:
    async with create_bot(settings) as bot:
        await bot.open()
        await until_stopped(bot.start(token), then=bot.close())


async def until_stopped(work: Awaitable[None], *, then: Awaitable[None]) -> None:
    """Wait for the work to end, or for SIGTERM or Ctrl-C. `then` runs before it is cancelled."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        # Windows has no signal handlers in the loop; Ctrl-C cancels us there.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    working, stopping = asyncio.ensure_future(work), asyncio.ensure_future(stop.wait())
    try:
        await asyncio.wait([working, stopping], return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            working.result()
    finally:
        await then
        working.cancel()
        stopping.cancel()
    log.info("Stopped")
