"""The SQL for members' preferences."""

from dataclasses import asdict

from bot.model import Preferences
from bot.store.database import Row, Session, upsert

_FIELDS = Preferences.__match_args__


async def get(sql: Session, user_id: int) -> Preferences:
    query = f"SELECT {columns('chosen')} FROM preferences AS chosen WHERE user_id = :id"
    rows = await sql(query, id=user_id)
    return read(rows[0], "chosen") if rows else Preferences()


async def save(sql: Session, user_id: int, preferences: Preferences) -> None:
    await upsert(sql, "preferences", {"user_id": user_id}, **asdict(preferences))


async def remove(sql: Session, user_id: int) -> None:
    await sql("DELETE FROM preferences WHERE user_id = :id", id=user_id)


def columns(alias: str) -> str:
    """SQL that selects every preference from the preferences table joined as `alias`."""
    return ", ".join(f"{alias}.{name} AS {alias}_{name}" for name in _FIELDS)


def read(row: Row, alias: str) -> Preferences:
    pings, challenges, language, text_board, open_games = (
        row[f"{alias}_{name}"] for name in _FIELDS
    )
    if pings is None:
        return Preferences()
    return Preferences(bool(pings), bool(challenges), language, bool(text_board), bool(open_games))
