"""What happens as a clock runs down: reminders, losses on time, claims and extra time."""

from dataclasses import replace

from bot import store
from bot.engine import Ending, Outcome
from bot.model import Game, News, Place, Update
from bot.model.clock import GRACE, ClockState
from bot.play import Reason, RefusalError, Request, Services, Transaction
from bot.play.games import lookup, reminders
from bot.play.games.lifecycle import announce, end_game

_MOST_CLOCKS_IN_HAND = 3


async def on_alarm(services: Services, place: Place, game_id: int) -> None:
    """Act on a game's clock alarm: remind the mover, declare their time up, or end the game.

    When time is up, the mover loses, unless the terms leave it to the opponent to claim the win. A
    game that nobody has played in for 30 days ends as abandoned. Nothing is done in an outage.
    """
    async with services.transaction(place) as tx:
        game = await store.games.get(tx.sql, game_id)
        is_due = game and 0 < game.clock.alarm_at <= tx.now - GRACE
        if not (game and is_due and services.is_serving(services.shard_of(place))):
            return
        clock, seconds = game.clock, game.terms.clock or 0
        if clock.state in (ClockState.RUN_OUT, ClockState.STOPPED, ClockState.OFF):
            await end_game(tx, game, Outcome(Ending.ABANDONED), None)
        elif (waiting := game.with_absence(tx.now)) != game:
            # The clock missed the mover's going away, as when the database failed just after it.
            await store.games.save(tx.sql, waiting)
        elif clock.state is ClockState.RUNNING and tx.now < clock.deadline:
            await reminders.remind(tx, game)
        elif game.can_be_given_time:
            await announce(tx, replace(game, clock=clock.run_out(seconds)), News.TIME_UP, None)
        else:
            await end_game(tx, game, Outcome(Ending.TIMEOUT, game.side_to_act.other), None)


async def give_more_time(request: Request, game_id: int, revision: int, board_id: int) -> Game:
    """Add to the opponent's time, whoever is to move: one increment, or else a move's time.

    Refuses if the pressed message, `board_id`, has been followed by another board, if the member's
    own time is up, or if the opponent would have over three full clocks. The game's revision stays,
    so that a move which the opponent is tapping in is not made stale.
    """
    async with request.transaction() as tx:
        game, side = await lookup.pressed_game(tx.sql, request, game_id)
        is_stale = game.revision != revision or not game.can_be_given_time
        if is_stale or await _has_newer_board(tx, game, board_id):
            raise RefusalError(Reason.OLD_BOARD, game=game)
        times = game.time_in_hand(await request.moment_for_clocks(tx.sql))
        usual, opponent = game.terms.clock or 0, game.player(side.other)
        if not times.of(side):
            raise RefusalError(Reason.OWN_TIME, opponent=opponent, game=game)
        theirs = times.of(side.other) + (game.terms.increment or usual)
        if theirs > _MOST_CLOCKS_IN_HAND * usual:
            raise RefusalError(Reason.TIME_ENOUGH, opponent=opponent, game=game)
        game = game.with_time_for(side.other, theirs, tx.now)
        return await announce(tx, game, News.MORE_TIME, side)


async def _has_newer_board(tx: Transaction, game: Game, board_id: int) -> bool:
    """Whether a later board than this one has gone out or is about to, as after a double press."""
    queued = await store.outbox.of_subject(tx.sql, game.id)
    # Discord's ids are in order of time.
    return board_id < (game.board_id or 0) or any(row.kind == Update.kind for row in queued)


async def claim(request: Request, game_id: int, revision: int) -> Game:
    async with request.transaction() as tx:
        game, side = await lookup.pressed_game(tx.sql, request, game_id)
        if game.revision != revision or not game.out_of_time:
            raise RefusalError(Reason.NOTHING_TO_CLAIM, game=game)
        if side is game.side_to_act:
            raise RefusalError(Reason.YOU_ARE_LATE, game=game)
        return await end_game(tx, game, Outcome(Ending.TIMEOUT, side), side)
