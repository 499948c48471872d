"""Erasing a member or a server. A new table that holds either's id belongs here too."""

from bot.store.database import Session
from bot.store.members import FORGOTTEN


async def erase_member(sql: Session, server_id: int, user_id: int) -> None:
    """Games and challenges stay, without the member's id, because opponents are in them too."""
    who = {"server": server_id, "user": user_id}
    for table, column in (
        ("games", "gold_id"),
        ("games", "blue_id"),
        ("challenges", "challenger_id"),
        ("challenges", "opponent_id"),
    ):
        where = f"server_id = :server AND {column} = :user"
        await sql(f"UPDATE {table} SET {column} = {FORGOTTEN.id} WHERE {where}", **who)
    for table in ("standings", "puzzle_attempts", "members"):
        await sql(f"DELETE FROM {table} WHERE server_id = :server AND user_id = :user", **who)


async def erase_preferences(sql: Session, user_id: int) -> None:
    await sql("DELETE FROM preferences WHERE user_id = :id", id=user_id)


async def erase_server(sql: Session, server_id: int) -> None:
    """A game's moves, posts, offers and rating changes go with it."""
    await sql(
        """
        DELETE FROM preferences WHERE user_id IN (SELECT user_id FROM members WHERE server_id = :id)
        AND NOT EXISTS (
            SELECT 1 FROM members WHERE user_id = preferences.user_id AND server_id <> :id
        )
        """,
        id=server_id,
    )
    for table in ("games", "challenges", "standings", "puzzle_attempts", "members", "servers"):
        await sql(f"DELETE FROM {table} WHERE server_id = :id", id=server_id)
