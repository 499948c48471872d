"""Taking a turn. Typed, tapped or the computer's, every move goes through `play`."""

from collections.abc import Sequence
from dataclasses import replace

from bot import store
from bot.engine import AmbiguousMoveError, Move, MoveError, Position
from bot.engine.board import Side, Square
from bot.engine.errors import SlipError
from bot.engine.outcome import History
from bot.engine.reader import read_move
from bot.model.game import Game, Turn
from bot.model.update import News
from bot.play.errors import Reason, RefusalError
from bot.play.games import lookup
from bot.play.games.clocks import lose_on_time
from bot.play.games.lifecycle import announce, end_game
from bot.play.request import Request
from bot.play.services import Transaction
from bot.store.moves import Past


class UndecidedError(Exception):
    """The text may mean a move of this game, but the player has to be asked."""

    def __init__(self, game: Game, doubt: AmbiguousMoveError | SlipError) -> None:
        self.game = game
        self.doubt = doubt


def read(request: Request, position: Position, text: str) -> Move:
    return read_move(position, text, french_speaker=request.member.speaks_french)


def fitting(request: Request, position: Position, text: str) -> tuple[Move, ...]:
    """The moves that the text may mean."""
    try:
        return (read(request, position, text),)
    except (AmbiguousMoveError, SlipError) as doubt:
        return doubt.moves
    except MoveError:
        return ()


async def play_typed(request: Request, text: str) -> Game:
    """Raises a MoveError if the text fits no legal move."""
    async with request.transaction() as tx:
        mine = await store.games.running(tx.sql, request.server.id, request.member)
        game, side = await lookup.my_game_among(tx.sql, request, mine)
        refuse_while_placing(game)
        past = await store.moves.past(tx.sql, game)
        if _is_double_send(request, game, side, past):
            raise RefusalError(Reason.ALREADY_PLAYED, game=game)
        if side is not game.position.turn:
            raise RefusalError(Reason.NOT_YOUR_TURN, player=game.mover, game=game)
        try:
            move = read(request, game.position, text)
        except (AmbiguousMoveError, SlipError) as doubt:
            raise UndecidedError(game, doubt) from doubt
        return await _play_for(tx, request, game, move, mine, past)


async def play_tapped(
    request: Request, game_id: int, revision: int, origin: Square, tipped: Square, end: Square
) -> Game:
    async with request.transaction() as tx:
        game = await lookup.my_turn(tx.sql, request, game_id, revision)
        refuse_while_placing(game)
        move = tapped(game.position.legal_moves(), origin, tipped, end)
        mine = await store.games.running(tx.sql, request.server.id, request.member)
        return await _play_for(tx, request, game, move, mine)


async def _play_for(
    tx: Transaction,
    request: Request,
    game: Game,
    move: Move,
    mine: list[Game],
    past: Past | None = None,
) -> Game:
    moment = await request.moment_for_clocks(tx.sql) if game.terms.live else None
    if game.is_lost_by(moment):
        return await lose_on_time(tx, game)
    others = [
        other for other in mine if other.id != game.id and request.place.can_post_to(other.place)
    ]
    waits = any(other.mover == request.member for other in others)
    return await play(tx, game, move, past, moment, next_game_waits=waits and not game.terms.live)


async def play(
    tx: Transaction,
    before: Game,
    move: Move,
    past: Past | None = None,
    moment: int | None = None,
    *,
    next_game_waits: bool = False,
) -> Game:
    history = History((past or await store.moves.past(tx.sql, before)).since_score)
    side, turn, after = (
        before.position.turn,
        Turn(before.position, move),
        before.position.play(move),
    )
    outcome, request_id = history.add(move, after), tx.origin.id if tx.origin else None
    await store.moves.add(tx.sql, before, move, after, history.quiet_moves, request_id)
    game = replace(
        before,
        position=after,
        move_count=before.move_count + 1,
        time_left=before.time_after_move(moment),
    )
    if outcome:
        return await end_game(tx, game, outcome, side, turn)
    return await announce(
        tx, game.next_revision(), News.MOVE, side, turn, next_game_waits=next_game_waits
    )


async def game_to_tap(request: Request, game_id: int, revision: int) -> Game:
    refuse_while_placing(game := await lookup.my_turn(request.read, request, game_id, revision))
    return game


async def game_awaiting_move(request: Request) -> Game | None:
    """The game in which a move typed here would be played."""
    mine = await store.games.running(request.read, request.server.id, request.member)
    game = lookup.game_here(request, mine)
    return game if game and game.mover == request.member and not game.placing else None


def awaiting_move_here(request: Request, games: Sequence[Game]) -> list[Game]:
    """A league without threads can give a member several in one channel."""
    here = [game for game in games if game.place.is_at(request.place) and not game.placing]
    return [game for game in here if game.mover == request.member]


def refuse_while_placing(game: Game) -> None:
    if game.placing:
        raise RefusalError(Reason.STILL_PLACING, game=game)


def after_tip(legal: Sequence[Move], origin: Square, tipped: Square) -> list[Move]:
    if found := [move for move in legal if (move.origin, move.tipped) == (origin, tipped)]:
        return found
    raise RefusalError(Reason.UNKNOWN_CONTROL)


def tapped(legal: Sequence[Move], origin: Square, tipped: Square, end: Square) -> Move:
    [move] = after_tip([move for move in legal if move.end == end], origin, tipped)
    return move


def _is_double_send(request: Request, game: Game, side: Side, past: Past) -> bool:
    if request.id in past.request_ids:
        return True
    turn_came_back = side in (past.sides if game.terms.level else past.sides[-1:])
    # If the opponent is Deblockle'd or answers at once, being out of turn cannot stop a double
    # send. But it was sent before the new board was out, and Discord's ids are in order of time.
    sent_unseen = game.lacks_board or request.id < (game.board_id or 0)
    return turn_came_back and side is game.position.turn and sent_unseen
