"""Claiming the win when the opponent's time is up."""

from bot.play import clocks
from bot.ui.context import Context
from bot.ui.core.controls import control


@control("claim")
async def claim(ctx: Context, game_id: int, revision: int) -> None:
    await ctx.show(await clocks.claim(ctx.request, game_id, revision))
