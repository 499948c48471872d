"""Working through the day's puzzle."""

from bot.ai.teaching.puzzles import Puzzle, puzzle_of
from bot.play.refusals import Reason, RefusalError
from bot.play.request import Request
from bot.store import attempts
from bot.store.attempts import Attempt
from bot.store.database import Session


async def todays_attempt(sql: Session, request: Request) -> Attempt:
    stored = await attempts.get(sql, request.server_id, request.member, request.today)
    return stored or Attempt(request.today, *puzzle_of(request.today))


async def pressed_attempt(sql: Session, request: Request, day: int, moves_left: int) -> Attempt:
    attempt = await todays_attempt(sql, request)
    if (attempt.day.toordinal(), attempt.moves_left) != (day, moves_left):
        raise RefusalError(Reason.OLD_PUZZLE)
    return attempt


async def advance(request: Request, attempt: Attempt, left: Puzzle) -> Attempt:
    async with request.transaction() as sql:
        await pressed_attempt(sql, request, attempt.day.toordinal(), attempt.moves_left)
        attempt = Attempt(attempt.day, *left)
        await attempts.save(sql, request.server_id, request.member, attempt, request.now)
    return attempt
