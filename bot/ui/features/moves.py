"""Playing a move: by /move, with its autocomplete, or by tapping."""

from discord.app_commands import Choice

from bot.model.game import Game
from bot.play import moves
from bot.ui.context import Context
from bot.ui.core.commands import command
from bot.ui.core.controls import control
from bot.ui.core.tapping import Tapping

_MOST_CHOICES = 25


async def _suggest(ctx: Context, typed: str) -> list[Choice[str]]:
    # Discord may submit a choice's label in place of its value, so they are the same text.
    labels = map(ctx.say.suggestion, await moves.suggestions(ctx.request, typed, _MOST_CHOICES))
    return [Choice(name=label, value=label) for label in labels]


@command("move", autocomplete={"move": _suggest})
async def typed_move(ctx: Context, move: str) -> None:
    try:
        game = await moves.play_typed(ctx.request, move)
    except moves.UndecidedError as undecided:
        say, tapping, fitting = ctx.say, tapping_in(undecided.game), undecided.fitting
        if len({each.tipped for each in fitting}) == 1:
            await ctx.privately(tapping.preview(say, fitting))
        else:
            await ctx.privately(tapping.screen(say, say("choose-tip"), moves=fitting))
    else:
        await ctx.show(game)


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
