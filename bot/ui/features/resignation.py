"""/deblockle resign."""

from bot.play import resignation
from bot.ui.context import Context
from bot.ui.core.commands import command
from bot.ui.core.controls import control
from bot.ui.core.message import Message
from bot.ui.features import confirmation


@command("deblockle resign")
async def ask_to_resign(ctx: Context) -> None:
    game, opponent, rated = await resignation.stakes(ctx.request)
    question = ctx.say("resign-question", game=game, opponent=opponent)
    stakes = ctx.say("resign-rated" if rated else "resign-unrated")
    await confirmation.ask(ctx, f"{question} {stakes}", resign, game.id, no="button-keep-playing")


@control("resign")
async def resign(ctx: Context, game_id: int) -> None:
    game = await resignation.resign(ctx.request, game_id)
    await ctx.show(game, Message(ctx.say("you-resigned", game=game)))
