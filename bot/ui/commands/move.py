"""/move and its autocomplete."""

from discord.app_commands import Choice

from bot.engine.suggestions import suggest
from bot.play.finding import my_game
from bot.play.moving import typed_move
from bot.play.refusals import RefusalError
from bot.ui.catalogue import ENGLISH
from bot.ui.serving import request_of
from bot.ui.visit import Interaction, Visit

_MOST_CHOICES = 25


async def move(visit: Visit, move: str) -> None:
    game = await typed_move(visit.request, move)
    await visit.client.courier.answer(visit, game)


async def autocomplete(interaction: Interaction, typed: str) -> list[Choice[str]]:
    try:
        request = request_of(interaction)
        game, side = await my_game(request.db.read, request)
    except RefusalError:
        return []
    if side is not game.position.turn:
        return []
    # Discord may submit a choice's label in place of its value, so they are the same text.
    labels = map(ENGLISH.move, suggest(game.position, typed, _MOST_CHOICES))
    return [Choice(name=label, value=label) for label in labels]
