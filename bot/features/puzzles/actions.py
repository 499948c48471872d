"""Working through the day's puzzle, or an earlier one for practice."""

from datetime import date, timedelta
from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple

from bot import store
from bot.engine import Move
from bot.features.puzzles import queries
from bot.features.puzzles import rules as puzzles
from bot.features.puzzles.attempt import Attempt, level_after, open_days
from bot.features.puzzles.rules import Answer, Puzzle, puzzle_of
from bot.model import Member, told_apart
from bot.play import RefusalError, Request, activity
from bot.play.services import Guarded, Transaction
from bot.store.database import Session

# The puzzles come round again after a year, so older ones would be next month's.
_DAYS_TO_PRACTISE_FROM = 182
_SOLVERS_NAMED = 10
_SECONDS_TO_PROVE = 10


class PuzzleReason(StrEnum):
    OPEN_PUZZLE = auto()
    OLD_PUZZLE = auto()
    CLOSED_PUZZLE = auto()
    NO_PUZZLE_LEFT = auto()


class Solvers(NamedTuple):
    first: list[Member]
    in_all: int
    my_streak: int


async def attempt_at(request: Request, day: int) -> Attempt:
    """`day` is an ordinal, as controls carry it."""
    return await _attempt(request.read, request, day)


async def pressed_attempt(request: Request, day: int, moves_left: int) -> Attempt:
    return await _unchanged(request.read, request, day, moves_left)


async def other_unsolved(request: Request, attempt: Attempt) -> date | None:
    """An open day that is not this attempt's."""
    for day in open_days(request.today):
        if day != attempt.day and not (await attempt_at(request, day.toordinal())).position.winner:
            return day
    return None


async def another(request: Request) -> Attempt:
    """The latest puzzle that the member has not tried, of those nearest to their level."""
    who = request.server.id, request.member
    days = [request.today - timedelta(days=ago) for ago in range(2, _DAYS_TO_PRACTISE_FROM + 2)]
    async with request.transaction() as tx:
        tried = await queries.days_tried(tx.sql, *who, days[-1])
        if not (fresh := [day for day in days if day not in tried]):
            raise RefusalError(PuzzleReason.NO_PUZZLE_LEFT)
        mine = await queries.level(tx.sql, *who)
        day = min(fresh, key=lambda day: abs(day.isoweekday() - mine))
        return await _save(tx, request, Attempt(day, *puzzle_of(day), practice=True))


async def try_move(request: Request, attempt: Attempt, move: Move) -> tuple[Attempt, Answer | None]:
    """The attempt after the toughest reply. There is no answer if the move does not win."""
    job = partial(puzzles.answer, Puzzle(attempt.position, attempt.moves_left), move)
    found = await request.services.workers.for_extras.run(job, _SECONDS_TO_PROVE)
    return await _record(request, attempt, found.left if found else None), found


async def clue(request: Request, attempt: Attempt) -> tuple[Attempt, Move]:
    job = partial(puzzles.clue, Puzzle(attempt.position, attempt.moves_left))
    move = await request.services.workers.for_extras.run(job, _SECONDS_TO_PROVE)
    return await _record(request, attempt, None), move


async def _record(request: Request, seen: Attempt, left: Puzzle | None) -> Attempt:
    """With nothing `left`, a miss. The level changes once: at a first miss, or a clean finish."""
    async with request.transaction() as tx:
        old = await _unchanged(tx.sql, request, seen.day.toordinal(), seen.moves_left)
        new = (
            old._replace(position=left.position, moves_left=left.moves)
            if left
            else old._replace(missed=True)
        )
        await _save(tx, request, new)
        if not old.missed and (new.missed or new.position.winner):
            who = request.server.id, request.member
            after = level_after(await queries.level(tx.sql, *who), new)
            await queries.set_level(tx.sql, *who, after)
    return new


async def _save(tx: Transaction, request: Request, attempt: Attempt) -> Attempt:
    await activity.remember_member(tx)
    await queries.save(tx.sql, request.server.id, request.member, attempt, tx.now)
    return attempt


async def solvers(request: Request, attempt: Attempt) -> Solvers:
    sql, server, day = request.read, request.server, attempt.day
    first, in_all = await queries.solvers(sql, server.id, day, _SOLVERS_NAMED)
    streak = await queries.streak(sql, server.id, request.member, request.today)
    return Solvers(told_apart(first), in_all, streak)


async def open_positions(sql: Session, member: Member, today: date) -> Guarded:
    """The positions of the open puzzles, and how far the member has come in them anywhere."""
    days = open_days(today)
    reached = await queries.positions_reached(
        sql, member, await store.members.servers_of(sql, member), days
    )
    return Guarded(PuzzleReason.OPEN_PUZZLE, [*(puzzle_of(day).position for day in days), *reached])


async def erase_member(tx: Transaction, server_id: int, member: Member) -> None:
    await queries.erase_member(tx.sql, server_id, member)


async def _attempt(sql: Session, request: Request, ordinal: int) -> Attempt:
    if 0 < ordinal <= request.today.toordinal():
        day = date.fromordinal(ordinal)
        stored = await queries.get(sql, request.server.id, request.member, day)
        if day in open_days(request.today) or (stored and stored.practice):
            return stored or Attempt(day, *puzzle_of(day))
    raise RefusalError(PuzzleReason.CLOSED_PUZZLE)


async def _unchanged(sql: Session, request: Request, day: int, moves_left: int) -> Attempt:
    if (attempt := await _attempt(sql, request, day)).moves_left != moves_left:
        raise RefusalError(PuzzleReason.OLD_PUZZLE)
    return attempt
