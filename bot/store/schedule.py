"""Whatever falls due, read from the rows that it is about, so that the two cannot disagree."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from bot.model.place import DIRECT_MESSAGES, Place, Shard
from bot.model.server import KEPT_AFTER_REMOVAL, KEPT_IN_DMS
from bot.store.database import Session
from bot.store.places import served_by


class Job(StrEnum):
    ALARM = "alarm"
    EXPIRY = "expiry"
    ARCHIVE = "archive"
    CLUB = "club"
    ERASURE = "erasure"
    RETENTION = "retention"


class Due(NamedTuple):
    job: Job
    place: Place
    id: int
    """Of the game, the challenge, the server or the member."""


class _Source(NamedTuple):
    """A row of `table` falls due `delay` seconds after the moment in its `column`."""

    table: str
    column: str
    delay: int = 0
    where: str = "TRUE"
    id: str = "id"
    can_wait: str = "1"
    channel: str = "channel_id"


_RUNNING = """
    server_id NOT IN (SELECT server_id FROM servers WHERE paused_at IS NOT NULL)
"""
_SOURCES = {
    Job.ALARM: _Source(
        "games",
        "alarm_at",
        where=_RUNNING,
        can_wait="CASE WHEN clock = 'running' AND alarm_at < deadline THEN 1 ELSE 0 END",
    ),
    Job.EXPIRY: _Source("challenges", "expires_at", where="state = 'waiting'"),
    Job.ARCHIVE: _Source("games", "archive_at"),
    Job.CLUB: _Source(
        "servers",
        "club_due_at",
        where="COALESCE(paused_at, left_at) IS NULL",
        id="server_id",
        channel="0",
    ),
    Job.ERASURE: _Source("servers", "left_at", KEPT_AFTER_REMOVAL, id="server_id", channel="0"),
    Job.RETENTION: _Source(
        "members",
        "seen_at",
        KEPT_IN_DMS,
        where=f"server_id = {DIRECT_MESSAGES}",
        id="user_id",
        channel="0",
    ),
}
_LOOKED_UP_BY_OTHERS = [_Source(table, "due_at") for table in ("posts", "notices", "tournaments")]


async def due(sql: Session, shards: Collection[Shard], now: int, limit: int) -> list[Due]:
    """What cannot wait comes first, and within that the servers take turns."""
    overdue = " UNION ALL ".join(
        f"""
        SELECT '{job}' AS job, server_id, {channel} AS channel_id, {id_} AS id,
            {column} + {delay} AS due_at, {can_wait} AS can_wait
        FROM {table} WHERE {column} <= CAST(:now AS BIGINT) - {delay} AND {where}
        """
        for job, (table, column, delay, where, id_, can_wait, channel) in _SOURCES.items()
    )
    rows = await sql(
        f"""
        SELECT job, server_id, channel_id, id FROM ({overdue}) AS overdue WHERE {served_by(shards)}
        ORDER BY can_wait, ROW_NUMBER() OVER (PARTITION BY server_id ORDER BY can_wait, due_at)
        LIMIT :limit
        """,
        now=now,
        limit=limit,
    )
    return [
        Due(Job(row["job"]), Place(row["server_id"], row["channel_id"]), row["id"]) for row in rows
    ]


async def next_due(sql: Session, now: int) -> int | None:
    """The first moment after now at which anything may fall due."""
    firsts = " UNION ALL ".join(
        f"""
        SELECT MIN({column}) + {delay} AS due_at
        FROM {table} WHERE {column} > CAST(:now AS BIGINT) - {delay} AND {where}
        """
        for table, column, delay, where, *_ in (*_SOURCES.values(), *_LOOKED_UP_BY_OTHERS)
    )
    [row] = await sql(f"SELECT MIN(due_at) AS due_at FROM ({firsts}) AS firsts", now=now)
    moment: int | None = row["due_at"]
    return moment
