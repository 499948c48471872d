"""Erasing a member or a server. A new table that holds either's id belongs here too."""

from bot.engine.board import Side
from bot.model.member import COMPUTER_ID, FORGOTTEN
from bot.model.place import DIRECT_MESSAGES
from bot.store.database import Session

# The columns of each table's index within a server, and how many rows make a short transaction.
_BATCHES = {
    "notices": ("id", 500),
    "tournaments": ("number", 5),
    "games": ("number", 50),
    "challenges": ("challenger_id, created_at", 500),
    "standings": ("season, user_id", 500),
    "puzzle_attempts": ("user_id, day", 500),
    "members": ("user_id", 500),
    "servers": ("server_id", 1),
}


async def erase_member(sql: Session, server_id: int, user_id: int) -> None:
    """Games and challenges stay, without the member's id, because opponents are in them too."""
    who = {"server": server_id, "user": user_id}
    for side in Side:
        mine = f"SELECT id FROM games WHERE server_id = :server AND {side}_id = :user"
        await sql(
            f"DELETE FROM rating_changes WHERE side = '{side}' AND game_id IN ({mine})", **who
        )
    await sql(
        "UPDATE tournaments SET weekly = 0 WHERE server_id = :server AND organiser_id = :user",
        **who,
    )
    for table, column in (
        ("games", "gold_id"),
        ("games", "blue_id"),
        ("challenges", "challenger_id"),
        ("challenges", "opponent_id"),
        ("tournaments", "organiser_id"),
    ):
        where = f"server_id = :server AND {column} = :user"
        await sql(f"UPDATE {table} SET {column} = {FORGOTTEN.id} WHERE {where}", **who)
    ours = "tournament_id IN (SELECT id FROM tournaments WHERE server_id = :server)"
    await sql(
        f"UPDATE entrants SET user_id = {FORGOTTEN.id} WHERE user_id = :user AND {ours}", **who
    )
    for table in ("standings", "puzzle_attempts", "members"):
        await sql(f"DELETE FROM {table} WHERE server_id = :server AND user_id = :user", **who)


async def erase_games_of_nobody(sql: Session) -> None:
    """Outside servers only its players can see a game or a challenge, so it goes with the last."""
    nobody, outside = f"({FORGOTTEN.id}, {COMPUTER_ID})", f"server_id = {DIRECT_MESSAGES}"
    await sql(f"DELETE FROM games WHERE {outside} AND gold_id IN {nobody} AND blue_id IN {nobody}")
    await sql(
        f"""
        DELETE FROM challenges WHERE {outside} AND challenger_id IN {nobody}
        AND (opponent_id IS NULL OR opponent_id IN {nobody})
        """
    )


async def erase_preferences(sql: Session, user_id: int) -> None:
    await sql("DELETE FROM preferences WHERE user_id = :id", id=user_id)


async def erase_part_of_server(sql: Session, server_id: int) -> bool:
    """False once nothing is left. A game's moves, posts, offers and rating changes go with it."""
    for table, (key, size) in _BATCHES.items():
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
