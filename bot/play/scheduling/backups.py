"""The daily backup."""

import logging
from collections.abc import Collection
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from bot.model.clock import DAY, HOUR
from bot.model.place import Shard
from bot.play.services import Services
from bot.store.backends.sqlite_backups import make_daily_copy
from bot.store.database import StoreError

log = logging.getLogger(__name__)


class Backups:
    """The folder itself says whether today's has been made, so a restart makes no second."""

    def __init__(self, services: Services, database: Path, folder: Path) -> None:
        self._services, self._copy = services, partial(make_daily_copy, database, folder)
        self._due_at = 0

    async def resume(self, shards: Collection[Shard]) -> None:  # noqa: ARG002
        if (now := self._services.now()) >= self._due_at:
            self._due_at = now + HOUR
            self._services.tasks.spawn(partial(self._back_up, now))

    async def _back_up(self, now: int) -> None:
        job = partial(self._copy, datetime.fromtimestamp(now, UTC).date())
        try:
            copy = await self._services.workers.for_extras.run(job, HOUR // 2)
        except (StoreError, OSError) as error:
            log.error("No backup was made in BACKUP_DIR; the next try is in an hour: %s", error)
            return
        self._due_at = now // DAY * DAY + DAY
        if copy:
            log.info("The database is backed up in %s", copy)
