"""Opening, changing and erasing a member's analysis boards and lines."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from bot import store
from bot.engine import Move, Position, Side
from bot.features.study import queries
from bot.features.study.actions.errors import StudyReason
from bot.features.study.rules import ANALYSIS, MOST_STEPS, Board, Step
from bot.model import DAY, Game, Member, Place, Terms
from bot.play import Job, RefusalError, Request, Services, Transaction, activity
from bot.store.database import new_id


async def open_analysis(
    request: Request, position: Position, game: Game | None = None, move: Move | None = None
) -> Board:
    """Store and return a new analysis board for the member, with `move`, if given, played on it.

    `game` is the game that the position comes from.
    """
    board = Board(new_id(), ANALYSIS, (Step(str(position)),), game.id if game else None)
    return await _add(request, board.with_move(move) if move else board)


async def resume_analysis(request: Request) -> Board:
    """Store and return a copy of the member's last analysis board here that belongs to no game.

    If they have none, the new board has a random start. It is a copy so that an older message's
    buttons still act on the position that it shows.
    """
    if last := await queries.latest_board(request.read, request.server.id, request.member):
        return await _add(request, replace(last, id=new_id()))
    return await open_analysis(request, Terms().starting_position(Side.GOLD, request.services.rng))


async def add_line(
    request: Request, kind: str, start: Position, moves: Iterable[Move], way_back: tuple[str, str]
) -> Board:
    unplayed = Board(new_id(), kind, (Step(str(start)),), way_back=way_back)
    return await _add(request, reduce(Board.with_move, moves, unplayed))


async def load(request: Request, board_id: int) -> Board:
    """Load one of the member's study boards, or refuse if it has been erased.

    Its time of last use is updated, at most once a day, so that it is not erased as unused.
    """
    if not (found := await queries.board(request.read, request.member, board_id)):
        raise RefusalError(StudyReason.BOARD_ERASED)
    board, used_at = found
    return await save(request, board) if used_at < request.now - DAY else board


async def load_analysis(request: Request, board_id: int, step_count: int) -> Board:
    """Load the member's analysis board with only its first `step_count` steps.

    Its buttons carry that count, so pressing one twice does no more than pressing it once.
    """
    board = await load(request, board_id)
    if board.kind != ANALYSIS:
        raise RefusalError(StudyReason.BOARD_ERASED)
    return board.up_to(step_count)


async def save(request: Request, board: Board) -> Board:
    if len(board.steps) > MOST_STEPS:
        raise RefusalError(StudyReason.BOARD_FULL, most=MOST_STEPS)
    async with request.transaction() as tx:
        await queries.save_steps(tx.sql, board, tx.now)
    return board


async def running_game(request: Request, board: Board) -> Game | None:
    """Return the game in which a board was opened, if that is still running."""
    game = await store.games.get(request.read, board.game_id) if board.game_id else None
    return game if game and not game.outcome else None


async def erase_member(tx: Transaction, server_id: int, member: Member) -> None:
    await queries.erase_boards_of(tx.sql, server_id, member)


async def _add(request: Request, board: Board) -> Board:
    async with request.transaction() as tx:
        await activity.remember_member(tx)
        await queries.add_board(tx.sql, request.server.id, request.member, board, tx.now)
    return board


async def _erase_unused(services: Services, place: Place, _board_id: int) -> None:
    async with services.transaction(place) as tx:
        await queries.erase_unused_boards(tx.sql, place.server_id, tx.now)


ERASURE = Job("board_erasure", queries.UNUSED_BOARDS, _erase_unused, at_once=1)
