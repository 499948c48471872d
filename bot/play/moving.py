"""Taking a turn."""

from dataclasses import replace

from bot.engine import Move
from bot.engine.board import Side
from bot.engine.outcome import outcome_of
from bot.play.ending import end
from bot.play.finding import my_game
from bot.play.refusals import Reason, RefusalError
from bot.play.request import Request
from bot.store import games, moves, posts
from bot.store.database import Session
from bot.store.games import Game
from bot.store.moves import Past, Turn
from bot.store.posts import News, Post


async def typed_move(request: Request, text: str) -> Game:
    """Raises a MoveError if the text is not exactly one legal move."""
    async with request.transaction() as sql:
        game, side = await my_game(sql, request)
        past = await moves.past(sql, game)
        if await _is_echo(sql, request, game, side, past):
            raise RefusalError(Reason.ALREADY_PLAYED, game=game)
        if side is not game.position.turn:
            raise RefusalError(Reason.NOT_YOUR_TURN, player=game.mover, game=game)
        return await _play(sql, request, game, past, game.position.parse_move(text))


async def _is_echo(sql: Session, request: Request, game: Game, side: Side, past: Past) -> bool:
    """Whether this is a move that was already played, arriving a second time."""
    if await moves.made_by_request(sql, game, request.id):
        return True
    if not (side is past.last_side is game.position.turn):
        return False
    # With the opponent Deblockle'd, being out of turn cannot stop a double send. But it was sent
    # before the new board was out, and Discord's ids are in order of time.
    owed = await posts.owed(sql, game.id)
    return any(post.news is News.MOVE for post in owed) or request.id < (game.board_id or 0)


async def _play(sql: Session, request: Request, game: Game, past: Past, move: Move) -> Game:
    turn = Turn(game.position, move)
    game = replace(
        game,
        position=game.position.play(move),
        move_count=game.move_count + 1,
        revision=game.revision + 1,
    )
    quiet_moves = 0 if move.scores else past.quiet_moves + 1
    await moves.add(sql, game, turn, quiet_moves, request.id)
    times_stood = await moves.times_stood(sql, game)
    if outcome := outcome_of(game.position, times_stood=times_stood, quiet_moves=quiet_moves):
        game = await end(sql, game, outcome, request.now)
    await games.save(sql, game)
    await posts.owe(sql, Post.of(game, News.MOVE, turn.previous.turn, turn), request.now)
    return game


async def show_again(request: Request, game_id: int) -> None:
    """Post a running game's board anew, unless one is on its way already."""
    async with request.transaction() as sql:
        game = await games.get(sql, request.server_id, game_id)
        if game and not await posts.owed(sql, game.id):
            turn = await moves.last_turn(sql, game)
            post = Post.of(game, News.AGAIN, game.side_of(request.member), turn)
            await posts.owe(sql, post, request.now)
