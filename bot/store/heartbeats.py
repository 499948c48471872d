"""When each shard was last known to be serving."""

from bot.model import Shard
from bot.store.database import Session, upsert


async def last(sql: Session, shard: Shard, now: int) -> int | None:
    """After a change in the number of shards, any earlier one may have served these servers."""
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
