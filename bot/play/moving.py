"""Taking a turn. Typed, tapped or the computer's, every move goes through `_play`."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine import AmbiguousMoveError, Move
from bot.engine.board import Side, Square
from bot.engine.outcome import History
from bot.play.announcing import announce
from bot.play.clock import next_turn
from bot.play.ending import finish
from bot.play.finding import my_game, my_turn, unchanged
from bot.play.limits import check_length
from bot.play.refusals import Reason, RefusalError
from bot.play.request import Request
from bot.store import moves, posts
from bot.store.database import Database, Session
from bot.store.games import Game
from bot.store.moves import Past, Turn
from bot.store.posts import News


class UndecidedError(Exception):
    """The text fits several moves of this game, and the player has to choose."""

    def __init__(self, game: Game, fitting: tuple[Move, ...]) -> None:
        self.game = game
        self.fitting = fitting


async def typed_move(request: Request, text: str) -> Game:
    """Raises a MoveError if the text fits no legal move."""
    check_length(text)
    async with request.transaction() as sql:
        game, side = await my_game(sql, request)
        past = await moves.past(sql, game)
        if game.placing:
            raise RefusalError(Reason.STILL_PLACING, game=game)
        if await _is_echo(sql, request, game, side, past):
            raise RefusalError(Reason.ALREADY_PLAYED, game=game)
        if side is not game.position.turn:
            raise RefusalError(Reason.NOT_YOUR_TURN, player=game.mover, game=game)
        try:
            move = game.position.parse_move(text)
        except AmbiguousMoveError as error:
            raise UndecidedError(game, error.moves) from error
        return await _play(sql, game, past, move, request.now, request.id)


async def tapped_move(
    request: Request, game_id: int, revision: int, origin: Square, tipped: Square, end: Square
) -> Game:
    async with request.transaction() as sql:
        game = await my_turn(sql, request, game_id, revision)
        move = tapped(legal_moves(game), origin, tipped, end)
        return await _play(sql, game, await moves.past(sql, game), move, request.now, request.id)


async def computer_move(db: Database, thought_about: Game, move: Move, now: int) -> Game | None:
    """None if a take-back, a resignation or another process got there first."""
    async with db.transaction(thought_about.server_id) as sql:
        game = await unchanged(sql, thought_about)
        return game and await _play(sql, game, await moves.past(sql, game), move, now, None)


def legal_moves(game: Game) -> tuple[Move, ...]:
    if game.placing:
        raise RefusalError(Reason.STILL_PLACING, game=game)
    return game.position.legal_moves()


def moves_after_tip(legal: Sequence[Move], origin: Square, tipped: Square) -> list[Move]:
    if found := [move for move in legal if (move.origin, move.tipped) == (origin, tipped)]:
        return found
    raise RefusalError(Reason.UNKNOWN_CONTROL)


def tapped(legal: Sequence[Move], origin: Square, tipped: Square, end: Square) -> Move:
    [move] = moves_after_tip([move for move in legal if move.end == end], origin, tipped)
    return move


async def _is_echo(sql: Session, request: Request, game: Game, side: Side, past: Past) -> bool:
    """Whether this is a move that was already played, arriving a second time."""
    if await moves.made_by_request(sql, game, request.id):
        return True
    turn_came_back = side is past.last_side or (game.terms.level and past.sides_moved == len(Side))
    if not (turn_came_back and side is game.position.turn):
        return False
    # If the opponent is Deblockle'd or answers at once, being out of turn cannot stop a double
    # send. But it was sent before the new board was out, and Discord's ids are in order of time.
    owed = await posts.owed(sql, game.id)
    return any(post.news is News.MOVE for post in owed) or request.id < (game.board_id or 0)


async def _play(
    sql: Session, game: Game, past: Past, move: Move, now: int, request_id: int | None
) -> Game:
    side, turn = game.position.turn, Turn(game.position, move)
    game = replace(game, position=game.position.play(move), move_count=game.move_count + 1)
    history = History(await moves.since_score(sql, game, past.quiet_moves))
    outcome = history.add(move, game.position)
    await moves.add(sql, game, turn, history.quiet_moves, request_id)
    if outcome:
        return await finish(sql, game, outcome, side, now, turn)
    return await announce(sql, next_turn(game, now), News.MOVE, side, now, turn)
