"""All that every command or press needs to know, in one statement."""

from typing import NamedTuple

from bot.model.exercise import Exercise
from bot.model.member import Member, Preferences
from bot.model.place import Place
from bot.model.server import Server
from bot.store import members, preferences, servers
from bot.store.database import Session


class Stored(NamedTuple):
    server: Server
    preferences: Preferences
    member: Member | None
    """None for someone who has only looked on."""
    has_left: bool
    seen_at: int | None
    exercise: Exercise | None


_QUERY = f"""
    SELECT s.*, {preferences.columns("chosen")}, seen_at,
        member.user_id AS member_id, {members.columns("member")}, has_left,
        exercise_kind, exercise_number, exercise_step, exercise_done,
        exercise_channel_id, exercise_until
    FROM (SELECT 1) AS one
    LEFT JOIN servers AS s ON s.server_id = :server
    LEFT JOIN preferences AS chosen ON chosen.user_id = :user
    LEFT JOIN members AS member ON member.server_id = :server AND member.user_id = :user
"""


async def load(sql: Session, place: Place, member: Member) -> Stored:
    [row] = await sql(_QUERY, server=place.server_id, user=member.id)
    exercise = Exercise(*(row[f"exercise_{name}"] for name in Exercise._fields))
    return Stored(
        servers.read(row, place.server_id),
        preferences.read(row, "chosen"),
        None if row["member_id"] is None else members.read(row, "member"),
        bool(row["has_left"]),
        row["seen_at"],
        exercise if exercise.kind else None,
    )
