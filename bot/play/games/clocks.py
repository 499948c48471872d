"""A clock that runs down: in a live game, the loss.

In a slow one a reminder, then the right to claim, then closing a deserted game.
"""

from dataclasses import replace

from bot import store
from bot.engine.outcome import Ending, Outcome
from bot.model.clock import Alarm
from bot.model.game import Game
from bot.model.post import News
from bot.play.errors import Reason, RefusalError
from bot.play.games import lookup
from bot.play.games.lifecycle import announce, end_game
from bot.play.request import Request
from bot.play.services import Services, Transaction


async def ring(services: Services, server_id: int, game_id: int) -> None:
    async with services.transaction(server_id) as tx:
        game = await store.games.get(tx.sql, game_id)
        if not (game and game.clock and game.clock.alarm_at <= tx.now):
            return
        assert game.terms.clock
        if game.clock.alarm is Alarm.CLOSE:
            await end_game(tx, game, Outcome(Ending.ABANDONED), None)
        elif game.clock.alarm is Alarm.LOSE:
            await lose_on_time(tx, game)
        elif tx.now < game.clock.deadline:
            reminded = game.clock.reminded(game.terms.clock, tx.now)
            await announce(tx, replace(game, clock=reminded), News.REMINDER, None)
        elif not game.can_be_given_time:
            await lose_on_time(tx, game)
        else:
            run_out = game.clock.run_out(game.terms.clock)
            await announce(tx, replace(game, clock=run_out), News.TIME_UP, None)


async def lose_on_time(tx: Transaction, game: Game) -> Game:
    return await end_game(tx, game, Outcome(Ending.TIMEOUT, game.side_to_act.other), None)


async def give_more_time(request: Request, game_id: int, revision: int) -> Game:
    """The opponent's clock starts again."""
    async with request.transaction() as tx:
        game, side = await lookup.pressed_game(tx.sql, request, game_id)
        if game.revision != revision or not game.can_be_given_time:
            raise RefusalError(Reason.OLD_BOARD, game=game)
        if side is game.side_to_act:
            raise RefusalError(Reason.OWN_TIME, opponent=game.player(side.other), game=game)
        return await announce(tx, game.next_turn(), News.MORE_TIME, side)


async def claim(request: Request, game_id: int, revision: int) -> Game:
    async with request.transaction() as tx:
        game, side = await lookup.pressed_game(tx.sql, request, game_id)
        if game.revision != revision or not game.out_of_time:
            raise RefusalError(Reason.NOTHING_TO_CLAIM, game=game)
        if side is game.side_to_act:
            raise RefusalError(Reason.YOU_ARE_LATE, game=game)
        return await end_game(tx, game, Outcome(Ending.TIMEOUT, side), side)
