"""What the bot owes channels besides the games' posts, kept until Discord has it."""

from collections.abc import Collection

from bot.model.notice import Notice, Topic
from bot.model.place import Place, Shard
from bot.store.database import Session
from bot.store.places import served_by


async def add(sql: Session, notice: Notice, now: int) -> None:
    """One with the id of another takes its place, at the back of the queue."""
    await sql(
        """
        INSERT INTO notices (id, server_id, channel_id, topic, numbers, serial, attempts, due_at)
        VALUES (:id, :server, :channel, :topic, :numbers,
            (SELECT COALESCE(MAX(serial), 0) + 1 FROM notices WHERE channel_id = :channel), 0, :now)
        ON CONFLICT (id) DO UPDATE SET serial = excluded.serial
        """,
        id=notice.id,
        server=notice.place.server_id,
        channel=notice.place.channel_id,
        topic=notice.topic,
        numbers=" ".join(map(str, notice.numbers)),
        now=now,
    )


async def due(sql: Session, shards: Collection[Shard], now: int, limit: int) -> list[Notice]:
    """The first for each server."""
    rows = await sql(
        f"""
        SELECT * FROM (
            SELECT *, ROW_NUMBER() OVER (PARTITION BY server_id ORDER BY serial) AS nth
            FROM notices WHERE due_at <= :now AND {served_by(shards)}
        ) AS overdue WHERE nth = 1 ORDER BY CASE topic WHEN 'puzzle' THEN 1 ELSE 0 END, due_at
        LIMIT :limit
        """,
        now=now,
        limit=limit,
    )
    return [
        Notice(
            row["id"],
            Place(row["server_id"], row["channel_id"]),
            Topic(row["topic"]),
            tuple(map(int, row["numbers"].split())),
            row["serial"],
            row["attempts"],
        )
        for row in rows
    ]


async def remove(sql: Session, notice: Notice, now: int) -> None:
    """If it has been owed again since it was read, it goes behind other servers' instead."""
    query = "DELETE FROM notices WHERE id = :id AND serial = :serial"
    await sql(query, id=notice.id, serial=notice.serial)
    await set_due(sql, notice.id, now)


async def put_off(sql: Session, notice: Notice, until: int) -> None:
    query = "UPDATE notices SET attempts = attempts + 1, due_at = :until WHERE id = :id"
    await sql(query, id=notice.id, until=until)


async def set_due(sql: Session, notice_id: int, now: int) -> None:
    await sql("UPDATE notices SET due_at = :now WHERE id = :id", id=notice_id, now=now)
