"""A whole game to take away: /deblockle export, and the Replay button."""

from dataclasses import replace
from functools import partial

from discord.app_commands import Range

from bot.play import boards, records
from bot.ui.context import Context
from bot.ui.core.commands import command
from bot.ui.core.controls import control
from bot.ui.core.message import Attachment, Message
from bot.ui.pictures import replay_gif


@command("deblockle export")
async def export(ctx: Context, game: Range[int, 1] | None = None) -> None:
    found = await boards.meant(ctx.request, game)
    text = str(await records.record_of(ctx.request, found))
    file = Attachment(f"deblockle-{found.number}.txt", text.encode())
    await ctx.privately(Message(ctx.say("exported", game=found), file))


@control("replay")
async def replay(ctx: Context, game_id: int) -> None:
    game = await records.finished_game(ctx.request, game_id)
    async with ctx.costly():
        record = await records.record_of(ctx.request, game)
        if game.placing:
            record = replace(record, start=game.placing.visible)
        gif = await ctx.draw(partial(replay_gif, record))
    about = ctx.say("replay", game=game, gold=game.gold, blue=game.blue)
    alt_text = ctx.say("alt-replay", moves=game.move_count)
    await ctx.privately(Message(about, Attachment(f"game-{game.number}.gif", gif, alt_text)))
