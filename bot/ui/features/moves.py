"""Playing a move by tapping."""

from bot.model.game import Game
from bot.play import moves
from bot.ui.context import Context
from bot.ui.core.controls import control
from bot.ui.core.tapping import Tapping


def tapping_in(game: Game) -> Tapping:
    return Tapping(game.position, game.terms.blocks, tip, land, back, (game.id, game.revision))


@control("tip")
async def tip(ctx: Context, game_id: int, revision: int, origin: int, tipped: int) -> None:
    game = await moves.game_to_tap(ctx.request, game_id, revision)
    hops = moves.after_tip(game.position.legal_moves(), origin, tipped)
    await ctx.next_screen(tapping_in(game).preview(ctx.say, hops))


@control("back")
async def back(ctx: Context, game_id: int, revision: int) -> None:
    game = await moves.game_to_tap(ctx.request, game_id, revision)
    await ctx.next_screen(tapping_in(game).screen(ctx.say, ctx.say("choose-tip")))


@control("land")
async def land(
    ctx: Context, game_id: int, revision: int, origin: int, tipped: int, end: int
) -> None:
    game = await moves.play_tapped(ctx.request, game_id, revision, origin, tipped, end)
    await ctx.close_screen_and_show(game)
