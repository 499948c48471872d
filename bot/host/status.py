"""`deblockle status`: whether the bot is serving, found without going near Discord."""

import time
from datetime import UTC, datetime

from bot.app import JOBS
from bot.model import MINUTE
from bot.settings import Settings
from bot.store import heartbeats, outbox, status
from bot.store.backends import urls


async def report(settings: Settings) -> tuple[list[str], str | None]:
    """The lines that `deblockle status` prints, and a sentence on what is wrong, or None."""
    url, shards, now = settings.database_url, settings.shards, int(time.time())
    if settings.backups:
        settings.backups.refuse_to_start_anew()
    kinds = [outbox.CHANNELS_WITH_POSTS, *(job.rows for job in JOBS)]
    async with urls.reading(url) as sql:
        games, posts, held, overdue = await status.counts(sql, shards, kinds, now - MINUTE)
        backup_failure = await heartbeats.backup_failure(sql)
        beat = min([await heartbeats.last(sql, shard, now) or 0 for shard in shards])
    when = f"{datetime.fromtimestamp(beat, UTC):%Y-%m-%d %H:%M:%S} UTC, {max(0, now - beat)} s ago"
    lines = [
        f"Last heartbeat: {when if beat else 'never'}",
        f"Running games: {games}",
        f"Posts to deliver: {posts}, of which {held} wait for a press",
        f"Overdue work: {overdue}",
    ]
    if not await urls.lease(url, shards).is_held():
        return lines, "Not serving: no process is running on this database and these shards."
    if beat < now - MINUTE:
        return (
            lines,
            "Not serving: it is running, but Discord has not answered it in the last minute.",
        )
    return lines, backup_failure and f"Serving, but the last backup failed: {backup_failure}"
