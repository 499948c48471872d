"""Each server's ratings and records, in leaderboard order."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.engine.board import Side
from bot.store.database import Session, insert
from bot.store.members import Member

PROVISIONAL_GAMES = 5
FIRST_RATING = 1500

# openskill's defaults. At 40 points to one of its units, a newcomer is 1500 give or take 333.
_FIRST_MU = 25.0
_FIRST_SIGMA = _FIRST_MU / 3
_POINTS = 40


@dataclass(frozen=True, slots=True)
class Standing:
    member: Member
    mu: float = _FIRST_MU
    sigma: float = _FIRST_SIGMA
    wins: int = 0
    losses: int = 0
    draws: int = 0

    @property
    def rating(self) -> int:
        return FIRST_RATING + round((self.mu - _FIRST_MU) * _POINTS)

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


class RatingChange(NamedTuple):
    old: int
    new: int


async def get(sql: Session, server_id: int, member: Member) -> Standing:
    found = await _select(sql, "AND s.user_id = :user", server=server_id, user=member.id)
    return found[0] if found else Standing(member)


async def save(sql: Session, server_id: int, standing: Standing) -> None:
    await sql(
        """
        INSERT INTO standings (server_id, user_id, mu, sigma, wins, losses, draws, provisional)
        VALUES (:server, :user, :mu, :sigma, :wins, :losses, :draws, :provisional)
        ON CONFLICT (server_id, user_id) DO UPDATE SET mu = :mu, sigma = :sigma, wins = :wins,
            losses = :losses, draws = :draws, provisional = :provisional
        """,
        server=server_id,
        user=standing.member.id,
        mu=standing.mu,
        sigma=standing.sigma,
        wins=standing.wins,
        losses=standing.losses,
        draws=standing.draws,
        provisional=int(standing.provisional),
    )


async def count(sql: Session, server_id: int) -> int:
    [row] = await sql("SELECT COUNT(*) AS n FROM standings WHERE server_id = :id", id=server_id)
    return int(row["n"])


async def page(sql: Session, server_id: int, *, skip: int, size: int) -> list[Standing]:
    order = "ORDER BY provisional, mu DESC, s.user_id LIMIT :size OFFSET :skip"
    return await _select(sql, order, server=server_id, size=size, skip=skip)


async def rank(sql: Session, server_id: int, standing: Standing) -> int:
    [row] = await sql(
        """
        SELECT COUNT(*) AS ahead FROM standings WHERE server_id = :server
        AND (provisional, -mu, user_id) < (:provisional, :minus_mu, :user)
        """,
        server=server_id,
        provisional=int(standing.provisional),
        minus_mu=-standing.mu,
        user=standing.member.id,
    )
    return int(row["ahead"]) + 1


async def add_change(sql: Session, game_id: int, side: Side, change: RatingChange) -> None:
    await insert(
        sql,
        "rating_changes",
        game_id=game_id,
        side=side,
        old_rating=change.old,
        new_rating=change.new,
    )


async def changes(sql: Session, game_id: int) -> dict[Side, RatingChange]:
    rows = await sql("SELECT * FROM rating_changes WHERE game_id = :id", id=game_id)
    return {Side(row["side"]): RatingChange(row["old_rating"], row["new_rating"]) for row in rows}


async def _select(sql: Session, rest: str, **values: Any) -> list[Standing]:
    rows = await sql(
        f"""
        SELECT s.*, name FROM standings AS s
        JOIN members AS m ON m.server_id = s.server_id AND m.user_id = s.user_id
        WHERE s.server_id = :server {rest}
        """,
        **values,
    )
    return [
        Standing(
            Member(row["user_id"], row["name"]),
            *(row[column] for column in ("mu", "sigma", "wins", "losses", "draws")),
        )
        for row in rows
    ]
