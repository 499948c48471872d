"""The daily job that backs a SQLite database up, and deletes copies that are a week old."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from functools import partial

from bot import store
from bot.model import DAY, HOUR, Place, Shard
from bot.play import Job, Services
from bot.store.backends.sqlite_backups import Backups
from bot.store.database import StoreError
from bot.store.schedule import DueRows

log = logging.getLogger(__name__)

Upkeep = Callable[[Services], Awaitable[None]]


def backup_job(upkeep: Upkeep, shard: Shard) -> Job:
    """A job that looks after the database's copies once a day, while this shard is connected."""

    async def run(services: Services, _place: Place, _id: int) -> float:
        tomorrow, failure = services.now() // DAY * DAY + DAY, None
        try:
            await upkeep(services)
        except (StoreError, OSError) as error:
            log.error("No backup was made; the next try is in an hour: %s", error)
            failure = str(error)
        async with services.transaction(None) as tx:
            await store.heartbeats.set_backup_failure(tx.sql, failure)
        return HOUR if failure else max(1, tomorrow - services.now())

    # The folder says whether today's copy has been made, so the row is one that is always due.
    always = f"(SELECT 0 AS id, {shard.id << 22} AS server_id, 0 AS due_at) AS backup"
    return Job("backup", DueRows(always, "due_at", channel="0"), run)


async def back_up_sqlite(backups: Backups, services: Services, *, daily: bool) -> None:
    """Make today's copy unless `daily` is off, and only then let older copies expire."""
    today = datetime.fromtimestamp(now := services.now(), UTC).date()
    job = partial(backups.make_daily_copy, today)
    if daily and (copy := await services.workers.for_extras.run(job, HOUR // 2)):
        log.info("The database is backed up in %s", copy)
    await asyncio.to_thread(backups.expire_other_copies, now)


async def expire_postgres_copies(services: Services) -> None:
    """Let the copies from before an upgrade expire. Backing PostgreSQL up is left to its host."""
    async with services.transaction(None) as tx:
        await store.upgrade_copies.expire(tx.sql, tx.now)
