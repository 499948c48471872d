"""The computer's turns, which are searched in a worker and then played like anyone's."""

import time
from functools import partial

from bot import store
from bot.ai.levels import arrange, by_deadline, choose_move, warm_up
from bot.engine import Move
from bot.model import Game, Place
from bot.play import Services
from bot.play.games import lookup, moves, printed_setup
from bot.play.games.records import history_of

# With the time to store and draw the move, this stays within two seconds.
_SECONDS_A_MOVE = 1.7


async def take_turn(services: Services, place: Place, game_id: int) -> None:
    """Search for the computer's move or placing of blocks, and play it if the game is unchanged.

    A take-back or a resignation during the search cancels it. If it is not the computer's turn,
    this only starts a worker process, so that the first move need not wait for one.
    """
    game, workers = await store.games.get(services.read, game_id), services.workers
    if not (game and game.terms.level and game.computer_to_act):
        if not workers.for_moves.is_started:
            await workers.for_moves.run(warm_up)
    elif game.placing:
        async with workers.move_queue.turn(game.player(game.side_to_act.other)):
            placed = await workers.for_moves.run(partial(arrange, game.terms.level, game.placing))
        async with services.transaction(place) as tx:
            if stored := await lookup.unchanged(tx.sql, game):
                await printed_setup.save(tx, stored, placed)
    else:
        move = await _think(services, game, game.terms.level)
        async with services.transaction(place) as tx:
            if stored := await lookup.unchanged(tx.sql, game):
                await moves.play(tx, stored, move)


async def _think(services: Services, game: Game, level: str) -> Move:
    workers, queue = services.workers, services.workers.move_queue
    deadline = time.time() + _SECONDS_A_MOVE
    history = await history_of(services.read, game)
    think = partial(choose_move, level, game.position, history, services.rng.getrandbits(32))
    async with queue.turn(game.player(game.side_to_act.other)):
        # The more members are waiting, the less each gets.
        budget = workers.budget(_SECONDS_A_MOVE * min(1, queue.slots / queue.keys))
        return await workers.for_moves.run(
            partial(by_deadline, think, budget, deadline), _SECONDS_A_MOVE
        )
