"""The clubs, and what a server's week was like."""

from typing import NamedTuple

from bot.model import Member
from bot.store import members
from bot.store.database import Session
from bot.store.erasure import Batch
from bot.store.schedule import HAS_BOT, NOT_PAUSED, DueRows

_IN_THE_WEEK = "g.server_id = :server AND ended_at > :since AND ended_at <= :until"

TABLES = [Batch("clubs", "server_id")]
DUE = DueRows("clubs", "due_at", where=f"{NOT_PAUSED} AND {HAS_BOT}", id="server_id", channel="0")


class Club(NamedTuple):
    since: int
    """When an admin last chose its channel."""
    due_at: int


async def club(sql: Session, server_id: int) -> Club | None:
    rows = await sql("SELECT * FROM clubs WHERE server_id = :id", id=server_id)
    return Club(rows[0]["since"], rows[0]["due_at"]) if rows else None


async def start_club(sql: Session, server_id: int, now: int) -> None:
    """Store a club that is due at once. One that exists only has its start renewed."""
    query = """
        INSERT INTO clubs VALUES (:id, :now, :now)
        ON CONFLICT (server_id) DO UPDATE SET since = :now
    """
    await sql(query, id=server_id, now=now)


async def set_due(sql: Session, server_id: int, due_at: int) -> None:
    await sql("UPDATE clubs SET due_at = :at WHERE server_id = :id", id=server_id, at=due_at)


async def remove_club(sql: Session, server_id: int) -> None:
    await sql("DELETE FROM clubs WHERE server_id = :id", id=server_id)


async def count_games(sql: Session, server_id: int, since: int, until: int) -> int:
    query = f"SELECT COUNT(*) AS n FROM games AS g WHERE {_IN_THE_WEEK} AND move_count > 0"
    [row] = await sql(query, server=server_id, since=since, until=until)
    return int(row["n"])


async def climbers(
    sql: Session, server_id: int, since: int, until: int, limit: int
) -> list[tuple[Member, int]]:
    """Those on the leaderboard who gained most, with their points."""
    rows = await sql(
        f"""
        SELECT user_id AS member_id, {members.columns("member")}, gain FROM (
            SELECT CASE side WHEN 'gold' THEN gold_id ELSE blue_id END AS player,
                SUM(new_rating - old_rating) AS gain
            FROM games AS g JOIN rating_changes ON game_id = g.id WHERE {_IN_THE_WEEK} GROUP BY 1
        ) AS gains JOIN members AS member ON server_id = :server AND user_id = player
        WHERE gain > 0 AND hidden = 0 AND has_left = 0 ORDER BY gain DESC, user_id LIMIT :limit
        """,
        server=server_id,
        since=since,
        until=until,
        limit=limit,
    )
    return [(members.read(row, "member"), int(row["gain"])) for row in rows]


async def best_game(sql: Session, server_id: int, since: int, until: int) -> int | None:
    """Played out to its end if any was, then between the highest ratings, then the longest."""
    rows = await sql(
        f"""
        SELECT id FROM games AS g WHERE {_IN_THE_WEEK} AND move_count > 1 AND winner IS NOT NULL
        ORDER BY CASE ending WHEN 'all_scored' THEN 0 ELSE 1 END,
            (SELECT COALESCE(SUM(old_rating), 0) FROM rating_changes WHERE game_id = g.id) DESC,
            move_count DESC
        LIMIT 1
        """,
        server=server_id,
        since=since,
        until=until,
    )
    return rows[0]["id"] if rows else None
