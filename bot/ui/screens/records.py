"""/deblockle export."""

from discord.app_commands import Range

from bot.play.games import records
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.messages.message import Attachment, Message


@command("deblockle export")
async def export(ctx: Context, game: Range[int, 1] | None = None) -> None:
    found = await records.game_to_export(ctx.request, game)
    text = str(await records.record_of(ctx.request, found))
    file = Attachment(f"deblockle-{found.number}.txt", text.encode())
    await ctx.privately(Message(ctx.say("exported", game=found), file))
