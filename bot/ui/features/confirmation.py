"""Asking before something that cannot be undone."""

from discord import ButtonStyle

from bot.ui.context import Context
from bot.ui.core.controls import Control, control
from bot.ui.core.message import Message


async def ask(
    ctx: Context, question: str, confirm: Control, number: int, *, no: str = "button-cancel"
) -> None:
    yes = confirm.button(ctx.say(f"button-{confirm.name}"), number, style=ButtonStyle.danger)
    await ctx.privately(Message(question, controls=[yes, dismiss.button(ctx.say(no))]))


@control("dismiss")
async def dismiss(ctx: Context) -> None:
    await ctx.next_screen(Message(ctx.say("dismissed")))
