"""The clocks of many games at once: which are due, and giving back lost time."""

from bot.store.database import Session, upsert
from bot.store.shards import IN_SHARD, Shard

# A backlog is worked off over several sweeps rather than in one burst of posts.
_MOST_AT_ONCE = 200


async def games_due(sql: Session, shard: Shard, now: int) -> list[tuple[int, int]]:
    """The server and id of each game whose alarm should have rung."""
    rows = await sql(
        f"""
        SELECT server_id, id FROM games WHERE alarm_at <= :now AND {IN_SHARD}
        AND server_id NOT IN (SELECT server_id FROM servers WHERE paused_at IS NOT NULL)
        ORDER BY alarm_at LIMIT {_MOST_AT_ONCE}
        """,
        now=now,
        shard_id=shard.id,
        shard_count=shard.of,
    )
    return [(row["server_id"], row["id"]) for row in rows]


async def last_heartbeat(sql: Session, shard: Shard) -> int | None:
    """After a change in the number of shards, any earlier one may have served these servers."""
    [row] = await sql(
        "SELECT MAX(seen_at) AS at FROM heartbeats WHERE shard_count <> :count OR shard_id = :id",
        id=shard.id,
        count=shard.of,
    )
    moment: int | None = row["at"]
    return moment


async def beat(sql: Session, shard: Shard, now: int) -> None:
    await upsert(sql, "heartbeats", {"shard_count": shard.of, "shard_id": shard.id}, seen_at=now)


async def give_back_to_shard(sql: Session, shard: Shard, seconds: int) -> None:
    await sql(f"{_LATER} {IN_SHARD}", seconds=seconds, shard_id=shard.id, shard_count=shard.of)


async def give_back_to_server(sql: Session, server_id: int, seconds: int) -> None:
    await sql(f"{_LATER} server_id = :id", seconds=seconds, id=server_id)


_LATER = """
    UPDATE games SET deadline = deadline + :seconds, alarm_at = alarm_at + :seconds
    WHERE alarm_at IS NOT NULL AND
"""
