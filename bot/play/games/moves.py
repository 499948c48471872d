"""Playing a move, whether it is typed, tapped or the computer's."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot import store
from bot.engine import AmbiguousMoveError, Move, MoveError, Position, Side, Square
from bot.engine.errors import SlipError
from bot.engine.outcome import History
from bot.engine.reader import read_move
from bot.model import Game, News, Turn
from bot.play import Reason, RefusalError, Request, Transaction
from bot.play.games import lookup
from bot.play.games.lifecycle import announce, end_game
from bot.store.moves import Past


class Tap(NamedTuple):
    """A move as a button names it: the squares that the block leaves, tips onto and ends on."""

    origin: Square
    tipped: Square
    end: Square

    def move_in(self, position: Position) -> Move:
        [move] = after_tip([m for m in position.legal_moves() if m.end == self.end], *self[:2])
        return move


class Unclear(NamedTuple):
    """A typed move that is ambiguous or seems mistyped, so the player is asked what they meant."""

    game: Game
    doubt: AmbiguousMoveError | SlipError


class SeveralGames(NamedTuple):
    """The games in one channel, any of which a typed move may be for."""

    games: list[Game]


class Played(NamedTuple):
    game: Game
    next_game_waits: bool
    """Whether the member is to move in another game too."""


def read(request: Request, position: Position, text: str) -> Move:
    """The move that a member's text means. Raises a MoveError unless there is exactly one."""
    return read_move(position, text, french_speaker=request.member.speaks_french)


def fitting(request: Request, position: Position, text: str) -> tuple[Move, ...]:
    """The legal moves that a member's text may mean: one, several if it is unclear, or none."""
    try:
        return (read(request, position, text),)
    except (AmbiguousMoveError, SlipError) as doubt:
        return doubt.moves
    except MoveError:
        return ()


async def play_typed(request: Request, text: str) -> Game | Unclear | SeveralGames:
    """Play a move that the member typed, and return the game after it.

    Nothing is played if the move is unclear or could be for several games: the result then holds
    what to ask the member. Raises a MoveError if the text fits no legal move.
    """
    async with request.transaction() as tx:
        mine = await store.games.running(tx.sql, request.server.id, request.member)
        here = [
            game for game in lookup.games_here(request, mine) if game.awaits_move_of(request.member)
        ]
        if len(here) > 1:
            return SeveralGames(here)
        game, side = await lookup.my_game_among(tx.sql, request, here or mine)
        _refuse_while_placing(game)
        past = await store.moves.past(tx.sql, game)
        if _is_double_send(request, game, side, past):
            raise RefusalError(Reason.ALREADY_PLAYED, game=game)
        lookup.check_turn(request, game, game.revision)
        try:
            move = read(request, game.position, text)
        except (AmbiguousMoveError, SlipError) as doubt:
            return Unclear(game, doubt)
        return (await _play_for(tx, request, game, move, mine, past)).game


async def play_tapped(request: Request, game_id: int, revision: int, tap: Tap) -> Played:
    async with request.transaction() as tx:
        mine = await store.games.running(tx.sql, request.server.id, request.member)
        game = next((each for each in mine if each.id == game_id), None)
        if not (game and request.place.can_post_to(game.place)):
            # The full look-up knows which refusal to give.
            game, _ = await lookup.pressed_game(tx.sql, request, game_id)
        lookup.check_turn(request, game, revision)
        _refuse_while_placing(game)
        return await _play_for(tx, request, game, tap.move_in(game.position), mine)


async def _play_for(
    tx: Transaction,
    request: Request,
    game: Game,
    move: Move,
    mine: list[Game],
    past: Past | None = None,
) -> Played:
    """Play a member's move, or refuse it if their time in a live game has run out.

    `mine` are all their running games, to tell whether they are to move in another too.
    """
    others = [each for each in mine if each.id != game.id and request.place.can_post_to(each.place)]
    waits = any(other.mover == request.member for other in others)
    is_timed = game.terms.live or game.terms.increment
    moment = await request.moment_for_clocks(tx.sql) if is_timed else None
    if game.is_lost_by(moment):
        # Only the scheduler calls time, since it first makes sure that there was no outage.
        raise RefusalError(Reason.TOO_LATE, game=game)
    game = await play(tx, game, move, past, moment, next_game_waits=waits and not game.terms.live)
    return Played(game, waits)


async def play(
    tx: Transaction,
    before: Game,
    move: Move,
    past: Past | None = None,
    moment: int | None = None,
    *,
    next_game_waits: bool = False,
) -> Game:
    """Store a legal move, end the game if the move does, and enqueue the new board.

    `moment` is when the move was made, for the clock. `past` saves reading the earlier moves
    again. `next_game_waits` says that the player is to move in another game too.
    """
    history = History((past or await store.moves.past(tx.sql, before)).since_score)
    side, turn = before.position.turn, Turn(before.position, move)
    after = before.position.play(move)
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
    """The running game with this id, for the member to choose a move in with buttons.

    Refuses if the game has changed since `revision`, if it is not their turn, or if blocks are
    still being placed.
    """
    _refuse_while_placing(game := await lookup.my_turn(request.read, request, game_id, revision))
    return game


async def games_to_type_in(request: Request) -> list[Game]:
    """The member's running games that a move typed here may be for."""
    mine = await store.games.running(request.read, request.server.id, request.member)
    return lookup.games_here(request, mine)


def after_tip(legal: Sequence[Move], origin: Square, tipped: Square) -> list[Move]:
    """The moves in which the block on `origin` tips onto `tipped`. Refuses if there are none."""
    if found := [move for move in legal if (move.origin, move.tipped) == (origin, tipped)]:
        return found
    raise RefusalError(Reason.UNKNOWN_CONTROL)


def _refuse_while_placing(game: Game) -> None:
    if game.placing:
        raise RefusalError(Reason.STILL_PLACING, game=game)


def _is_double_send(request: Request, game: Game, side: Side, past: Past) -> bool:
    if request.id in past.request_ids:
        return True
    turn_came_back = side in (past.sides if game.terms.level else past.sides[-1:])
    # If the opponent is Deblockle'd or answers at once, being out of turn cannot stop a double
    # send. But it was sent before the new board was out, and Discord's ids are in order of time.
    sent_unseen = game.lacks_board or request.id < (game.board_id or 0)
    return turn_came_back and side is game.position.turn and sent_unseen
