"""Wires the settings, the store and the Discord client together, and runs them."""

import asyncio
import logging
import signal
from collections.abc import Awaitable
from contextlib import suppress

from bot.settings import Settings
from bot.store import games
from bot.store.backends import urls
from bot.store.database import Lease, StoreError
from bot.ui.client import Client

__all__ = ["create_bot"]

log = logging.getLogger(__name__)

# Long enough for the process that this one replaces to stop, which takes it 10 at most.
_SECONDS_FOR_THE_LEASE = 15


def create_bot(settings: Settings) -> Client:
    """The Discord client, not yet started."""
    return Client(lambda: urls.open_database(settings.database_url), settings.shards)


async def run_bot(settings: Settings, token: str) -> None:
    lease = urls.lease(settings.database_url, settings.shards)
    try:
        await _take(lease)
        async with create_bot(settings) as bot:
            await bot.open()
            stored = await games.count(bot.db.read)
            log.info("Using %s, with %d games", urls.name_of(settings.database_url), stored)
            await until_stopped(bot.start(token), _keep(lease), then=bot.close())
    finally:
        await lease.release()


async def until_stopped(*work: Awaitable[None], then: Awaitable[None]) -> None:
    """Until any of the work ends, or SIGTERM or Ctrl-C. The rest is cancelled after `then`."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        # Windows has no signal handlers in the loop; Ctrl-C cancels us there.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    tasks: list[asyncio.Future[object]] = [
        asyncio.ensure_future(each) for each in (*work, stop.wait())
    ]
    try:
        for ended in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
            ended.result()
    finally:
        await then
        for task in tasks:
            task.cancel()
    log.info("Stopped")


async def _take(lease: Lease) -> None:
    for second in range(_SECONDS_FOR_THE_LEASE):
        if await lease.take():
            return
        if not second:
            log.warning("Another process is running on %s; waiting for it to stop", lease.name)
        await asyncio.sleep(1)
    raise StoreError(
        f"Another process is still running on {lease.name}. Stop it first. To run several, give "
        "them one PostgreSQL database, the same SHARD_COUNT and different SHARD_IDS."
    )


async def _keep(lease: Lease) -> None:
    await lease.until_lost()
    raise StoreError(f"Another process has taken over {lease.name}, so this one stops.")
