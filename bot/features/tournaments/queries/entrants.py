"""SQL for the entrants of tournaments."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.features.tournaments.rules.tournament import Entrant, Phase, Status, Tournament
from bot.model import FORGOTTEN, Member, Terms, told_apart
from bot.store import members
from bot.store.database import Session, integers, upsert

_WITH_NAMES = (
    "LEFT JOIN members AS member ON member.server_id = :server AND member.user_id = e.user_id"
)


class SeriesRow(NamedTuple):
    """One member's totals over the finished weeks of a series."""

    member: Member
    points: float
    weeks: int
    wins: int


async def of_tournament(sql: Session, tournament: Tournament) -> tuple[Entrant, ...]:
    query = f"""
        SELECT seed, status, is_here, e.user_id AS member_id, {members.columns("member")}
        FROM entrants AS e {_WITH_NAMES} WHERE tournament_id = :id ORDER BY seed
    """
    rows = await sql(query, id=tournament.id, server=tournament.place.server_id)
    named = told_apart([members.read(row, "member") for row in rows])
    return tuple(
        Entrant(row["seed"], member, Status(row["status"]), bool(row["is_here"]))
        for row, member in zip(rows, named, strict=True)
    )


async def save(sql: Session, tournament: Tournament, entrant: Entrant) -> None:
    seed, member, status, is_here = entrant
    key = {"tournament_id": tournament.id, "seed": seed}
    await upsert(sql, "entrants", key, user_id=member.id, status=status, is_here=is_here)


async def remove(sql: Session, tournament: Tournament, seed: int | None = None) -> None:
    """Delete the entrant with this seed, or all entrants if it is None.

    Call it only before the start, since pairings refer to entrants by seed.
    """
    query = "DELETE FROM entrants WHERE tournament_id = :id AND seed = COALESCE(:seed, seed)"
    await sql(query, id=tournament.id, seed=seed)


async def clear_check_ins(sql: Session, tournament: Tournament) -> None:
    await sql("UPDATE entrants SET is_here = 0 WHERE tournament_id = :id", id=tournament.id)


async def pause(sql: Session, tournament: Tournament, seed: int) -> bool:
    """Pause an active entrant. Returns False if they were already paused or out."""
    query = f"""
        UPDATE entrants SET status = '{Status.PAUSED}'
        WHERE tournament_id = :id AND seed = :seed AND status = '{Status.ACTIVE}' RETURNING seed
    """
    return bool(await sql(query, id=tournament.id, seed=seed))


async def set_final_results(
    sql: Session, tournament: Tournament, points: Mapping[int, float], trophies: Mapping[int, int]
) -> None:
    """Replace every entrant's final points and trophy with these, which are given by seed."""
    for seed, *_ in tournament.entrants:
        query = "UPDATE entrants SET points = :points, trophy = :trophy"
        values = {"points": points.get(seed), "trophy": trophies.get(seed), "seed": seed}
        await sql(f"{query} WHERE tournament_id = :id AND seed = :seed", id=tournament.id, **values)


async def statuses_of(sql: Session, member: Member) -> dict[int, Status]:
    """Return a member's status in each tournament that they have entered, by its id."""
    query = "SELECT tournament_id, status FROM entrants WHERE user_id = :user"
    return {row["tournament_id"]: Status(row["status"]) for row in await sql(query, user=member.id)}


async def busy_elsewhere(sql: Session, tournament: Tournament) -> set[int]:
    """Return the seeds of those in a live game in its server, or paired for one in an arena."""
    seeds = {each.member.id: each.seed for each in tournament.remaining}
    ids = integers(seeds)
    # CROSS JOIN keeps SQLite from starting with the pairings, of which there may be thousands.
    query = f"""
        SELECT gold_id, blue_id, terms FROM games WHERE server_id = :server AND ended_at IS NULL
        AND (gold_id IN ({ids}) OR blue_id IN ({ids}))
        UNION ALL SELECT user_id, user_id, terms
        FROM tournaments AS t CROSS JOIN pairings AS p CROSS JOIN entrants AS e
        WHERE server_id = :server AND format = 'arena' AND phase = '{Phase.RUNNING}' AND t.id <> :id
        AND p.tournament_id = t.id AND game_id IS NULL AND winner IS NULL
        AND e.tournament_id = t.id AND seed IN (gold, blue)
    """
    rows = await sql(query, server=tournament.place.server_id, id=tournament.id)
    live = (row for row in rows if Terms.load(row["terms"]).live)
    return {seeds[id_] for row in live for id_ in (row["gold_id"], row["blue_id"]) if id_ in seeds}


async def disqualified_since(sql: Session, server_id: int, since: int) -> list[int]:
    """Return the ids of those disqualified from tournaments that ended after `since`, or go on."""
    query = f"""
        SELECT user_id FROM tournaments JOIN entrants ON tournament_id = id
        WHERE server_id = :server AND (ended_at IS NULL OR ended_at > :since)
        AND status = '{Status.DISQUALIFIED}' AND user_id <> {FORGOTTEN.id}
    """
    return [row["user_id"] for row in await sql(query, server=server_id, since=since)]


async def series_table(sql: Session, tournament: Tournament) -> list[SeriesRow]:
    """Add up the finished weeks of a tournament's series: most points first, then most wins."""
    query = f"""
        SELECT e.*, e.user_id AS member_id, {members.columns("member")} FROM (
            SELECT user_id, SUM(points) AS total, COUNT(*) AS weeks,
                COUNT(CASE trophy WHEN 1 THEN 1 END) AS wins
            FROM tournaments JOIN entrants ON tournament_id = id
            WHERE server_id = :server AND series_id = :series AND points IS NOT NULL
            AND user_id <> {FORGOTTEN.id} GROUP BY user_id
        ) AS e {_WITH_NAMES} ORDER BY total DESC, wins DESC, e.user_id
    """
    rows = await sql(query, server=tournament.place.server_id, series=tournament.series_id)
    named = told_apart([members.read(row, "member") for row in rows])
    return [
        SeriesRow(member, row["total"], row["weeks"], row["wins"])
        for row, member in zip(rows, named, strict=True)
    ]
