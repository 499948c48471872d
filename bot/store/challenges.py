"""Challenges, from being offered to being answered."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from bot.store.database import Session, insert
from bot.store.members import Member
from bot.store.terms import Terms

LIFETIME = 24 * 60 * 60


class State(StrEnum):
    WAITING = auto()
    ACCEPTED = auto()
    DECLINED = auto()
    CANCELLED = auto()
    EXPIRED = auto()


@dataclass(frozen=True, slots=True)
class Challenge:
    id: int
    server_id: int
    channel_id: int
    challenger: Member
    opponent: Member | None
    """None while anyone may accept."""
    terms: Terms
    created_at: int
    state: State = State.WAITING
    message_id: int | None = None

    @property
    def expires_at(self) -> int:
        return self.created_at + LIFETIME


async def add(sql: Session, challenge: Challenge) -> None:
    await insert(
        sql,
        "challenges",
        id=challenge.id,
        server_id=challenge.server_id,
        channel_id=challenge.channel_id,
        challenger_id=challenge.challenger.id,
        opponent_id=challenge.opponent and challenge.opponent.id,
        terms=challenge.terms.dump(),
        state=challenge.state,
        created_at=challenge.created_at,
    )


async def set_message(sql: Session, challenge_id: int, message_id: int | None) -> None:
    await sql(
        "UPDATE challenges SET message_id = :message_id WHERE id = :id",
        id=challenge_id,
        message_id=message_id,
    )


async def close(sql: Session, challenge: Challenge) -> None:
    await sql(
        "UPDATE challenges SET state = :state, opponent_id = :opponent_id WHERE id = :id",
        id=challenge.id,
        state=challenge.state,
        opponent_id=challenge.opponent and challenge.opponent.id,
    )


async def get(sql: Session, server_id: int, challenge_id: int) -> Challenge | None:
    found = await _select(
        sql, "c.id = :id AND c.server_id = :server_id", id=challenge_id, server_id=server_id
    )
    return found[0] if found else None


async def made_by(sql: Session, server_id: int, member: Member, now: int) -> list[Challenge]:
    """A member's challenges that are too young to have expired, whatever became of them."""
    return await _select(
        sql,
        "c.server_id = :server_id AND challenger_id = :user_id AND created_at > :since",
        server_id=server_id,
        user_id=member.id,
        since=now - LIFETIME,
    )


async def overdue(sql: Session, now: int) -> list[Challenge]:
    return await _select(sql, "state = 'waiting' AND created_at <= :limit", limit=now - LIFETIME)


async def _select(sql: Session, where: str, **values: Any) -> list[Challenge]:
    rows = await sql(
        f"""
        SELECT c.*, challenger.name AS challenger_name, opponent.name AS opponent_name
        FROM challenges AS c
        LEFT JOIN members AS challenger
            ON challenger.server_id = c.server_id AND challenger.user_id = challenger_id
        LEFT JOIN members AS opponent
            ON opponent.server_id = c.server_id AND opponent.user_id = opponent_id
        WHERE {where}
        """,
        **values,
    )
    return [
        Challenge(
            id=row["id"],
            server_id=row["server_id"],
            channel_id=row["channel_id"],
            challenger=Member(row["challenger_id"], row["challenger_name"]),
            opponent=row["opponent_id"] and Member(row["opponent_id"], row["opponent_name"]),
            terms=Terms.load(row["terms"]),
            created_at=row["created_at"],
            state=State(row["state"]),
            message_id=row["message_id"],
        )
        for row in rows
    ]
