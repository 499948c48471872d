"""SQL for the clubs table and for the figures in the weekly digest."""

from typing import NamedTuple

from bot.model import Game, Member, told_apart
from bot.store import games, members
from bot.store.database import Session, integers
from bot.store.erasure import Batch
from bot.store.schedule import HAS_BOT, NOT_PAUSED, DueRows

Week = dict[str, int]
"""The SQL parameters that select one server's week: `server`, `since` and `until`."""
_IN_THE_WEEK = "g.server_id = :server AND ended_at > :since AND ended_at <= :until"

TABLES = [Batch("clubs", "server_id")]
DUE = DueRows("clubs", "due_at", where=f"{NOT_PAUSED} AND {HAS_BOT}", id="server_id", channel="0")


class Club(NamedTuple):
    since: int
    """When an admin last set the club's channel."""
    due_at: int


async def get(sql: Session, server_id: int) -> Club | None:
    rows = await sql("SELECT * FROM clubs WHERE server_id = :id", id=server_id)
    return Club(rows[0]["since"], rows[0]["due_at"]) if rows else None


async def start_club(sql: Session, server_id: int, channel_id: int, now: int) -> None:
    """Store that a server's club was turned on at `now`, with its first daily post to go at once.

    If that channel has had today's post already, the time of the next does not change.
    """
    query = """
        INSERT INTO clubs VALUES (:id, :now, :now, :channel)
        ON CONFLICT (server_id) DO UPDATE SET since = :now, channel_id = :channel,
            due_at = CASE clubs.channel_id WHEN :channel THEN clubs.due_at ELSE :now END
    """
    await sql(query, id=server_id, channel=channel_id, now=now)


async def set_due(sql: Session, server_id: int, due_at: int) -> None:
    await sql("UPDATE clubs SET due_at = :at WHERE server_id = :id", id=server_id, at=due_at)


async def remove_club(sql: Session, server_id: int) -> None:
    await sql("DELETE FROM clubs WHERE server_id = :id", id=server_id)


async def count_games(sql: Session, week: Week) -> int:
    query = f"SELECT COUNT(*) AS n FROM games AS g WHERE {_IN_THE_WEEK} AND move_count > 0"
    [row] = await sql(query, **week)
    return int(row["n"])


async def top_rating_gains(sql: Session, week: Week, left_out: list[int]) -> dict[Member, int]:
    """Return the week's three largest rating gains by members on the leaderboard, largest first.

    `left_out` has the ids of members who are not to be named.
    """
    query = f"""
        SELECT user_id AS member_id, {members.columns("member")}, gain FROM (
            SELECT CASE side WHEN 'gold' THEN gold_id ELSE blue_id END AS player,
                SUM(new_rating - old_rating) AS gain
            FROM games AS g JOIN rating_changes ON game_id = g.id WHERE {_IN_THE_WEEK} GROUP BY 1
        ) AS gains JOIN members AS member ON server_id = :server AND user_id = player
        WHERE gain > 0 AND hidden = 0 AND has_left = 0 AND {_is_not_in("user_id", left_out)}
        ORDER BY gain DESC, user_id LIMIT 3
    """
    rows = await sql(query, **week)
    named = told_apart([members.read(row, "member") for row in rows])
    return {member: int(row["gain"]) for member, row in zip(named, rows, strict=True)}


async def best_game(sql: Session, week: Week, left_out: list[int]) -> Game | None:
    """Pick the best of the week's games that had a winner, or None if there is none.

    One won by scoring every block comes first, then the highest ratings, then the most moves. Games
    of the members whose ids are in `left_out` are passed over.
    """
    query = f"""
        SELECT id FROM games AS g WHERE {_IN_THE_WEEK} AND move_count > 1 AND winner IS NOT NULL
        AND {_is_not_in("gold_id", left_out)} AND {_is_not_in("blue_id", left_out)}
        ORDER BY CASE ending WHEN 'all_scored' THEN 0 ELSE 1 END,
            (SELECT COALESCE(SUM(old_rating), 0) FROM rating_changes WHERE game_id = g.id) DESC,
            move_count DESC
        LIMIT 1
    """
    rows = await sql(query, **week)
    return await games.get(sql, rows[0]["id"]) if rows else None


def _is_not_in(column: str, ids: list[int]) -> str:
    return f"{column} NOT IN ({integers(ids)})" if ids else "TRUE"
