"""Erasing a member or a server from the core's tables."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.engine import Side
from bot.model import COMPUTER_ID, DIRECT_MESSAGES, FORGOTTEN
from bot.store.database import Session


class Batch(NamedTuple):
    """A table, and how many of a server's rows one short transaction deletes from it."""

    table: str
    key: str
    """The columns that follow `server_id` in one of the table's indexes."""
    size: int = 500


_BATCHES = (
    Batch("outbox", "id"),
    Batch("games", "number", 50),
    Batch("challenges", "challenger_id, created_at"),
    Batch("standings", "season, user_id"),
    Batch("prompts", "user_id, channel_id"),
    Batch("members", "user_id"),
    Batch("servers", "server_id"),
)


async def erase_member(sql: Session, server_id: int, user_id: int) -> None:
    """Delete a member's name, ratings and open exercises in one server.

    Their games and challenges stay for the opponents, with a placeholder for the member's id.
    """
    who = {"server": server_id, "user": user_id}
    for side in Side:
        mine = f"SELECT id FROM games WHERE server_id = :server AND {side}_id = :user"
        await sql(
            f"DELETE FROM rating_changes WHERE side = '{side}' AND game_id IN ({mine})", **who
        )
    for table, column in (
        ("games", "gold_id"),
        ("games", "blue_id"),
        ("challenges", "challenger_id"),
        ("challenges", "opponent_id"),
    ):
        where = f"server_id = :server AND {column} = :user"
        await sql(f"UPDATE {table} SET {column} = {FORGOTTEN.id} WHERE {where}", **who)
    for table in ("standings", "prompts", "members"):
        await sql(f"DELETE FROM {table} WHERE server_id = :server AND user_id = :user", **who)


async def erase_dm_games_of_nobody(sql: Session) -> None:
    """Delete the games and challenges in DMs whose human players have all been erased."""
    nobody = f"({FORGOTTEN.id}, {COMPUTER_ID})"
    for table, one, other in (
        ("games", "gold_id", "blue_id"),
        ("challenges", "challenger_id", "opponent_id"),
    ):
        rows = f"""
            FROM {table} WHERE server_id = {DIRECT_MESSAGES}
            AND {one} IN {nobody} AND COALESCE({other}, {FORGOTTEN.id}) IN {nobody}
        """
        await sql(f"DELETE FROM outbox WHERE subject_id IN (SELECT id {rows})")
        await sql(f"DELETE {rows}")


async def erase_part_of_server(sql: Session, server_id: int, more: Iterable[Batch]) -> bool:
    """Delete a batch of a server's rows, from the tables in `more` and then from the core's.

    Returns whether any are left. A game's moves and the like go with it, and so do the preferences
    of a member who is stored in no other server.
    """
    for table, key, size in (*more, *_BATCHES):
        rows = f"FROM {table} WHERE server_id = :id"
        batch = f"SELECT {key} {rows} ORDER BY {key} LIMIT {size}"
        if table == "members":
            await _erase_preferences_kept_only_for(sql, server_id, batch)
        await sql(f"DELETE {rows} AND ({key}) IN ({batch})", id=server_id)
        if await sql(f"SELECT 1 {rows} LIMIT 1", id=server_id):
            return True
    return False


async def _erase_preferences_kept_only_for(sql: Session, server_id: int, members: str) -> None:
    await sql(
        f"""
        DELETE FROM preferences WHERE user_id IN ({members}) AND NOT EXISTS (
            SELECT 1 FROM members WHERE user_id = preferences.user_id AND server_id <> :id
        )
        """,
        id=server_id,
    )
