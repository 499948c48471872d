"""Asks a member to confirm an action that cannot be undone."""

from discord import ButtonStyle

from bot.ui.context import Context
from bot.ui.messages import Control, Message, control


async def ask(
    ctx: Context,
    question: str,
    confirm: Control,
    *numbers: int,
    yes: str,
    no: str = "button-cancel",
) -> None:
    go_on = confirm.button(ctx.say(yes), *numbers, style=ButtonStyle.danger)
    await ctx.next_screen(Message(question, controls=[go_on, dismiss.button(ctx.say(no))]))


@control("dismiss")
async def dismiss(ctx: Context) -> None:
    await ctx.next_screen(Message(ctx.say("dismissed")))
