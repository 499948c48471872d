"""The one query that loads what every command or press needs."""

from typing import NamedTuple

from bot.model import Member, Place, Preferences, Server
from bot.model.prompt import Prompt
from bot.store import members, preferences, prompts, servers
from bot.store.database import Session


class Stored(NamedTuple):
    """What is stored about a request's server and its member."""

    server: Server
    preferences: Preferences
    member: Member | None
    """The member as stored, or None if they have never played here."""
    has_left: bool
    prompt: Prompt | None


_QUERY = f"""
    SELECT s.*, {preferences.columns("chosen")}, {prompts.COLUMNS},
        member.user_id AS member_id, {members.columns("member")}, has_left
    FROM (SELECT 1) AS one
    LEFT JOIN servers AS s ON s.server_id = :server
    LEFT JOIN preferences AS chosen ON chosen.user_id = :user
    LEFT JOIN members AS member ON member.server_id = :server AND member.user_id = :user
    LEFT JOIN prompts AS p ON p.server_id = :server AND p.user_id = :user
        AND p.channel_id = :channel AND open_until > :now
"""


async def load(sql: Session, place: Place, member: Member, now: int) -> Stored:
    [row] = await sql(
        _QUERY, server=place.server_id, channel=place.channel_id, user=member.id, now=now
    )
    return Stored(
        servers.read(row, place.server_id),
        preferences.read(row, "chosen"),
        None if row["member_id"] is None else members.read(row, "member"),
        bool(row["has_left"]),
        prompts.read(row),
    )
