"""The SQL for each server's settings and availability."""

from collections.abc import AsyncIterator
from dataclasses import asdict

from bot.model import DIRECT_MESSAGES, Server, Shard
from bot.store.database import Row, Session, upsert
from bot.store.places import served_by

_ROWS_A_PAGE = 1000


async def get(sql: Session, server_id: int) -> Server:
    rows = await sql("SELECT * FROM servers WHERE server_id = :id", id=server_id)
    return read(rows[0], server_id) if rows else Server(server_id)


async def save(sql: Session, server: Server) -> None:
    values = asdict(server) | {"channels": " ".join(map(str, server.channels))}
    await upsert(sql, "servers", {"server_id": values.pop("id")}, **values)


async def known(sql: Session, shard: Shard) -> list[Server]:
    """The shard's servers that have settings or members stored."""
    by_id = {
        row["server_id"]: Server(row["server_id"])
        async for row in _each(sql, "members", "server_id")
    }
    by_id |= {
        row["server_id"]: read(row, row["server_id"]) async for row in _each(sql, "servers", "*")
    }
    return [server for server in by_id.values() if shard.serves(server.id)]


async def _each(sql: Session, table: str, columns: str) -> AsyncIterator[Row]:
    """Yield one row of the table for each server, reading a page at a time."""
    page = f"SELECT {columns} FROM {table} WHERE server_id > :last ORDER BY server_id LIMIT :size"
    query, last = f"SELECT DISTINCT * FROM ({page}) AS page ORDER BY server_id", DIRECT_MESSAGES
    while rows := await sql(query, last=last, size=_ROWS_A_PAGE):
        for row in rows:
            yield row
        last = rows[-1]["server_id"]


async def shorten_pauses(sql: Session, shard: Shard, seconds: int, now: int) -> None:
    """Move forward by `seconds` the start of each paused server's pause in this shard.

    It never goes past `now`. A server then gets that much less time back when it resumes.
    """
    await sql(
        f"""
        UPDATE servers SET paused_at =
            CASE WHEN paused_at + :seconds < :now THEN paused_at + :seconds ELSE :now END
        WHERE paused_at IS NOT NULL AND {served_by([shard])}
        """,
        seconds=seconds,
        now=now,
    )


def read(row: Row, server_id: int) -> Server:
    """Build a Server from a row, or one with default settings if the row's columns are NULL."""
    if row["season"] is None:
        return Server(server_id)
    return Server(
        id=server_id,
        language=row["language"],
        threads=bool(row["threads"]),
        channels=tuple(map(int, row["channels"].split())),
        season=row["season"],
        paused_at=row["paused_at"],
        left_at=row["left_at"],
        clock=row["clock"],
        welcomed=bool(row["welcomed"]),
        news_channel_id=row["news_channel_id"],
        time_zone=row["time_zone"],
    )
