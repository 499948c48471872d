"""Playing a move: by /move, with its autocomplete, or by tapping."""

from discord.app_commands import Choice

from bot.engine.suggestions import suggest
from bot.play import moving
from bot.play.finding import my_game, my_turn
from bot.play.limits import check_length
from bot.play.refusals import RefusalError
from bot.store.database import UnavailableError
from bot.ui.messages.tapping import Tapping
from bot.ui.visit import Interaction, Visit
from bot.workers import BusyError

_MOST_CHOICES = 25


async def move(visit: Visit, move: str) -> None:
    try:
        game = await moving.typed_move(visit.request, move)
    except moving.UndecidedError as undecided:
        say, tapping, fitting = visit.say, Tapping.of(undecided.game), undecided.fitting
        if len({each.tipped for each in fitting}) == 1:
            await visit.privately(tapping.preview(say, fitting))
        else:
            await visit.privately(tapping.screen(say, say("choose-tip"), moves=fitting))
    else:
        await visit.client.courier.answer(visit, game)


async def autocomplete(interaction: Interaction, typed: str) -> list[Choice[str]]:
    try:
        check_length(typed)
        with interaction.client.door.admit(interaction):
            visit = await Visit.of(interaction)
            game, side = await my_game(visit.request.db.read, visit.request)
    except (RefusalError, BusyError, UnavailableError):
        return []
    if game.placing or side is not game.position.turn:
        return []
    # Discord may submit a choice's label in place of its value, so they are the same text.
    labels = map(visit.say.suggestion, suggest(game.position, typed, _MOST_CHOICES))
    return [Choice(name=label, value=label) for label in labels]


async def tip(visit: Visit, game_id: int, revision: int, origin: int, tipped: int) -> None:
    game = await my_turn(visit.request.db.read, visit.request, game_id, revision)
    moves = moving.moves_after_tip(moving.legal_moves(game), origin, tipped)
    await visit.next_screen(Tapping.of(game).preview(visit.say, moves))


async def back(visit: Visit, game_id: int, revision: int) -> None:
    game = await my_turn(visit.request.db.read, visit.request, game_id, revision)
    say, moves = visit.say, moving.legal_moves(game)
    await visit.next_screen(Tapping.of(game).screen(say, say("choose-tip"), moves=moves))


async def land(
    visit: Visit, game_id: int, revision: int, origin: int, tipped: int, end: int
) -> None:
    game = await moving.tapped_move(visit.request, game_id, revision, origin, tipped, end)
    await visit.client.courier.close_screen(visit, game)
