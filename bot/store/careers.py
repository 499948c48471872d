"""Totals of a member's finished games, for their profile."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import NamedTuple

from bot.engine.outcome import NO_RESULT
from bot.model import COMPUTER_ID, Member, Terms
from bot.model.rating import Result, Unrated
from bot.store.database import Session, integers
from bot.store.games import played_by

_MY_SIDE = "CASE gold_id WHEN :user THEN 'gold' ELSE 'blue' END"
_RESULT = (
    f"CASE WHEN winner IS NULL THEN 'draw' WHEN winner = {_MY_SIDE} THEN 'win' ELSE 'loss' END"
)
_COUNTS = "ending NOT IN ({})".format(", ".join(f"'{ending}'" for ending in NO_RESULT))
_LATEST = "ORDER BY ended_at DESC, number DESC LIMIT 100"


class Among(NamedTuple):
    """The ids of the servers whose games a profile counts."""

    all_of: Collection[int]
    without_bot: Collection[int] = ()
    """In these servers, only the games that were played while the bot was no member count."""


def _finished(among: Among) -> str:
    ended = played_by("ended_at IS NOT NULL", {*among.all_of, *among.without_bot})
    counted = f"(g.server_id IN ({integers(among.all_of)}) OR unrated = '{Unrated.NO_SERVER}')"
    return f"{ended} AND {counted} AND {COMPUTER_ID} NOT IN (gold_id, blue_id) AND {_COUNTS}"


async def tally(
    sql: Session, among: Among, member: Member, against: Member | None = None
) -> Counter[Result]:
    rows = await sql(
        f"""
        SELECT result, COUNT(*) AS n FROM (
            SELECT {_RESULT} AS result FROM games AS g
            WHERE {_finished(among)} AND :against IN (gold_id, blue_id)
        ) AS results GROUP BY result
        """,
        user=member.id,
        against=(against or member).id,
    )
    return Counter({Result(row["result"]): row["n"] for row in rows})


async def latest_results(sql: Session, among: Among, member: Member) -> list[Result]:
    """The member's latest results against people, newest first."""
    query = f"SELECT {_RESULT} AS result FROM games AS g WHERE {_finished(among)} {_LATEST}"
    return [Result(row["result"]) for row in await sql(query, user=member.id)]


async def latest_ratings(sql: Session, server_id: int, season: int, member: Member) -> list[int]:
    """The member's ratings over their latest rated games of this season, oldest first.

    The first is the rating before those games, and each of the others the rating after one.
    """
    rows = await sql(
        f"""
        SELECT old_rating, new_rating FROM games AS g
        JOIN rating_changes ON game_id = g.id AND side = {_MY_SIDE} AND season = :season
        WHERE {_finished(Among([server_id]))} {_LATEST}
        """,
        user=member.id,
        season=season,
    )
    return [rows[-1]["old_rating"], *(row["new_rating"] for row in reversed(rows))] if rows else []


async def against_computer(
    sql: Session, among: Among, member: Member
) -> tuple[dict[str, Counter[Result]], set[str]]:
    """The member's results against each level of the computer, and the levels they have beaten.

    A level is beaten by winning a standard game with no hint or take-back. Games from a start of
    the member's own choosing are left out of both.
    """
    rows = await sql(
        f"""
        SELECT terms, helped, result, COUNT(*) AS n FROM (
            SELECT terms, helped, {_RESULT} AS result FROM games AS g
            WHERE {played_by("ended_at IS NOT NULL", among.all_of)} AND {_COUNTS}
            AND {COMPUTER_ID} IN (gold_id, blue_id)
        ) AS results GROUP BY terms, helped, result
        """,
        user=member.id,
    )
    by_level: dict[str, Counter[Result]] = defaultdict(Counter)
    beaten = set()
    for row in rows:
        terms, result = Terms.load(row["terms"]), Result(row["result"])
        if terms.start or not terms.level:
            continue
        by_level[terms.level][result] += row["n"]
        if result is Result.WIN and terms.is_standard and not row["helped"]:
            beaten.add(terms.level)
    return by_level, beaten
