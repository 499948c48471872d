"""Working through the day's puzzle."""

from functools import partial
from typing import NamedTuple

from bot import store
from bot.ai.teaching import puzzles
from bot.ai.teaching.puzzles import Puzzle, puzzle_of
from bot.engine import Move
from bot.model.member import Member
from bot.model.puzzle import Attempt
from bot.play.errors import Reason, RefusalError
from bot.play.request import Request
from bot.store.database import Session

_SOLVERS_NAMED = 10
_SECONDS_TO_PROVE = 10


class Solvers(NamedTuple):
    first: list[Member]
    in_all: int
    my_streak: int


async def todays_attempt(request: Request) -> Attempt:
    return await _attempt(request.read, request)


async def pressed_attempt(request: Request, day: int, moves_left: int) -> Attempt:
    return _unless_old(await todays_attempt(request), day, moves_left)


async def try_move(
    request: Request, attempt: Attempt, move: Move
) -> tuple[Attempt, Move | None] | None:
    """The attempt after the toughest reply, and that reply. None if the move does not win."""
    job = partial(puzzles.answer, Puzzle(attempt.position, attempt.moves_left), move)
    if not (found := await request.services.workers.for_extras.run(job, _SECONDS_TO_PROVE)):
        return None
    async with request.transaction() as tx:
        _unless_old(await _attempt(tx.sql, request), attempt.day.toordinal(), attempt.moves_left)
        attempt = Attempt(attempt.day, *found.left)
        await store.puzzle_attempts.save(tx.sql, request.server.id, request.member, attempt, tx.now)
    return attempt, found.reply


async def clue(request: Request, attempt: Attempt) -> Move:
    job = partial(puzzles.clue, Puzzle(attempt.position, attempt.moves_left))
    return await request.services.workers.for_extras.run(job, _SECONDS_TO_PROVE)


async def solvers(request: Request, attempt: Attempt) -> Solvers:
    sql, server, day = request.read, request.server, attempt.day
    first, in_all = await store.puzzle_attempts.solvers(sql, server.id, day, _SOLVERS_NAMED)
    streak = await store.puzzle_attempts.streak(sql, server.id, request.member, day)
    return Solvers(first, in_all, streak)


async def _attempt(sql: Session, request: Request) -> Attempt:
    stored = await store.puzzle_attempts.get(sql, request.server.id, request.member, request.today)
    return stored or Attempt(request.today, *puzzle_of(request.today))


def _unless_old(attempt: Attempt, day: int, moves_left: int) -> Attempt:
    if (attempt.day.toordinal(), attempt.moves_left) != (day, moves_left):
        raise RefusalError(Reason.OLD_PUZZLE)
    return attempt
