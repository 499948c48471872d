"""The daily backup of a SQLite database."""

import logging
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from bot.model import DAY, HOUR, Place, Shard
from bot.play import Job, Services
from bot.store.backends.sqlite_backups import make_daily_copy
from bot.store.database import StoreError
from bot.store.schedule import DueRows

log = logging.getLogger(__name__)


def backup_job(database: Path, folder: Path, shard: Shard) -> Job:
    """A job that copies the database into the folder once a day, while this shard is connected."""

    async def back_up(services: Services, _place: Place, _id: int) -> float:
        today = datetime.fromtimestamp(now := services.now(), UTC).date()
        try:
            job = partial(make_daily_copy, database, folder, today)
            if copy := await services.workers.for_extras.run(job, HOUR // 2):
                log.info("The database is backed up in %s", copy)
        except (StoreError, OSError) as error:
            log.error("No backup was made in BACKUP_DIR; the next try is in an hour: %s", error)
            return HOUR
        return max(1, now // DAY * DAY + DAY - services.now())

    # The folder says whether today's copy has been made, so the row is one that is always due.
    always = f"(SELECT 0 AS id, {shard.id << 22} AS server_id, 0 AS due_at) AS backup"
    return Job("backup", DueRows(always, "due_at", channel="0"), back_up)
