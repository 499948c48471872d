"""SQL for members' puzzle attempts and puzzle levels."""

from collections.abc import Iterable
from datetime import UTC, date, datetime
from itertools import count, takewhile

from bot.features.puzzles.rules import FIRST_LEVEL, Attempt, Puzzle, open_days, puzzle_of
from bot.model import Member, Place, Shard, told_apart
from bot.model.stored import stored_position
from bot.store import members
from bot.store.database import Row, Session, integers, upsert
from bot.store.erasure import Batch
from bot.store.places import within

TABLES = [Batch("puzzle_attempts", "user_id, day")]

_ONE_MEMBER = "WHERE server_id = :server AND user_id = :user"
_KEEPS_STREAK = "(solved_at IS NOT NULL AND practice = 0 OR excused = 1)"


async def get(sql: Session, server_id: int, member: Member, day: date) -> Attempt | None:
    query = f"SELECT * FROM puzzle_attempts {_ONE_MEMBER} AND day = :day"
    rows = await sql(query, server=server_id, user=member.id, day=day.toordinal())
    return _attempt(rows[0]) if rows else None


async def days_tried(sql: Session, server_id: int, member: Member, since: date) -> set[date]:
    query = f"SELECT day FROM puzzle_attempts {_ONE_MEMBER} AND day >= :since"
    rows = await sql(query, server=server_id, user=member.id, since=since.toordinal())
    return {date.fromordinal(row["day"]) for row in rows}


async def puzzles_solved(sql: Session, member: Member) -> set[Puzzle]:
    """Return the puzzles that the member has solved, in any server and any year."""
    query = f"""
        SELECT DISTINCT day FROM puzzle_attempts WHERE {await _anywhere(sql, member)}
        AND solved_at IS NOT NULL
    """
    return {puzzle_of(date.fromordinal(row["day"])) for row in await sql(query)}


async def save(sql: Session, server_id: int, member: Member, attempt: Attempt, now: int) -> None:
    await upsert(
        sql,
        "puzzle_attempts",
        {"server_id": server_id, "user_id": member.id, "day": attempt.day.toordinal()},
        position=str(attempt.position),
        moves_left=attempt.moves_left,
        practice=attempt.practice,
        missed=attempt.missed,
        solved_at=now if attempt.position.winner else None,
    )


async def streak(sql: Session, server_id: int, member: Member, today: date) -> int:
    """Count the daily puzzles that the member has solved in a row in this server, up to today.

    The run is not broken by today's or yesterday's puzzle being unsolved, since they can still be
    solved, nor by a day that was lost to an outage.
    """
    query = f"SELECT day, excused FROM puzzle_attempts {_ONE_MEMBER} AND {_KEEPS_STREAK}"
    rows = await sql(query, server=server_id, user=member.id)
    is_solved = {row["day"]: not row["excused"] for row in rows}
    may_still_solve = {day.toordinal() for day in open_days(today)} - is_solved.keys()
    days = (day for day in count(today.toordinal(), -1) if day not in may_still_solve)
    return sum(is_solved[day] for day in takewhile(is_solved.__contains__, days))


async def excuse_lost_days(sql: Session, scope: Place | Shard, seconds: int, now: int) -> None:
    """Keep members' puzzle streaks unbroken by an outage that lasted `seconds` and ended `now`.

    For each puzzle that opened and closed within it, members on a streak in the servers of `scope`
    get an attempt that is marked as excused.
    """
    began, ended = (datetime.fromtimestamp(at, UTC).date() for at in (now - seconds, now))
    for day in range(began.toordinal() + 1, min(open_days(ended)).toordinal()):
        position, moves = puzzle_of(date.fromordinal(day))
        query = f"""
            INSERT INTO puzzle_attempts (server_id, user_id, day, position, moves_left, excused)
            SELECT server_id, user_id, day + 1, :position, :moves, 1 FROM puzzle_attempts
            WHERE day = :day_before AND {_KEEPS_STREAK} AND {within(scope)}
            ON CONFLICT DO NOTHING
        """
        await sql(query, position=str(position), moves=moves, day_before=day - 1)


async def solvers(sql: Session, server_id: int, day: date) -> tuple[list[Member], int]:
    """Return the first ten members to solve a day's puzzle in a server, and how many have in all.

    Practice attempts, and members who are hidden from the leaderboard, are left out.
    """
    query = f"""
        SELECT user_id AS member_id, {members.columns("member")}, COUNT(*) OVER () AS solvers
        FROM puzzle_attempts JOIN members AS member USING (server_id, user_id)
        WHERE server_id = :server AND day = :day AND solved_at IS NOT NULL AND practice = 0
        AND hidden = 0
        ORDER BY solved_at, user_id LIMIT 10
    """
    rows = await sql(query, server=server_id, day=day.toordinal())
    first = told_apart([members.read(row, "member") for row in rows])
    return first, rows[0]["solvers"] if rows else 0


async def any_solved_since(sql: Session, server_id: int, day: date) -> bool:
    query = """
        SELECT 1 FROM puzzle_attempts
        WHERE server_id = :server AND day >= :since AND solved_at IS NOT NULL LIMIT 1
    """
    return bool(await sql(query, server=server_id, since=day.toordinal()))


async def attempts_anywhere(sql: Session, member: Member, days: Iterable[date]) -> list[Attempt]:
    """Return the member's attempts at these days' puzzles, in all of their servers."""
    query = f"""
        SELECT * FROM puzzle_attempts WHERE {await _anywhere(sql, member)}
        AND day IN ({integers(map(date.toordinal, days))})
    """
    return [_attempt(row) for row in await sql(query)]


async def level(sql: Session, server_id: int, member: Member) -> int:
    query = f"SELECT puzzle_level FROM members {_ONE_MEMBER}"
    rows = await sql(query, server=server_id, user=member.id)
    return int(rows[0]["puzzle_level"] or FIRST_LEVEL) if rows else FIRST_LEVEL


async def set_level(sql: Session, server_id: int, member: Member, level: int) -> None:
    query = f"UPDATE members SET puzzle_level = :level {_ONE_MEMBER}"
    await sql(query, server=server_id, user=member.id, level=level)


async def erase_member(sql: Session, server_id: int, member: Member) -> None:
    await sql(f"DELETE FROM puzzle_attempts {_ONE_MEMBER}", server=server_id, user=member.id)


async def _anywhere(sql: Session, member: Member) -> str:
    """Return a SQL condition for the member's attempts in all of their servers."""
    server_ids = await members.servers_of(sql, member)
    return f"server_id IN ({integers(server_ids)}) AND user_id = {member.id:d}"


def _attempt(row: Row) -> Attempt:
    day, position = date.fromordinal(row["day"]), stored_position(row["position"])
    return Attempt(day, position, row["moves_left"], bool(row["practice"]), bool(row["missed"]))
