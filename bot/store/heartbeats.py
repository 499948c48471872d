"""The SQL for heartbeats, which record when each shard was last serving."""

from bot.model import Shard
from bot.store.database import Session, upsert


async def last(sql: Session, shard: Shard, now: int) -> int | None:
    """The time of the shard's last stored heartbeat, or None if it has had none.

    Heartbeats stored under another number of shards count too, in case that number has changed.
    """
    [row] = await sql(
        """
        SELECT MAX(seen_at) AS at FROM heartbeats
        WHERE shard_count = :count AND shard_id = :id OR shard_count <> :count AND seen_at <= :now
        """,
        now=now,
        id=shard.id,
        count=shard.of,
    )
    moment: int | None = row["at"]
    return moment


async def save(sql: Session, shard: Shard, now: int) -> None:
    await upsert(sql, "heartbeats", {"shard_count": shard.of, "shard_id": shard.id}, seen_at=now)


async def set_backup_failure(sql: Session, cause: str | None) -> None:
    await sql("UPDATE heartbeats SET backup_failure = :cause", cause=cause)


async def backup_failure(sql: Session) -> str | None:
    """Why the latest daily backup failed, if it did."""
    [row] = await sql("SELECT MAX(backup_failure) AS cause FROM heartbeats")
    cause: str | None = row["cause"]
    return cause
