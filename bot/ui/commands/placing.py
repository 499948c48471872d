"""The buttons of the printed set-up."""

from bot.play import placing
from bot.store.games import Game
from bot.ui.messages.placing import first_orientation, placing_screen
from bot.ui.visit import Visit


async def begin(visit: Visit, game_id: int, revision: int) -> None:
    game, _ = await placing.my_placing(visit.request.db.read, visit.request, game_id, revision)
    await _go_on(visit, game, revision)


async def try_block(
    visit: Visit, game_id: int, revision: int, placed: int, orientation: int
) -> None:
    game, so_far = await placing.my_placing(visit.request.db.read, visit.request, game_id, revision)
    placing.check_choice(game, so_far, placed, orientation)
    await visit.next_screen(placing_screen(visit.say, game, so_far, orientation))


async def place(visit: Visit, game_id: int, revision: int, placed: int, orientation: int) -> None:
    game = await placing.place(visit.request, game_id, revision, placed, orientation)
    await _go_on(visit, game, revision)


async def place_the_rest(visit: Visit, game_id: int, revision: int) -> None:
    game = await placing.place_the_rest(visit.request, game_id, revision)
    await visit.client.courier.close_screen(visit, game)


async def _go_on(visit: Visit, game: Game, revision: int) -> None:
    """To the next square, or to the new board if this player is done."""
    if game.placing and game.revision == revision:
        screen = placing_screen(visit.say, game, game.placing, first_orientation(game.placing))
        await visit.next_screen(screen)
    else:
        await visit.client.courier.close_screen(visit, game)
