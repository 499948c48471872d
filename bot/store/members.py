"""The SQL for members, as each was last seen in a server."""

from collections.abc import Iterable

from bot.engine import Side
from bot.model import DIRECT_MESSAGES, Challenge, Member
from bot.store import blocked_members
from bot.store.database import Row, Session


async def remember(sql: Session, server_id: int, member: Member, now: int | None = None) -> None:
    """Store a member's names and any known language, and mark them as not having left.

    For a member who is new in DMs, `now` is stored as when they last played there, since DM data is
    erased a year after that.
    """
    await sql(
        """
        INSERT INTO members (server_id, user_id, name, username, language, seen_at)
        VALUES (:server, :user, :name, :username, :language, :seen_at)
        ON CONFLICT (server_id, user_id) DO UPDATE SET name = :name, username = :username,
            language = COALESCE(:language, members.language), has_left = 0
        """,
        server=server_id,
        user=member.id,
        name=member.name,
        username=member.username,
        language=member.language,
        seen_at=now if server_id == DIRECT_MESSAGES else None,
    )


async def is_known(sql: Session, server_id: int, member: Member) -> bool:
    return bool(await sql(f"SELECT 1 FROM members {_ONE}", server=server_id, user=member.id))


async def has_left(sql: Session, server_id: int, member: Member) -> bool:
    query = f"SELECT 1 FROM members {_ONE} AND has_left = 1"
    return bool(await sql(query, server=server_id, user=member.id))


async def set_hidden(sql: Session, server_id: int, member: Member, *, hidden: bool) -> None:
    query = f"UPDATE members SET hidden = :hidden {_ONE}"
    await sql(query, server=server_id, user=member.id, hidden=hidden)


async def slow_games_wanted(sql: Session, server_id: int, member: Member) -> int:
    """How many slow games at once the member is always up for in this server."""
    rows = await sql(f"SELECT slow_games FROM members {_ONE}", server=server_id, user=member.id)
    return int(rows[0]["slow_games"]) if rows else 0


async def set_slow_games(sql: Session, server_id: int, member: Member, count: int) -> None:
    query = f"UPDATE members SET slow_games = :count {_ONE}"
    await sql(query, server=server_id, user=member.id, count=count)


async def set_left(sql: Session, server_id: int, members: Iterable[Member]) -> None:
    for member in members:
        await sql(f"UPDATE members SET has_left = 1 {_ONE}", server=server_id, user=member.id)


async def choose_to_ping(sql: Session, challenge: Challenge, *, not_since: int, limit: int) -> None:
    """Choose up to `limit` members to ping about a challenge to anyone, and store the choice.

    They are members who asked for such pings and have had none after `not_since`, the longest
    without one first. Each is marked as pinged now, for this challenge.
    """
    await sql(
        f"""
        UPDATE members SET called_at = :now, called_for = :id
        WHERE server_id = :server AND user_id IN (
            SELECT member.user_id FROM preferences AS chosen CROSS JOIN members AS member
            WHERE open_games = 1 AND server_id = :server AND member.user_id = chosen.user_id
            AND has_left = 0 AND member.user_id <> :caller AND called_at <= :not_since
            AND member.user_id NOT IN ({blocked_members.either_way_sql("caller")})
            ORDER BY called_at, member.user_id LIMIT :limit
        )
        """,
        id=challenge.id,
        server=challenge.place.server_id,
        caller=challenge.challenger.id,
        now=challenge.created_at,
        not_since=not_since,
        limit=limit,
    )


async def to_ping_about(sql: Session, challenge: Challenge) -> list[int]:
    """The ids of the members whom `choose_to_ping` chose for this challenge."""
    query = "SELECT user_id FROM members WHERE called_for = :id"
    return sorted(row["user_id"] for row in await sql(query, id=challenge.id))


async def servers_of(sql: Session, member: Member) -> list[int]:
    rows = await sql("SELECT server_id FROM members WHERE user_id = :id", id=member.id)
    return [row["server_id"] for row in rows]


async def set_seen_in_dms(sql: Session, member: Member, now: int) -> None:
    query = f"UPDATE members SET seen_at = :now {_ONE}"
    await sql(query, server=DIRECT_MESSAGES, user=member.id, now=now)


async def last_seen_in_dms(sql: Session, member: Member) -> int | None:
    """When the member last played in DMs, by the latest of their own row and their games there.

    The games are read too because a move stores its time only in its game, to save a write.
    """
    acts = (f"{side}_acted_at FROM games {_ONE.replace('user_id', f'{side}_id')}" for side in Side)
    moments = " UNION ALL SELECT ".join([f"seen_at FROM members {_ONE}", *acts])
    query = f"SELECT MAX(seen_at) AS at FROM (SELECT {moments}) AS moments"
    [row] = await sql(query, server=DIRECT_MESSAGES, user=member.id)
    moment: int | None = row["at"]
    return moment


_ONE = "WHERE server_id = :server AND user_id = :user"


def columns(role: str) -> str:
    """SQL that selects a member's names and language from the members table joined as `role`."""
    return ", ".join(f"{role}.{name} AS {role}_{name}" for name in ("name", "username", "language"))


def read(row: Row, role: str) -> Member:
    """Build a Member from the row's columns whose names begin with `role`, such as `gold_id`."""
    name, username = row[f"{role}_name"] or "", row[f"{role}_username"] or ""
    return Member(row[f"{role}_id"], name, username, row[f"{role}_language"])
