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
    """A daily job that runs `upkeep`, which makes or expires backups, and stores any failure.

    It runs only while this shard is connected, and tries again an hour after a failure.
    """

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
    """Make today's backup if `daily` is set, then delete week-old upgrade and restore copies.

    If the backup fails, nothing is deleted.
    """
    today = datetime.fromtimestamp(now := services.now(), UTC).date()
    job = partial(backups.make_daily_copy, today)
    if daily and (copy := await services.workers.for_extras.run(job, HOUR // 2)):
        log.info("The database is backed up in %s", copy)
    await asyncio.to_thread(backups.expire_other_copies, now)


async def expire_postgres_copies(services: Services) -> None:
    """Drop the week-old copies of the tables that upgrades have left in a PostgreSQL database."""
    async with services.transaction(None) as tx:
        await store.upgrade_copies.expire(tx.sql, tx.now)
