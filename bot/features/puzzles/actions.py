"""Loading a member's puzzle attempt, and saving their moves and clues in it."""

from datetime import date, timedelta
from enum import StrEnum, auto
from functools import partial

from bot.engine import Move
from bot.features.puzzles import queries, rules
from bot.features.puzzles.rules import Attempt, Defence, Puzzle, level_after, open_days, puzzle_of
from bot.model import Member
from bot.play import RefusalError, Request, activity
from bot.play.services import Guarded, Transaction
from bot.store.database import Session

# The puzzles repeat every year, so practising older ones would give away those to come.
_DAYS_TO_PRACTISE_FROM = 182
_SECONDS_TO_PROVE = 10


class PuzzleReason(StrEnum):
    OPEN_PUZZLE = auto()
    OLD_PUZZLE = auto()
    CLOSED_PUZZLE = auto()
    NO_PUZZLE_LEFT = auto()


async def load(sql: Session, request: Request, day: int, moves_left: int | None = None) -> Attempt:
    """Return the member's attempt at a day's puzzle, or a new, unsaved one. `day` is an ordinal.

    It refuses a future puzzle, and one from before yesterday unless it is being practised. A button
    passes the `moves_left` that it was made for, and is refused if that has changed.
    """
    if not 0 < day <= request.today.toordinal():
        raise RefusalError(PuzzleReason.CLOSED_PUZZLE)
    when = date.fromordinal(day)
    stored = await queries.get(sql, request.server.id, request.member, when)
    attempt = stored or Attempt(when, *puzzle_of(when))
    if not (attempt.practice or when in open_days(request.today)):
        raise RefusalError(PuzzleReason.CLOSED_PUZZLE)
    if moves_left not in (None, attempt.moves_left):
        raise RefusalError(PuzzleReason.OLD_PUZZLE)
    if attempt.practice or attempt.is_solved:
        return attempt
    # A solution that was shown in one server must earn no streak in another.
    everywhere = await queries.attempts_anywhere(sql, request.member, [when])
    is_given_up = any(each.practice for each in everywhere)
    return attempt._replace(practice=True, missed=True) if is_given_up else attempt


async def other_unsolved(request: Request, shown: Attempt) -> date | None:
    """Return today or yesterday if the member has not solved its puzzle and it is not `shown`."""
    for day in open_days(request.today):
        if day != shown.day and not (await load(request.read, request, day.toordinal())).is_solved:
            return day
    return None


async def start_practice(request: Request) -> Attempt:
    """Save and return a practice attempt at the past puzzle nearest to the member's puzzle level.

    Puzzles that they have tried in this server or solved in any are left out, and it refuses if
    none is left.
    """
    who = request.server.id, request.member
    days = [request.today - timedelta(days=ago) for ago in range(2, _DAYS_TO_PRACTISE_FROM + 2)]
    async with request.transaction() as tx:
        tried = await queries.days_tried(tx.sql, *who, days[-1])
        solved = await queries.puzzles_solved(tx.sql, request.member)
        if not (
            fresh := [day for day in days if day not in tried and puzzle_of(day) not in solved]
        ):
            raise RefusalError(PuzzleReason.NO_PUZZLE_LEFT)
        mine = await queries.level(tx.sql, *who)
        day = min(fresh, key=lambda day: abs(day.isoweekday() - mine))
        return await _save(tx, request, Attempt(day, *puzzle_of(day), practice=True))


async def try_move(
    request: Request, seen: Attempt, move: Move
) -> tuple[Attempt, Defence | list[Move]]:
    """Judge a move in a puzzle, and save the member's progress or miss and their puzzle level.

    Returns the updated attempt, with the opponent's defence if the move is right, or else the moves
    that show why it fails. `seen` is the attempt as the member's screen showed it.
    """
    job = partial(rules.judge, Puzzle(seen.position, seen.moves_left), move)
    answer = await request.services.workers.for_extras.run(job, _SECONDS_TO_PROVE)
    return await _record(request, seen, answer if isinstance(answer, Defence) else None), answer


async def give_up(request: Request, attempt: Attempt) -> list[Move]:
    """Return the moves that solve the puzzle, and save the attempt as failed.

    It then counts for no streak, and the member's puzzle level may fall.
    """
    job = partial(rules.solution, Puzzle(attempt.position, attempt.moves_left))
    line = await request.services.workers.for_extras.run(job, _SECONDS_TO_PROVE)
    await _record(request, attempt, None, is_given_up=True)
    return line


async def clue(request: Request, attempt: Attempt) -> tuple[Attempt, Move]:
    """Return the updated attempt and a winning move to give as a clue.

    The attempt is saved as missed, as after a wrong move, so the member's puzzle level may fall.
    """
    job = partial(rules.clue, Puzzle(attempt.position, attempt.moves_left))
    move = await request.services.workers.for_extras.run(job, _SECONDS_TO_PROVE)
    return await _record(request, attempt, None), move


async def _record(
    request: Request, seen: Attempt, defence: Defence | None, *, is_given_up: bool = False
) -> Attempt:
    """Save a right move with the defence to it, or a miss if `defence` is None.

    Returns the updated attempt. The member's puzzle level is updated at the first miss, or on
    solving the puzzle without one. `is_given_up` also makes the attempt count for no streak.
    """
    async with request.transaction() as tx:
        old = await load(tx.sql, request, seen.day.toordinal(), seen.moves_left)
        if defence:
            new = old._replace(position=defence.remaining.position, moves_left=old.moves_left - 1)
        else:
            new = old._replace(missed=True, practice=old.practice or is_given_up)
        await _save(tx, request, new)
        # The level changes once per puzzle: at the first miss, or on solving it without one.
        if not old.missed and (new.missed or new.is_solved):
            who = request.server.id, request.member
            after = level_after(await queries.level(tx.sql, *who), new)
            await queries.set_level(tx.sql, *who, after)
    return new


async def _save(tx: Transaction, request: Request, attempt: Attempt) -> Attempt:
    await activity.remember_member(tx)
    await queries.save(tx.sql, request.server.id, request.member, attempt, tx.now)
    return attempt


async def open_positions(sql: Session, member: Member, today: date) -> Guarded:
    """Return the positions in which the computer's help would give a daily puzzle away.

    They come from today's and yesterday's puzzles, unless the member has solved or given them up.
    """
    attempts = await queries.attempts_anywhere(sql, member, open_days(today))
    done = {each.day for each in attempts if each.is_solved or each.practice}
    starts = [puzzle_of(day).position for day in open_days(today) if day not in done]
    reached = [each.position for each in attempts if each.day not in done]
    positions = [each for position in {*starts, *reached} for each in rules.giveaways(position)]
    return Guarded(PuzzleReason.OPEN_PUZZLE, positions, fewest_shared=2)


async def erase_member(tx: Transaction, server_id: int, member: Member) -> None:
    await queries.erase_member(tx.sql, server_id, member)
