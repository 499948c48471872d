"""The SQL that finds due rows. A due time is stored in the row that it is about."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from bot.model import Place, Shard
from bot.store.database import Session
from bot.store.places import served_by

NOT_PAUSED = "server_id NOT IN (SELECT server_id FROM servers WHERE paused_at IS NOT NULL)"
"""A SQL condition for the rows of servers that are not away."""
HAS_BOT = "server_id NOT IN (SELECT server_id FROM servers WHERE left_at IS NOT NULL)"


class DueRows(NamedTuple):
    """The pieces of SQL that say which rows of a table need scheduled work, and when.

    A row that fits `where` is due `delay` seconds after the time in its `column`.
    """

    table: str
    column: str
    delay: int = 0
    where: str = "TRUE"
    id: str = "id"
    channel: str = "channel_id"
    can_wait: str = "0"
    """1 for the rows that should come last."""

    def overdue(self, shards: Collection[Shard]) -> str:
        """FROM and WHERE clauses for the shards' rows whose scheduled time has come by `:now`."""
        due = f"{self.column} <= CAST(:now AS BIGINT) - {self.delay}"
        return f"FROM {self.table} WHERE {due} AND {self.where} AND {served_by(shards)}"


class Due(NamedTuple):
    """One piece of scheduled work to run: the job's name, and the place and id of its row."""

    job: str
    place: Place
    id: int


async def due(
    sql: Session, rows: DueRows, shards: Collection[Shard], now: int, in_all: int, per_server: int
) -> list[tuple[Place, int]]:
    """The places and ids of the shards' rows whose time for scheduled work has come by `now`.

    There are at most `in_all`, and `per_server` from one server or DM. Low-priority rows come last.
    Otherwise the servers take turns, each with its oldest row first.
    """
    # Adding 0 keeps the planner on the index of due times, and off those that suit the grouping.
    query = f"""
        SELECT server_id, channel_id, id FROM (
            SELECT *, ROW_NUMBER() OVER (
                PARTITION BY COALESCE(NULLIF(server_id, 0), channel_id) ORDER BY can_wait, due_at
            ) AS nth FROM (
                SELECT server_id + 0 AS server_id, {rows.channel} + 0 AS channel_id,
                    {rows.id} + 0 AS id, MIN({rows.can_wait}) AS can_wait,
                    MIN({rows.column}) AS due_at
                {rows.overdue(shards)} GROUP BY 1, 2, 3
            ) AS overdue
        ) AS in_turn WHERE nth <= {per_server:d} ORDER BY can_wait, nth LIMIT {in_all:d}
    """
    found = await sql(query, now=now)
    return [(Place(row["server_id"], row["channel_id"]), row["id"]) for row in found]


async def next_due(sql: Session, kinds: Iterable[DueRows], now: int) -> int | None:
    """The first time after `now` at which any of these rows needs scheduled work, or None."""
    firsts = " UNION ALL ".join(
        f"""
        SELECT MIN({column}) + {delay} AS due_at
        FROM {table} WHERE {column} > CAST(:now AS BIGINT) - {delay} AND {where}
        """
        for table, column, delay, where, *_ in kinds
    )
    [row] = await sql(f"SELECT MIN(due_at) AS due_at FROM ({firsts}) AS firsts", now=now)
    moment: int | None = row["due_at"]
    return moment
