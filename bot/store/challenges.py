"""Challenges, from being offered to being answered."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from bot.store import members
from bot.store.database import Row, Session, insert
from bot.store.members import Member
from bot.store.terms import Terms

LIFETIME = 24 * 60 * 60
_SECONDS_TO_POST = 10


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
    closed_at: int | None = None

    @property
    def expires_at(self) -> int:
        return self.created_at + LIFETIME

    def is_waiting(self, now: int) -> bool:
        """One whose message never reached Discord cannot be answered, so it stands in no way."""
        until = self.expires_at if self.message_id else self.created_at + _SECONDS_TO_POST
        return self.state is State.WAITING and now < until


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


async def close(sql: Session, challenge: Challenge, state: State, now: int) -> Challenge:
    await sql(
        """
        UPDATE challenges SET state = :state, opponent_id = :opponent, closed_at = :now
        WHERE id = :id
        """,
        id=challenge.id,
        state=state,
        opponent=challenge.opponent and challenge.opponent.id,
        now=now,
    )
    return replace(challenge, state=state, closed_at=now)


async def get(sql: Session, server_id: int, challenge_id: int) -> Challenge | None:
    found = await _select(
        sql, "c.id = :id AND c.server_id = :server_id", id=challenge_id, server_id=server_id
    )
    return found[0] if found else None


async def made_by(sql: Session, server_id: int, member: Member, since: int) -> list[Challenge]:
    where = "c.server_id = :server AND challenger_id = :user AND created_at > :since"
    return await _select(sql, where, server=server_id, user=member.id, since=since)


async def waiting_with(sql: Session, server_id: int, member: Member) -> list[Challenge]:
    where = "c.server_id = :server AND state = 'waiting' AND :user IN (challenger_id, opponent_id)"
    return await _select(sql, where, server=server_id, user=member.id)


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
    return [_challenge(row) for row in rows]


def _challenge(row: Row) -> Challenge:
    terms = Terms.load(row["terms"])
    opponent = None if row["opponent_id"] is None else members.read(row, "opponent")
    return Challenge(
        id=row["id"],
        server_id=row["server_id"],
        channel_id=row["channel_id"],
        challenger=members.read(row, "challenger"),
        opponent=members.computer(terms.level) if terms.level else opponent,
        terms=terms,
        created_at=row["created_at"],
        state=State(row["state"]),
        message_id=row["message_id"],
        closed_at=row["closed_at"],
    )
