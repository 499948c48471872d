"""Playing a move: by /move, with its autocomplete, or by tapping."""

from discord.app_commands import Choice

from bot.engine.suggestions import suggest
from bot.play import moving
from bot.play.finding import my_game, my_turn
from bot.play.limits import check_length
from bot.play.refusals import RefusalError
from bot.store.games import Game
from bot.ui.failures import best_effort
from bot.ui.message import Message
from bot.ui.messages.tapping import preview_screen, tips_screen
from bot.ui.visit import Interaction, Visit

_MOST_CHOICES = 25


async def move(visit: Visit, move: str) -> None:
    try:
        game = await moving.typed_move(visit.request, move)
    except moving.UndecidedError as undecided:
        one_tip = len({fitting.tipped for fitting in undecided.fitting}) == 1
        screen = preview_screen if one_tip else tips_screen
        await visit.privately(screen(visit.say, undecided.game, undecided.fitting))
    else:
        await visit.client.courier.answer(visit, game)


async def autocomplete(interaction: Interaction, typed: str) -> list[Choice[str]]:
    try:
        check_length(typed)
        visit = await Visit.of(interaction)
        game, side = await my_game(visit.request.db.read, visit.request)
    except RefusalError:
        return []
    if game.placing or side is not game.position.turn:
        return []
    # Discord may submit a choice's label in place of its value, so they are the same text.
    labels = map(visit.say.suggestion, suggest(game.position, typed, _MOST_CHOICES))
    return [Choice(name=label, value=label) for label in labels]


async def tip(visit: Visit, game_id: int, revision: int, origin: int, tipped: int) -> None:
    game = await my_turn(visit.request.db.read, visit.request, game_id, revision)
    moves = moving.moves_after_tip(game, origin, tipped)
    await visit.next_screen(preview_screen(visit.say, game, moves))


async def back(visit: Visit, game_id: int, revision: int) -> None:
    game = await my_turn(visit.request.db.read, visit.request, game_id, revision)
    await visit.next_screen(tips_screen(visit.say, game, moving.legal_moves(game)))


async def land(
    visit: Visit, game_id: int, revision: int, origin: int, tipped: int, end: int
) -> None:
    game = await moving.tapped_move(visit.request, game_id, revision, origin, tipped, end)
    await close_screen(visit, game)


async def close_screen(visit: Visit, game: Game) -> None:
    """Post the new board, and take away the private screen that led to it."""
    if not visit.pressed_in_private:
        await visit.client.courier.answer(visit, game)
        return
    with best_effort("close a private screen"):
        await visit.replace(Message(visit.say("saved", game=game)))
    await visit.client.courier.answer(visit, game)
    # Away from the game's channel it stays, as the link to the new board.
    if visit.request.channel_id == game.channel_id:
        with best_effort("remove a private screen"):
            await visit.interaction.delete_original_response()
