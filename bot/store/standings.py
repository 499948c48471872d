"""The SQL for each server's standings, season by season, and for each game's rating changes."""

from collections.abc import Sequence
from typing import Any

from bot.engine import Side
from bot.model import Member, Server
from bot.model.rating import (
    IDLE_AFTER,
    IDLE_DROP,
    PROVISIONAL_DROP,
    PROVISIONAL_GAMES,
    RatingChange,
    Standing,
)
from bot.store import members
from bot.store.database import Session, insert, integers, upsert

_FIGURES = ("mu", "sigma", "wins", "losses", "draws", "played_at")
_ONE = "WHERE server_id = :server AND season = :season AND user_id = :user"
# Few members are unlisted, so starting from them spares a look at every standing of the server.
_FROM_UNLISTED = "FROM members WHERE server_id = :server AND (hidden = 1 OR has_left = 1)"
_UNLISTED = f"s.user_id IN (SELECT user_id {_FROM_UNLISTED})"


async def get(sql: Session, server: Server, member: Member) -> Standing:
    found = await _select(sql, server, "AND s.user_id = :user", user=member.id)
    return found[0] if found else Standing(member)


async def save(sql: Session, server: Server, standing: Standing) -> None:
    await upsert(
        sql,
        "standings",
        {"server_id": server.id, "season": server.season, "user_id": standing.member.id},
        **{column: getattr(standing, column) for column in _FIGURES},
        listed_rating=standing.listed_rating,
        is_idle=standing.is_idle,
    )


async def mark_idle(sql: Session, server: Server, now: int) -> None:
    """List below the active members those who have had no rated game for 90 days."""
    query = f"""
        UPDATE standings SET is_idle = 1, listed_rating = listed_rating - {IDLE_DROP}
            + CASE WHEN wins + losses + draws < {PROVISIONAL_GAMES}
            THEN {PROVISIONAL_DROP} ELSE 0 END
        WHERE server_id = :server AND season = :season AND is_idle = 0 AND played_at < :since
    """
    await sql(query, server=server.id, season=server.season, since=now - IDLE_AFTER)


async def count(sql: Session, server: Server, above: int | None = None) -> int:
    """Count the members on the leaderboard, or only those whose listed rating is above this."""
    every = "SELECT COUNT(*) FROM standings AS s WHERE server_id = :server AND season = :season"
    if above is not None:
        every += f" AND listed_rating > {above:d}"
    is_counted = f"({every} AND s.user_id = members.user_id) > 0"
    query = f"SELECT ({every}) - (SELECT COUNT(*) {_FROM_UNLISTED} AND {is_counted}) AS n"
    [row] = await sql(query, server=server.id, season=server.season)
    return int(row["n"])


async def page(sql: Session, server: Server, *, skip: int, size: int) -> list[Standing]:
    # The rows are skipped in the index alone, before the join with their members.
    order = "ORDER BY listed_rating + 0 DESC, s.user_id"
    ids = f"""
        SELECT user_id FROM standings AS s WHERE server_id = :server AND season = :season
        AND NOT {_UNLISTED} ORDER BY listed_rating DESC, user_id LIMIT :size OFFSET :skip
    """
    return await _select(sql, server, f"AND s.user_id IN ({ids}) {order}", size=size, skip=skip)


async def of_leavers(sql: Session, server: Server, most: int) -> list[Standing]:
    """The season's standings of up to `most` members who have left the server, best first."""
    rest = f"AND {_UNLISTED} AND hidden = 0 ORDER BY listed_rating + 0 DESC LIMIT :most"
    return await _select(sql, server, rest, most=most)


async def rank(sql: Session, server: Server, standing: Standing) -> int | None:
    """The member's rank, which equal ratings share, or None if they are not on the leaderboard."""
    if standing.hidden or standing.has_left or not standing.games:
        return None
    return await count(sql, server, above=standing.listed_rating) + 1


async def ratings(sql: Session, server: Server, among: Sequence[Member]) -> dict[Member, int]:
    ids = integers(member.id for member in among)
    known = {each.member: each for each in await _select(sql, server, f"AND s.user_id IN ({ids})")}
    return {member: known.get(member, Standing(member)).rating for member in among}


async def remove(sql: Session, server: Server, member: Member) -> None:
    await sql(
        f"DELETE FROM standings {_ONE}", server=server.id, season=server.season, user=member.id
    )


async def set_champions(sql: Session, server: Server, champions: Sequence[Member]) -> None:
    season = {"server": server.id, "season": server.season}
    ours = "server_id = :server AND season = :season"
    await sql(f"UPDATE standings SET champion = 0 WHERE {ours} AND champion = 1", **season)
    for member in champions:
        await sql(f"UPDATE standings SET champion = 1 {_ONE}", user=member.id, **season)


async def seasons_won(sql: Session, server: Server, member: Member) -> list[int]:
    seasons = integers(range(1, server.season))
    where = f"server_id = :server AND season IN ({seasons}) AND user_id = :user AND champion = 1"
    rows = await sql(
        f"SELECT season FROM standings WHERE {where} ORDER BY season",
        server=server.id,
        user=member.id,
    )
    return [row["season"] for row in rows]


async def add_change(
    sql: Session, server: Server, game_id: int, side: Side, old: Standing, new: Standing
) -> None:
    await insert(
        sql,
        "rating_changes",
        game_id=game_id,
        side=side,
        season=server.season,
        old_rating=old.rating,
        new_rating=new.rating,
        mu_change=new.mu - old.mu,
        sigma_change=new.sigma - old.sigma,
    )


async def remove_changes(sql: Session, game_id: int) -> list[tuple[Side, int, float, float]]:
    """Delete a game's rating changes. Return each as (side, season, mu change, sigma change)."""
    rows = await sql("DELETE FROM rating_changes WHERE game_id = :id RETURNING *", id=game_id)
    return [
        (Side(row["side"]), row["season"], row["mu_change"], row["sigma_change"]) for row in rows
    ]


async def changes(sql: Session, game_id: int) -> dict[Side, RatingChange]:
    rows = await sql("SELECT * FROM rating_changes WHERE game_id = :id", id=game_id)
    return {Side(row["side"]): RatingChange(row["old_rating"], row["new_rating"]) for row in rows}


async def _select(sql: Session, server: Server, rest: str, **values: Any) -> list[Standing]:
    rows = await sql(
        f"""
        SELECT s.*, s.user_id AS member_id, {members.columns("member")}, hidden, has_left
        FROM standings AS s
        JOIN members AS member ON member.server_id = s.server_id AND member.user_id = s.user_id
        WHERE s.server_id = :server AND season = :season {rest}
        """,
        server=server.id,
        season=server.season,
        **values,
    )
    return [
        Standing(
            members.read(row, "member"),
            has_left=bool(row["has_left"]),
            hidden=bool(row["hidden"]),
            is_idle=bool(row["is_idle"]),
            **{column: row[column] for column in _FIGURES},
        )
        for row in rows
    ]
