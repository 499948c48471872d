"""What a server's week was like, for its digest."""

from bot.model.member import Member
from bot.store import members
from bot.store.database import Session

_IN_THE_WEEK = "g.server_id = :server AND ended_at > :since AND ended_at <= :until"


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
