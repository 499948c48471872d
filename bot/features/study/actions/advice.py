"""Hints, best moves and routes, which are given only where fair play allows."""

from collections.abc import Sequence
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
from bot.model import Game
from bot.play import RefusalError, Request
from bot.play.games import lookup
from bot.play.games.fair_play import games_against_people, refuse_help
from bot.play.games.moves import game_to_tap
from bot.play.games.records import history_of
from bot.store.database import update

_SECONDS_A_HINT = 1.25


async def game_to_hint(request: Request, game_id: int | None) -> Game:
    game, _ = await lookup.my_game(request.read, request, game_id)
    if not game.terms.level:
        raise RefusalError(StudyReason.NO_HINTS_AGAINST_PEOPLE)
    game = await game_to_tap(request, game.id, game.revision)
    await refuse_help(request.read, request, game.position)
    return game


async def allow_engine(request: Request, board: Board) -> Game | None:
    """Refuse if the engine is off on a board. Return the member's game that it helps in, if any.

    Every position that the board has held counts, so moves and edits do not get round fair play.
    """
    game = await boards.running_game(request, board)
    if game and not game.terms.level:
        raise RefusalError(StudyReason.ENGINE_OFF, game=game)
    await refuse_help(request.read, request, *board.positions)
    return game if game and game.side_of(request.member) else None


async def hint(request: Request, position: Position, game: Game | None) -> Hint:
    """Find the best move in a position. If that helps in a game, note it for the game's review."""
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
    """Return a block's route, or None if the same block stands in a game against a person."""
    game, position = await allow_engine(request, board), board.position
    # Unlike a best move, a route hardly depends on the other blocks.
    piece = piece_of(position.block_on(square), position.side_on(square))
    for running in await games_against_people(request.read, request.member):
        if any(piece in pieces_of(running.position, side) for side in Side):
            return None
    if game and not game.helped:
        async with request.transaction() as tx:
            await update(tx.sql, "games", game.id, helped=1)
    return route_of(position, square)
