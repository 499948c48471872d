"""The SQL for challenges."""

from dataclasses import replace
from typing import Any

from bot.model import Member, Place, Terms, told_apart
from bot.model.challenge import Challenge, State
from bot.store import blocked_members, members, places
from bot.store.database import Row, Session, insert, update


async def add(sql: Session, challenge: Challenge) -> None:
    await insert(
        sql,
        "challenges",
        id=challenge.id,
        **places.values(challenge.place),
        challenger_id=challenge.challenger.id,
        opponent_id=challenge.opponent and challenge.opponent.id,
        terms=challenge.terms.dump(),
        state=challenge.state,
        created_at=challenge.created_at,
        expires_at=challenge.expires_at,
        is_to_anyone=challenge.is_to_anyone,
        is_search=challenge.is_search,
    )


async def close(sql: Session, challenge: Challenge, state: State, now: int) -> Challenge:
    """Store a challenge's final state and its opponent, and return it closed."""
    opponent_id = challenge.opponent and challenge.opponent.id
    await update(
        sql, "challenges", challenge.id, state=state, opponent_id=opponent_id, closed_at=now
    )
    return replace(challenge, state=state, closed_at=now)


async def get(sql: Session, challenge_id: int) -> Challenge | None:
    return next(iter(await _select(sql, "c.id = :id", id=challenge_id)), None)


async def made_by(sql: Session, server_id: int, member: Member, since: int) -> list[Challenge]:
    where = "c.server_id = :server AND challenger_id = :user AND created_at > :since"
    return await _select(sql, where, server=server_id, user=member.id, since=since)


async def waiting_with(sql: Session, server_id: int, member: Member) -> list[Challenge]:
    """The unanswered challenges that the member has sent or received."""
    ids = " UNION ALL ".join(
        f"SELECT id FROM challenges WHERE server_id = :server AND {role}_id = :user"
        for role in ("challenger", "opponent")
    )
    where = f"c.id IN ({ids}) AND state = 'waiting' ORDER BY created_at"
    return await _select(sql, where, server=server_id, user=member.id)


async def open_to(sql: Session, place: Place, member: Member) -> list[Challenge]:
    """Others' waiting challenges to anyone that can be accepted from this place, oldest first.

    Left out are those of anyone who has blocked the member, or whom the member has blocked.
    """
    where = f"""
        c.server_id = :server AND opponent_id IS NULL AND state = 'waiting'
        {"" if place.allows_posts else "AND channel_id = :channel"} AND challenger_id <> :user
        AND challenger_id NOT IN ({blocked_members.either_way_sql("user")}) ORDER BY created_at
    """
    return await _select(
        sql, where, server=place.server_id, channel=place.channel_id, user=member.id
    )


async def searches_of_others(sql: Session, server_id: int, member: Member) -> list[Challenge]:
    """The waiting challenges to volunteers that other members' searches for an opponent have made.

    Left out are those of anyone who has blocked the member, or whom the member has blocked.
    """
    where = f"""
        c.server_id = :server AND is_search = 1 AND state = 'waiting' AND is_to_anyone = 0
        AND challenger_id <> :user
        AND challenger_id NOT IN ({blocked_members.either_way_sql("user")})
    """
    return await _select(sql, where, server=server_id, user=member.id)


async def _select(sql: Session, where: str, **values: Any) -> list[Challenge]:
    rows = await sql(
        f"""
        SELECT {places.columns("c")}, {members.columns("challenger")}, {members.columns("opponent")}
        FROM challenges AS c
        LEFT JOIN members AS challenger
            ON challenger.server_id = c.server_id AND challenger.user_id = challenger_id
        LEFT JOIN members AS opponent
            ON opponent.server_id = c.server_id AND opponent.user_id = opponent_id
        WHERE {where}
        """,
        **values,
    )
    return [_challenge(row) for row in rows]


def _challenge(row: Row) -> Challenge:
    terms = Terms.load(row["terms"])
    challenger, opponent = members.read(row, "challenger"), None
    if row["opponent_id"] is not None:
        challenger, opponent = told_apart([challenger, members.read(row, "opponent")])
    return Challenge(
        id=row["id"],
        place=places.read(row),
        challenger=challenger,
        opponent=Member.computer(terms.level) if terms.level else opponent,
        terms=terms,
        created_at=row["created_at"],
        state=State(row["state"]),
        message_id=row["message_id"],
        closed_at=row["closed_at"],
        is_to_anyone=bool(row["is_to_anyone"]),
        is_search=bool(row["is_search"]),
    )
