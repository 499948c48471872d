"""What a host can see of a running bot, in its database."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.tournaments import queries as tournaments
from bot.model.place import Shard
from bot.store import heartbeats, schedule
from bot.store.database import Session
from bot.store.places import served_by


class Status(NamedTuple):
    last_heartbeat: int | None
    """Of the shard that has been silent longest."""
    running_games: int
    owed_posts: int
    held_posts: int
    """Those of them that wait for a command or a press."""
    overdue: int


async def of(sql: Session, shards: Sequence[Shard], now: int, overdue_since: int) -> Status:
    async def count(rows: str) -> int:
        [row] = await sql(f"SELECT COUNT(*) AS n FROM {rows} AND {served_by(shards)}")
        return int(row["n"])

    beats = [await heartbeats.last(sql, shard, now) or 0 for shard in shards]
    posts = "posts JOIN games ON id = game_id WHERE"
    return Status(
        min(beats) or None,
        await count("games WHERE ended_at IS NULL"),
        await count(f"{posts} TRUE") + await count("notices WHERE TRUE"),
        await count(f"{posts} due_at IS NULL"),
        len(await schedule.due(sql, shards, overdue_since, 10**6))
        + await count(f"{posts} due_at <= {overdue_since:d}")
        + await count(f"notices WHERE due_at <= {overdue_since:d}")
        + len(await tournaments.due(sql, shards, overdue_since, 10**6)),
    )
