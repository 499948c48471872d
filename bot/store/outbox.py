"""The SQL for the outbox, which keeps each post until Discord has it."""

import json

from bot.model import Member, Place, Shard
from bot.model.post import OutboxRow, Post
from bot.store import games, places, servers
from bot.store.database import Session, assignments, new_id
from bot.store.schedule import DueRows

NEXT_SERIAL = "(SELECT COALESCE(MAX(serial), 0) + 1 FROM outbox)"
CHANNELS_WITH_POSTS = DueRows("outbox", "due_at", id="channel_id", can_wait="can_wait")


async def add(sql: Session, post: Post, place: Place, due_at: int) -> None:
    """Add a post to the end of the outbox, or merge it into a waiting edit of the same message."""
    fields = post.dump()
    which = {"subject_id": fields[0], "kind": post.kind}
    merge = """
        UPDATE outbox SET version = version + 1, due_at = COALESCE(due_at, :due_at)
        WHERE subject_id = :subject_id AND kind = :kind RETURNING id
    """
    if post.merges and await sql(merge, **which, due_at=due_at):
        return
    values = {
        **which,
        **places.values(place),
        "id": new_id(),
        "fields": json.dumps(fields),
        "can_wait": post.can_wait,
        "can_be_held": post.can_be_held,
        "due_at": due_at,
    }
    names, parameters = ", ".join(values), ", ".join(f":{name}" for name in values)
    await sql(
        f"INSERT INTO outbox (serial, {names}) VALUES ({NEXT_SERIAL}, {parameters})", **values
    )


async def of_subject(sql: Session, subject_id: int) -> list[OutboxRow]:
    """The waiting posts about the game, challenge or message with this id, in sending order."""
    rows = await sql(
        """
        SELECT * FROM outbox LEFT JOIN servers USING (server_id) WHERE subject_id = :id
        ORDER BY serial
        """,
        id=subject_id,
    )
    return [
        OutboxRow(
            id=row["id"],
            version=row["version"],
            kind=row["kind"],
            fields=json.loads(row["fields"]),
            place=places.read(row),
            server=servers.read(row, row["server_id"]),
            can_be_held=bool(row["can_be_held"]),
            attempts=row["attempts"],
            due_at=row["due_at"],
        )
        for row in rows
    ]


async def next_subject(sql: Session, channel_id: int, now: int) -> int | None:
    """The id of the game, challenge or message whose post is next to be sent to this channel.

    It is None if no post there is ready to be sent by `now`.
    """
    query = """
        SELECT subject_id FROM outbox WHERE channel_id = :channel AND due_at + 0 <= :now
        ORDER BY can_wait, serial LIMIT 1
    """
    return next((row["subject_id"] for row in await sql(query, channel=channel_id, now=now)), None)


async def stuck_here(sql: Session, place: Place, member: Member, ended_since: int) -> list[int]:
    """The ids of up to 25 games, challenges or messages with undelivered posts in this channel.

    A post counts if it has failed or waits for a command or press, and always where the bot may
    only answer. The member's games in the channel's threads count too. Games that ended by
    `ended_since` do not.
    """
    mine = f"SELECT id FROM games AS g WHERE {games.played_by('parent_id + 0 = :channel')}"
    stuck = "(attempts > 0 OR due_at IS NULL)" if place.allows_posts else "TRUE"
    rows = await sql(
        f"""
        SELECT DISTINCT subject_id FROM (
            SELECT * FROM outbox WHERE channel_id = :channel
            UNION ALL SELECT * FROM outbox WHERE subject_id IN ({mine})
        ) AS near WHERE {stuck}
        AND NOT EXISTS (SELECT 1 FROM games WHERE id = subject_id AND ended_at <= :since) LIMIT 25
        """,
        server=place.server_id,
        channel=place.channel_id,
        user=member.id,
        since=ended_since,
    )
    return [row["subject_id"] for row in rows]


async def remove(sql: Session, row: OutboxRow) -> bool:
    """Delete a post from the outbox, and return whether it was deleted.

    It is kept if a newer edit has merged into it since it was read.
    """
    query = "DELETE FROM outbox WHERE id = :id AND version = :version RETURNING id"
    return bool(await sql(query, id=row.id, version=row.version))


async def renew(sql: Session, row: OutboxRow, now: int) -> bool:
    """Make a post ready to send now, with no failed attempts. Returns False if it is gone."""
    query = "UPDATE outbox SET attempts = 0, due_at = :now WHERE id = :id RETURNING id"
    return bool(await sql(query, id=row.id, now=now))


async def put_off(sql: Session, subject_id: int, until: int | None, *, failed: bool) -> None:
    """Set when to try again to send the posts about one game, challenge or message.

    With `until` None, they wait for the next command or press in their channel, and the
    low-priority ones, such as reminders, are deleted. `failed` counts an attempt against each.
    """
    if until is None:
        # By then a reminder would be no use.
        await sql("DELETE FROM outbox WHERE subject_id = :id AND can_wait = 1", id=subject_id)
    query = (
        "UPDATE outbox SET attempts = attempts + :failed, due_at = :until WHERE subject_id = :id"
    )
    await sql(query, id=subject_id, until=until, failed=failed)


async def redirect(sql: Session, subject_id: int, place: Place) -> None:
    """Address the waiting posts about one game, challenge or message to another channel."""
    values = places.values(place)
    query = f"UPDATE outbox SET {assignments(values)} WHERE subject_id = :id"
    await sql(query, id=subject_id, **values)


async def release(sql: Session, server_id: int, now: int) -> None:
    """Make ready to send now all of a server's posts that were waiting for a command or press."""
    query = "UPDATE outbox SET due_at = :now WHERE due_at IS NULL AND server_id = :server"
    await sql(query, server=server_id, now=now)


async def bring_forward(sql: Session, shard: Shard, now: int) -> None:
    """Make ready to send now all of a shard's posts that were set for a later time."""
    await sql(
        f"UPDATE outbox SET due_at = :now WHERE due_at > :now AND {places.within(shard)}", now=now
    )
