"""/deblockle export."""

from discord.app_commands import Range

from bot.model import Game
from bot.play.games import boards, lookup, records
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.messages import Attachment, Message, control
from bot.ui.screens.game_lists import which_game


@command("deblockle export")
async def export(ctx: Context, game: Range[int, 1] | None = None) -> None:
    found = await boards.games_to_show(ctx.request, game)
    if len(found) > 1:
        await ctx.privately(which_game(ctx, found, export_chosen))
    else:
        await _export(ctx, found[0])


@control("export")
async def export_chosen(ctx: Context, game_id: int) -> None:
    await _export(ctx, await lookup.any_game(ctx.request.read, ctx.request, game_id))


async def _export(ctx: Context, found: Game) -> None:
    text = str(await records.record_of(ctx.request, found))
    file = Attachment(f"deblockle-{found.number}.txt", text.encode())
    await ctx.privately(Message(ctx.say("exported", game=found), file))
