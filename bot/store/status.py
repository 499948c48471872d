"""What a host can see of a running bot, in its database."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.model import Shard
from bot.store import heartbeats
from bot.store.database import Session
from bot.store.places import served_by
from bot.store.schedule import DueRows


class Status(NamedTuple):
    last_heartbeat: int | None
    """The last heartbeat of the shard that has been silent longest."""
    running_games: int
    waiting_posts: int
    held_posts: int
    """How many of the waiting posts are held for a command or a press."""
    overdue: int


async def of(
    sql: Session, shards: Sequence[Shard], kinds: Iterable[DueRows], now: int, overdue_since: int
) -> Status:
    """The status of these shards, counting the rows of these kinds that are overdue."""

    async def count(rows: str, **values: int) -> int:
        [row] = await sql(f"SELECT COUNT(*) AS n {rows}", **values)
        return int(row["n"])

    beats, ours = (
        [await heartbeats.last(sql, shard, now) or 0 for shard in shards],
        served_by(shards),
    )
    return Status(
        min(beats) or None,
        await count(f"FROM games WHERE ended_at IS NULL AND {ours}"),
        await count(f"FROM outbox WHERE {ours}"),
        await count(f"FROM outbox WHERE due_at IS NULL AND {ours}"),
        sum([await count(rows.overdue(shards), now=overdue_since) for rows in kinds]),
    )
