"""Working through the day's puzzle."""

from datetime import date
from functools import partial
from typing import NamedTuple

from bot import store
from bot.ai.teaching import puzzles
from bot.ai.teaching.puzzles import Puzzle, puzzle_of
from bot.engine import Move
from bot.model.member import Member, told_apart
from bot.model.puzzle import Attempt, open_days
from bot.play.errors import Reason, RefusalError
from bot.play.request import Request
from bot.store.database import Session

_SOLVERS_NAMED = 10
_SECONDS_TO_PROVE = 10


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
    """Of the two days that are open, the one that is not this attempt's."""
    [day] = [day for day in open_days(request.today) if day != attempt.day]
    return None if (await attempt_at(request, day.toordinal())).position.winner else day


async def try_move(
    request: Request, attempt: Attempt, move: Move
) -> tuple[Attempt, Move | None] | None:
    """The attempt after the toughest reply, and that reply. None if the move does not win."""
    job = partial(puzzles.answer, Puzzle(attempt.position, attempt.moves_left), move)
    if not (found := await request.services.workers.for_extras.run(job, _SECONDS_TO_PROVE)):
        return None
    async with request.transaction() as tx:
        await _unchanged(tx.sql, request, attempt.day.toordinal(), attempt.moves_left)
        await store.members.remember(tx.sql, request.server.id, request.member)
        attempt = Attempt(attempt.day, *found.left)
        await store.puzzle_attempts.save(tx.sql, request.server.id, request.member, attempt, tx.now)
    return attempt, found.reply


async def clue(request: Request, attempt: Attempt) -> Move:
    job = partial(puzzles.clue, Puzzle(attempt.position, attempt.moves_left))
    return await request.services.workers.for_extras.run(job, _SECONDS_TO_PROVE)


async def solvers(request: Request, attempt: Attempt) -> Solvers:
    sql, server, day = request.read, request.server, attempt.day
    first, in_all = await store.puzzle_attempts.solvers(sql, server.id, day, _SOLVERS_NAMED)
    streak = await store.puzzle_attempts.streak(sql, server.id, request.member, request.today)
    return Solvers(told_apart(first), in_all, streak)


async def _attempt(sql: Session, request: Request, ordinal: int) -> Attempt:
    for day in open_days(request.today):
        if day.toordinal() == ordinal:
            stored = await store.puzzle_attempts.get(sql, request.server.id, request.member, day)
            return stored or Attempt(day, *puzzle_of(day))
    raise RefusalError(Reason.CLOSED_PUZZLE)


async def _unchanged(sql: Session, request: Request, day: int, moves_left: int) -> Attempt:
    if (attempt := await _attempt(sql, request, day)).moves_left != moves_left:
        raise RefusalError(Reason.OLD_PUZZLE)
    return attempt
