"""Hints, best moves and routes, which are given only where fair play allows."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from bot.ai import hints
from bot.ai.hints import Hint
from bot.ai.routes import route_of
from bot.ai.tables import piece_of, pieces_of
from bot.engine import Move, Position, Side, Square
from bot.features.study import queries
from bot.features.study.actions import boards
from bot.features.study.actions.errors import StudyReason
from bot.features.study.rules import Board
from bot.model import Game, Member
from bot.play import Reason, RefusalError, Request
from bot.play.games import lookup
from bot.play.games.fair_play import Guards, refuse_help
from bot.play.games.moves import game_to_tap
from bot.play.games.records import history_of
from bot.play.services import Guarded
from bot.store.database import Session, update

_SECONDS_A_HINT = 1.25


async def game_to_hint(request: Request, game_id: int | None) -> Game:
    game, _ = await lookup.my_game(request.read, request, game_id)
    if not game.terms.level:
        raise RefusalError(StudyReason.NO_HINTS_AGAINST_PEOPLE)
    game = await game_to_tap(request, game.id, game.revision)
    await refuse_help(request.read, request, game.position)
    return game


async def check_fair_play(request: Request, board: Board) -> Guards:
    """Refuse the computer's advice on a board if it could help in a puzzle or against a person.

    Every position since the board was last empty is checked, so moves and edits cannot hide its
    source. Returns the member's running games and protected positions, for further checks.
    """
    game = await boards.running_game(request, board)
    if game and not game.terms.level:
        raise RefusalError(StudyReason.ENGINE_OFF, game=game)
    guards = await Guards.load(request.read, request)
    guards.refuse_near(*board.positions_since_empty)
    return guards


def game_helped_by(board: Board, guards: Guards) -> Game | None:
    """Return the member's running game that advice on this board would help with, if any.

    That is the game that the board was opened from, or one whose present position it has held.
    """
    held = {step.position for step in board.steps}
    helped = (
        game for game in guards.games if game.id == board.game_id or str(game.position) in held
    )
    return next(helped, None)


async def hint(request: Request, position: Position, game: Game | None) -> Hint:
    """Find the best move in a position, with the reasons for it.

    If `game` is given, mark it as played with help, and store the hint for its review.
    """
    history: Sequence[Position] = ()
    if game and game.position == position:
        history = await history_of(request.read, game)
    found = await request.services.workers.think(
        partial(hints.hint, position, history), _SECONDS_A_HINT
    )
    if game:
        async with request.transaction() as tx:
            await update(tx.sql, "games", game.id, helped=1)
            await queries.add_hint(tx.sql, game, position, found.move)
    return found


async def route(request: Request, board: Board, square: Square) -> list[Move] | None:
    """Return the shortest way to score for the block on a square, if fair play allows advice.

    It returns None if an identical block stands in one of the member's games against a person, and
    refuses as `check_fair_play` does. A game against the computer that the route helps with is
    marked as played with help.
    """
    guards, position = await check_fair_play(request, board), board.position
    # Unlike a best move, a route hardly depends on the other blocks.
    piece = piece_of(position.block_on(square), position.side_on(square))
    against_people = (game.position for game in guards.games if not game.terms.level)
    if any(piece in pieces_of(each, side) for each in against_people for side in Side):
        return None
    game = game_helped_by(board, guards)
    if game and not game.helped:
        async with request.transaction() as tx:
            await update(tx.sql, "games", game.id, helped=1)
    return route_of(position, square)


async def tried_positions(sql: Session, member: Member, _today: date) -> Guarded:
    """Return the positions on the member's recent analysis boards of running games between people.

    The computer refuses to help the member in them.
    """
    tried = await queries.boards_of_running_games(sql, member)
    positions = [step.position for board in tried for step in board.steps]
    return Guarded(Reason.NEAR_A_GAME, positions, fewest_shared=2)
