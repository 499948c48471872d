"""/deblockle resign and the Resign button, which both ask for confirmation."""

from bot.play.games import resignation
from bot.play.games.resignation import Stakes
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.messages import Message, control, lines
from bot.ui.screens import confirmation


@command("deblockle resign")
async def ask_to_resign(ctx: Context) -> None:
    await _ask(ctx, await resignation.stakes(ctx.request))


@control("give_up")
async def give_up(ctx: Context, game_id: int) -> None:
    await _ask(ctx, await resignation.stakes(ctx.request, game_id))


@control("resign_if")
async def resign_if(ctx: Context, game_id: int, rated: int) -> None:
    result = await resignation.resign(ctx.request, game_id, rated=bool(rated))
    if isinstance(result, Stakes):
        await _ask(ctx, result, ctx.say("resign-stakes-changed"))
    else:
        await ctx.show(result, Message(ctx.say("you-resigned", game=result)))


async def _ask(ctx: Context, stakes: Stakes, news: str = "") -> None:
    game, winner, rated = stakes
    question = lines(
        news,
        ctx.say("resign-question", game=game, opponent=winner, rated=rated),
        ctx.say("resign-assigned") if game.terms.assigned else None,
    )
    answers = {"yes": "button-resign", "no": "button-keep-playing"}
    await confirmation.ask(ctx, question, resign_if, game.id, int(rated), **answers)
