"""The SQL for members' preferences."""

from collections.abc import Iterable
from typing import Any

from bot.model import Member, Preferences
from bot.model.absence import Absence
from bot.store.database import Row, Session, assignments, integers

_SWITCHES = ("pings", "challenges", "text_board", "open_games")
_ABSENCE = tuple(f"away_{name}" for name in Absence._fields)
_NOTHING_CHOSEN = Preferences()


async def get(sql: Session, user_id: int) -> Preferences:
    query = f"SELECT {columns('chosen')} FROM preferences AS chosen WHERE user_id = :id"
    rows = await sql(query, id=user_id)
    return read(rows[0], "chosen") if rows else _NOTHING_CHOSEN


async def ensure_stored(sql: Session, user_id: int) -> None:
    """Store the default preferences for a member who has none stored."""
    defaults = {name: getattr(_NOTHING_CHOSEN, name) for name in _SWITCHES}
    await sql(
        f"""
        INSERT INTO preferences (user_id, {", ".join(defaults)})
        VALUES (:id, {", ".join(f":{name}" for name in defaults)}) ON CONFLICT (user_id) DO NOTHING
        """,
        id=user_id,
        **defaults,
    )


async def change(sql: Session, user_id: int, **changes: Any) -> None:
    """Store these fields of a member's Preferences. A member with none stored gets the defaults.

    Only the changed columns are written, since a request from another server holds another lock.
    """
    await ensure_stored(sql, user_id)
    if "absence" in changes:
        changes |= zip(_ABSENCE, changes.pop("absence"), strict=True)
    query = f"UPDATE preferences SET {assignments(changes)} WHERE user_id = :id"
    await sql(query, id=user_id, **changes)


async def remove(sql: Session, user_id: int) -> None:
    """Delete a member's preferences, their blocks and any reminders that wait to be DMed."""
    dm_id = "SELECT dm_id FROM preferences WHERE user_id = :id"
    await sql(f"DELETE FROM outbox WHERE subject_id IN ({dm_id})", id=user_id)
    await sql("DELETE FROM preferences WHERE user_id = :id", id=user_id)


async def dm_ids(sql: Session, members: Iterable[Member]) -> list[int]:
    """The ids of the bot's DMs with those of these members who ask for reminders there."""
    ids = integers(member.id for member in members)
    query = f"SELECT dm_id FROM preferences WHERE user_id IN ({ids}) AND dm_id IS NOT NULL"
    return [row["dm_id"] for row in await sql(query)]


async def recipient_of_dm(sql: Session, dm_id: int) -> Member | None:
    """The member who asks for reminders in this DM, with their language but no name, or None."""
    seen = "SELECT MAX(language) FROM members WHERE user_id = preferences.user_id"
    query = f"""
        SELECT user_id, COALESCE(language, ({seen})) AS language FROM preferences WHERE dm_id = :id
    """
    rows = await sql(query, id=dm_id)
    return Member(rows[0]["user_id"], "", language=rows[0]["language"]) if rows else None


def columns(alias: str) -> str:
    """SQL that selects every preference from the preferences table joined as `alias`."""
    names = (*_SWITCHES, "language", "dm_id", *_ABSENCE)
    return ", ".join(f"{alias}.{name} AS {alias}_{name}" for name in names)


def read(row: Row, alias: str) -> Preferences:
    if row[f"{alias}_pings"] is None:
        return _NOTHING_CHOSEN
    return Preferences(
        **{name: bool(row[f"{alias}_{name}"]) for name in _SWITCHES},
        language=row[f"{alias}_language"],
        dm_id=row[f"{alias}_dm_id"],
        absence=Absence(*(row[f"{alias}_{name}"] for name in _ABSENCE)),
    )
